"""The Kwąt game stepper."""
