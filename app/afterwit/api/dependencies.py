"""What a route may ask for. These are async only to spare each request a hop to the thread pool."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from afterwit.errors import Forbidden
from afterwit.model.identity import Caller
from afterwit.service.runtime import Runtime

# The guard checks the token; this declares it in the OpenAPI document.
_BEARER = Depends(HTTPBearer(auto_error=False))


async def _runtime(request: Request) -> Runtime:
    runtime: Runtime = request.app.state.runtime
    return runtime


async def _reader(request: Request, _: Annotated[object, _BEARER]) -> Caller:
    caller: Caller = request.state.caller
    return caller


async def _writer(caller: Annotated[Caller, Depends(_reader)]) -> Caller:
    if caller.read_only:
        raise Forbidden("this token is read-only; ask your administrator for one that may write")
    return caller


Service = Annotated[Runtime, Depends(_runtime)]
Reader = Annotated[Caller, Depends(_reader)]
Writer = Annotated[Caller, Depends(_writer)]
