"""Hog's coach."""
