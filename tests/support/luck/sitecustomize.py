"""Python imports this at start-up, in each server, kernel and command that a test starts."""

import fixed_luck

fixed_luck.install()
