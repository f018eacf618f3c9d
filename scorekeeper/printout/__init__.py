"""A game's whole sheet: described once, and drawn as a picture or as a page to print."""
