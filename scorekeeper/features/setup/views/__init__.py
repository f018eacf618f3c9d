"""The screens of Home, set-up and the sheet editor."""
