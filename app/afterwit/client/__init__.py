"""The agent's side of afterwit. Standard library only, and it runs on Python 3.9.

`home`, `config`, `project` and `spool` load in every hook, so they import nothing slower than `os`.
"""
