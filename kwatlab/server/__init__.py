"""Serving the notebooks as dashboards. Kernels import the home page from here, so keep it light."""
