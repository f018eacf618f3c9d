"""What the coaches of Pig, Hog, Skunk, Zonk and Thousand share."""
