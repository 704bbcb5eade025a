"""Pages for paper, each one HTML file that needs nothing else."""
