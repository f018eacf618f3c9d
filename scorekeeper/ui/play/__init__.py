"""The play screen's boards and docks. Each turns a position into tiles."""
