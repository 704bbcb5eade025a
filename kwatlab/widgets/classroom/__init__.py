"""The pupil’s and the teacher’s page of a class, and the pool that needs no class server."""
