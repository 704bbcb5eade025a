"""The class server: one code to join, and one kernel for each pupil."""
