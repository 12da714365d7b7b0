"""One file for each way of learning. A rule reads the timeline and yields drafts of any confidence."""
