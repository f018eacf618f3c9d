"""Making games of a spreadsheet's cells, whatever its layout. Start reading at `reader.py`."""
