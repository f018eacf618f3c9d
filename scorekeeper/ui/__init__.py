"""What all screens share: the session's context, navigation, the theme and widgets. No screen works out a score."""
