"""The limits on sizes and times. Input over a limit gets an error that names the limit."""

from afterwit.errors import TooLarge

KB = 1024
MB = 1024 * KB

MEMORY_BYTES = 32 * KB
QUERY_BYTES = 32 * KB
MESSAGE_BYTES = 1 * MB
NOTE_BYTES = 5 * MB
NOTE_FILE_BYTES = NOTE_BYTES + 128 * KB  # with the longest front matter
SHARED_FILE_BYTES = 256 * KB
AUTO_MEMORY_FILE_BYTES = 256 * KB
AUTO_MEMORY_FILE_ITEMS = 500  # every session's transcript waits while they are stored
MEMORY_FILE_LINES = 100_000  # each may be a memory, and takes the parser 3 KB
INSTRUCTIONS_BYTES = 64 * KB  # the rest is not compared with memories
CHECKED_MEMORIES = 20_000  # of a project, the newest are checked against a checkout
REQUEST_BYTES = 16 * MB
JSON_DEPTH = 64
INJECTION_UTF16_UNITS = 9_000
MESSAGES_A_REQUEST = 10_000
PAGE_SIZE = 1_000
# Keys go into B-tree indexes, whose rows may not pass about 2,700 bytes.
PROJECT_BYTES = 1 * KB
ID_BYTES = 256
PATH_BYTES = 4 * KB
MAX_TAGS = 64
LOG_BYTES = 5_000_000  # past it, a log is rotated
MAX_OFFSET = 10**9
LONG_REQUEST_SECONDS = 600  # how long a command waits for a request that goes over a whole project


def format_size(size: int) -> str:
    """Format a number of bytes for a message, such as "32 KB"."""
    if size % MB == 0:
        return f"{size // MB} MB"
    return f"{size // KB} KB" if size % KB == 0 else f"{size} bytes"


def check_size(what: str, text: str, limit: int, remedy: str = "shorten it") -> None:
    """Raise TooLarge if the text takes more than `limit` bytes in UTF-8."""
    size = len(text.encode("utf-8", "replace"))
    if size > limit:
        raise TooLarge(f"{what} is {size:,} bytes and the limit is {format_size(limit)}; {remedy}")


def check_lines(what: str, text: str) -> None:
    """Raise TooLarge if a memory file has too many lines, whichever way they end."""
    if text.count("\n") + text.count("\r") - text.count("\r\n") > MEMORY_FILE_LINES:
        raise TooLarge(f"{what} has more than {MEMORY_FILE_LINES:,} lines; split it, or keep it as a note")


# An HNSW index that finds a smaller share of its own vectors is damaged.
MIN_HNSW_RECALL = 0.9
