"""A folder for each board. Python holds the state and the rules; JavaScript only draws."""
