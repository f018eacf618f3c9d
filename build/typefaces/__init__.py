"""The code behind build/fonts.py: it trims the downloaded fonts, draws the missing signs, and lists the result."""
