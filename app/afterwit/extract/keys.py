"""Keys that stay the same each time one moment is read."""

import hashlib


def digest(*parts: str) -> str:
    """A short hash that ignores how the parts are spaced."""
    joined = "\x00".join(" ".join(part.split()) for part in parts)
    return hashlib.sha256(joined.encode("utf-8", "replace")).hexdigest()[:24]
