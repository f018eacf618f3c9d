"""Thousand: a cousin of Zonk with five dice, and obstacles on the way."""
