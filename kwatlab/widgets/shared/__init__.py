"""What all boards share: the base class, actions, links, storage and controls."""
