"""The service as a process: starting, supervising and stopping it."""
