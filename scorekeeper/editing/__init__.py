"""What the screens need in order to change a sheet, whichever game it belongs to."""
