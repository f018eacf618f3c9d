"""What Pig, Hog, Zonk and Skunk share: a turn total that throws add to, and that is banked or lost."""
