"""Behind build/fonts.py: cuts the downloaded fonts, draws the missing signs, and lists the result."""
