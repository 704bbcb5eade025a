"""The teacher’s page of things to print."""
