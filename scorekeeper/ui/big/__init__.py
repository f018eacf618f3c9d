"""The parts of the big screen."""
