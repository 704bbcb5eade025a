"""The live server: a whole class in one process, with a websocket for each page."""
