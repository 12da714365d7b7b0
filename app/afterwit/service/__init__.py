"""The verbs, which own the transactions, and the background worker."""
