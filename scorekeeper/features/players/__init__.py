"""The people who have played on this device."""
