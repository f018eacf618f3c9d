"""All code that uses Flet's private parts, and so must be checked when Flet is upgraded."""
