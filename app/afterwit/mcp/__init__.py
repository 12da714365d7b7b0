"""The MCP server: a thin face on the HTTP API."""
