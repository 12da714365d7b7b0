"""The FastAPI application."""

from fastapi import FastAPI
from fastapi.responses import JSONResponse
from starlette.routing import Route

from afterwit import __version__
from afterwit.api import (
    access,
    admin,
    capture,
    checkout,
    conversations,
    erasure,
    handoffs,
    history,
    inbox,
    learnings,
    metrics,
    notes,
    pairs,
    projects,
    recall,
    review,
    search_index,
    sessions,
    shared_file,
    short_term,
    status,
    transfer,
)
from afterwit.api.errors import add_error_handlers
from afterwit.api.mcp_endpoint import McpEndpoint
from afterwit.api.middleware import RequestChecks
from afterwit.domain.identity import LOCAL_USER, Caller
from afterwit.runtime.runtime import Runtime
from afterwit.web.app import create_page
from afterwit.web.visit import PREFIX

# In the order of the OpenAPI document.
ROUTERS = (
    status.router, learnings.router, pairs.router, review.router, recall.router, capture.router,
    checkout.router, search_index.reindex_router, search_index.router, sessions.router,
    sessions.claims_router, handoffs.router, admin.router, metrics.router, short_term.router, notes.router,
    conversations.router, erasure.router, transfer.router, access.router, shared_file.router,
    projects.router, history.router,
    inbox.router,
)  # fmt: skip


def create_app(runtime: Runtime, token: str, owner: Caller = LOCAL_USER) -> FastAPI:
    """Build the application: API, MCP endpoint and page. `token` is the service's own, for `owner`."""
    app = FastAPI(
        title="afterwit",
        summary="Memory for coding agents.",
        version=__version__,
        openapi_url=None,  # This turns off the docs viewers, which load their scripts from a CDN.
        telemetry={"auto_configure": False},
    )
    app.state.runtime = runtime
    app.state.token = token
    app.state.access = access.Access(runtime, token, owner)
    # With include_router, FastAPI would rebuild the routes on the event loop at their first request, while
    # hooks wait. The OpenAPI document is built in a thread for the same reason.
    app.router.routes += [route for router in ROUTERS for route in router.routes]
    app.add_route("/openapi.json", lambda request: JSONResponse(app.openapi()), include_in_schema=False)
    app.router.routes.append(Route("/mcp", McpEndpoint().answer, methods=["POST"], include_in_schema=False))
    app.mount(PREFIX, create_page(runtime, token))
    add_error_handlers(app)
    hosts = (runtime.settings.host, *runtime.settings.allowed_hosts)
    app.add_middleware(
        RequestChecks, runtime=runtime, hosts=hosts, authenticate=app.state.access.authenticate
    )
    metrics.add_metrics(app)
    return app
