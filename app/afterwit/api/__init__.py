"""HTTP and the hook socket: thin faces on the service."""
