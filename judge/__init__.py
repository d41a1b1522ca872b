"""A local coding-test practice judge."""

__version__ = "0.1.0"
