"""Redis, as a cache that may be lost, late or down at any time."""
