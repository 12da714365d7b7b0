"""Puts afterwit into agents' own settings files, and takes it out again."""
