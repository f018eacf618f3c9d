"""The base classes and tools with which a family (a group of related games) provides its input, screens and text.

A module's function `NAME_of(rules)`, such as `coach_of`, returns that part for a game's rules.
"""
