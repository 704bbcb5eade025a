"""What carries a board’s messages to a browser and back."""
