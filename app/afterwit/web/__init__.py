"""The page: server-rendered, with no script, and nothing loaded from elsewhere."""
