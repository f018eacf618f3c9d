"""Zonk's coach."""
