"""The trained Qwinto player: a learned value of each sheet, and an exact search of one turn."""
