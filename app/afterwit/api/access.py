"""Who a token stands for."""

import hmac

from afterwit.errors import Unauthorized
from afterwit.model.identity import Caller
from afterwit.service.runtime import Runtime


class Access:
    def __init__(self, runtime: Runtime, token: str, owner: Caller) -> None:
        self._runtime = runtime
        self._token = token.encode()
        self._owner = owner

    def authenticate(self, token: str) -> Caller:
        if hmac.compare_digest(token.encode(), self._token):
            return self._owner
        raise Unauthorized(
            "the token is not valid; check AFTERWIT_TOKEN, or the file `token` in the home folder"
        )
