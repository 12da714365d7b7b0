"""The nouns, as plain values. Nothing here does any work."""
