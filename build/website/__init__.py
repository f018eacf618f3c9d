"""The code behind build/web.py: it puts the offline site together."""
