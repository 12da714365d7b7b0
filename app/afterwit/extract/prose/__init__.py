"""Reads what was said: Markdown into sentences, and the part that each sentence plays."""
