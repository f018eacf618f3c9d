"""The Send and Receive screens, and the sheet that a link opens."""
