"""The MCP server. The service runs its tools, and `afterwit mcp` relays an agent's calls to them.

Every session has a relay of its own, so `catalogue`, `arguments`, `protocol` and `relay` use only the
standard library. The SDK would add 30 MB to each of them, and to the service.
"""
