"""Pig's coach."""
