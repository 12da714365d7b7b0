"""Reads agents' transcripts on the agent's machine, for the sender and for `afterwit import`."""

from __future__ import annotations

from afterwit.client.transcripts.claude import ClaudeTranscript
from afterwit.client.transcripts.codex import CodexTranscript
from afterwit.client.transcripts.format import Format
from afterwit.client.transcripts.gemini import GeminiTranscript

# By host. Another agent's transcripts are a module like claude.py and a row here.
FORMATS: dict[str, type[Format]] = {
    "claude": ClaudeTranscript,
    "codex": CodexTranscript,
    "gemini": GeminiTranscript,
}
