"""Behind build/web.py: puts the offline site together."""
