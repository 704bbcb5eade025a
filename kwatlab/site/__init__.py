"""The browser-only site: the same notebooks and widgets, run by Pyodide on the visitor's device."""
