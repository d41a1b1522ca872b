"""Commands and screens: the only layer that prints."""
