"""The typed spec, its loader, the catalog, and which problem a file solves."""
