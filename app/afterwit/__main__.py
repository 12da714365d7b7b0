"""`python -m afterwit`, which is also how an agent starts the MCP server."""

import sys

match sys.argv[1:]:
    # Typer and the other commands would add a third to this server's memory. Any other way to write it,
    # such as `--project=NAME`, comes back here through `cli.frontends`.
    case ["mcp"] | ["mcp", "--from-plugin"] as arguments:
        from afterwit.cli import mcp_server

        mcp_server.serve(from_plugin="--from-plugin" in arguments)
    case ["mcp", "--project", project] if project.strip():
        from afterwit.cli import mcp_server

        mcp_server.serve(project)
    case _:
        from afterwit.cli.main import main

        main()
