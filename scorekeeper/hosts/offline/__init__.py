"""The app inside a browser, with no server."""
