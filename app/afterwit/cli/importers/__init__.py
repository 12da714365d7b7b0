"""The kinds of file that `afterwit import` reads."""

from afterwit.cli.importers import exports, markdown, transcripts
from afterwit.cli.importers.run import Kind

# A file goes to the first kind that recognises it. Another kind is a module like transcripts.py and a row.
KINDS: tuple[Kind, ...] = (exports.KIND, markdown.KIND, transcripts.KIND)
