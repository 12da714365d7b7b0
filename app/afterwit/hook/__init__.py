"""What runs inside the agent's hooks. Standard library only, and it runs on Python 3.9.

The usual path (`main`, `events`, `hosts`, `call`, `quick_json`, `local`) imports nothing slower than `os`:
`json` and `re` alone would double the time that every tool call waits.
"""
