"""The two places in which the app runs: a web server, and Python inside the browser."""
