"""What taps mean, apart from any screen: a `Pad` turns one `Position` and a tap into the next `Position`."""
