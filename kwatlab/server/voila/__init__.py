"""Stand-alone Voilà, for the dashboards."""
