"""The big screen and the lesson."""
