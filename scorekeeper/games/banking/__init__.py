"""What Pig, Hog, Skunk, Zonk and Thousand share: a turn total that throws add to, and that is banked or lost."""
