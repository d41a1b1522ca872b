"""Each command's arguments and help. The work is imported inside the functions, to keep start-up short."""
