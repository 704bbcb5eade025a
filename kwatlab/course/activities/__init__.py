"""Things to do in a lesson. Each is plain data and rules; the widgets layer draws them."""
