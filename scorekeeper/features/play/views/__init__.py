"""The play screen: its layout, what its taps do, and its menus."""
