"""Pig, two-dice Pig and Big Pig."""
