"""The play screen: its layout, what its taps do, and showing tiles with Flet."""
