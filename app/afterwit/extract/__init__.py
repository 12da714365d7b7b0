"""Pure: each host's events and transcripts, to one event model, to drafts."""
