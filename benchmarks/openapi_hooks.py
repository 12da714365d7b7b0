"""Points generated requests at things that exist. With made-up ids, most would end at "not found"."""

import json
import os
import random
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import httpx
import schemathesis

PROJECT = "github.com/acme/shop"
RECORDED = Path(__file__).parents[1] / "tests/fixtures/claude"

_TIMES = ("created_at", "expires_at", "since", "until")
_SHARE_AIMED = 0.85


class Aim:
    """Replaces the fields that say where, and stores what they name. The rest stays as it was generated."""

    def __init__(self, http: httpx.Client) -> None:
        self._http, self._chance = http, random.Random(0)
        self._payloads = [json.loads(path.read_bytes()) for path in sorted(RECORDED.glob("payloads/*"))]
        self._lines = (RECORDED / "recordings/interactive_session.jsonl").read_text("utf-8").splitlines()

    def __call__(self, case: schemathesis.Case) -> None:
        noun = case.path.removeprefix("/api/").partition("/")[0]
        ids: dict[str, Callable[[], object]] = {
            "learnings": self._memory,
            "handoffs": self._handoff,
            "excerpts": self._handoff,
            "conversations": self._conversation,
            "sessions": self._conversation,
            "history": self._session,
            "admin": self._token,
        }
        known = {
            "id": ids.get(noun),
            "project": lambda: PROJECT,
            "replaces": self._memory,
            "organisation": self._organisation if case.path.endswith("{organisation}") else lambda: "local",
            "user": self._user,
            "name": (lambda: self._name(case.body["name"])) if noun == "admin" else None,
            "path": self._note if noun == "notes" else None,
            "version": (lambda: 1) if noun == "import" else lambda: None,
            "moved_from": lambda: None,
            "payload": lambda: self._mixed(self._chance.choice(self._payloads), case.body["payload"]),
            "lines": lambda: self._among_recorded(case.body["lines"]),
            "records": lambda: self._exported(case.body["records"]),
        }
        for part in (case.path_parameters, case.query, case.body):
            if isinstance(part, dict):
                for name in list(part):
                    if make := known.get(name):
                        part[name] = make()
                self._into_range(part)
        if case.operation.label == "GET /api/learnings":
            case.query = {**(case.query or {}), "project": PROJECT}
        elif case.operation.label == "POST /api/notes/save" and isinstance(case.body, dict):
            case.body["path"] = self._name(case.body.get("path"))
        elif case.operation.label == "POST /api/pairs/settle" and isinstance(case.body, dict):
            ids = self._pair()
            case.body |= {"ids": ids, "keep": self._chance.choice([*ids, ids, "both"])}
        elif noun in ("hooks", "transcripts"):  # or an earlier erasure would turn their events away
            self._http.delete("/api/erasure-marks")

    def _into_range(self, value: Any) -> None:
        """A schema cannot say which years a time may have."""
        if isinstance(value, dict):
            for name in value.keys() & _TIMES:
                if isinstance(value[name], str) and not "1900" <= value[name] < "9000":
                    days = timedelta(days=self._chance.uniform(-400, 400))
                    value[name] = (datetime.now(UTC) + days).isoformat()
            for message in value["messages"] if isinstance(value.get("messages"), list) else ():
                self._into_range(message)

    def _post(self, path: str, **body: Any) -> Any:
        return self._http.post(f"/api/{path}", json={"project": PROJECT, **body}).raise_for_status().json()

    def _name(self, generated: object = "") -> str:
        letters = "".join(filter(str.isalnum, str(generated)))
        return f"{letters[:50]}{self._chance.getrandbits(32):x}"

    def _memory(self) -> object:
        return self._post("learnings", content="The tests need Redis.", type="FACT")["id"]

    def _pair(self) -> list[object]:
        """An agent cannot replace the user's words, so the two become an open pair."""
        lesson = {"type": "FACT", "project": self._name()}
        old = self._post("learnings", content="The tests need Redis.", **lesson)["id"]
        new = self._post("learnings", content="Use SQLite.", replaces=old, session_id="agent", **lesson)["id"]
        return [old, new]

    def _session(self) -> str:
        payload = {
            "session_id": (id := self._name()),
            "hook_event_name": "UserPromptSubmit",
            "prompt": "Ship it",
        }
        place, at = {"project": PROJECT}, datetime.now(UTC).timestamp()
        self._post("hooks", host="claude", place=place, key=id, at=at, payload=payload)
        return id

    def _handoff(self) -> object:
        return self._post("handoffs", goal="Ship it")["id"]

    def _conversation(self) -> str:
        self._post("conversations/chat/messages", messages=[{"role": "user", "content": "I live in Oslo."}])
        return "chat"

    def _note(self) -> str:
        self._http.put("/api/notes/file", json={"path": "deploys.md", "text": "- Sign the tag.\n"})
        return "deploys.md"

    def _organisation(self) -> object:
        return self._post("admin/organisations", name=self._name())["name"]

    def _user(self) -> object:
        return self._post("admin/organisations/local/users", name=self._name())["name"]

    def _token(self) -> object:
        return self._post("admin/organisations/local/tokens", user="local")["id"]

    def _mixed(self, real: dict[str, Any], generated: Any) -> dict[str, Any]:
        """A real object, in which one field has a generated value if there is any."""
        values = list(generated.values()) if isinstance(generated, dict) else []
        return real | {self._chance.choice(list(real)): value for value in values[:1]}

    def _among_recorded(self, generated: Any) -> Any:
        start = self._chance.randrange(len(self._lines))
        return [*self._lines[start : start + 10], *generated] if isinstance(generated, list) else generated

    def _exported(self, generated: Any) -> list[dict[str, Any]]:
        """Real records of one kind under new ids; in every third request, with generated values."""
        self._memory(), self._handoff(), self._conversation(), self._note()
        with self._http.stream("GET", "/api/export", params={"project": PROJECT}) as answer:
            _, *records, _ = map(json.loads, answer.read().splitlines())
        kind = self._chance.choice(sorted({record["record"] for record in records}))
        record = self._chance.choice([record for record in records if record["record"] == kind])
        if "id" in record:
            record["id"] = f"{self._chance.getrandbits(128):032x}"
        first = generated[0] if isinstance(generated, list) and generated else None
        if isinstance(first, dict) and self._chance.random() < 1 / 3:
            return [self._mixed(record, {name: first[name] for name in first.keys() - {"record"}})]
        return [record]


def keep_off_the_hub(case: schemathesis.Case, own_model: str, chance: random.Random) -> None:
    """A made-up model would be looked up there. It becomes the store's own, or a missing folder."""
    if isinstance(case.body, dict) and isinstance(name := case.body.get("model"), str):
        case.body["model"] = own_model if chance.random() < 0.7 else f"/no/such/folder/{name}"


if tally := os.getenv("AFTERWIT_BENCHMARK_TALLY"):  # set by benchmarks/openapi.py, for schemathesis's process
    _url = f"http://127.0.0.1:{os.environ['AFTERWIT_PORT']}"
    _headers = {"Authorization": f"Bearer {os.environ['AFTERWIT_TOKEN']}"}
    _aim = Aim(httpx.Client(base_url=_url, headers=_headers, timeout=120, trust_env=False))
    _chance = random.Random(0)
    _is_valid: dict[str, bool] = {}  # as generated; schemathesis judges a case anew once it is changed

    @schemathesis.hook
    def before_call(context: object, case: schemathesis.Case, kwargs: object) -> None:
        keep_off_the_hub(case, os.environ["AFTERWIT_MODEL"], _chance)
        _is_valid[case.id] = case.meta is not None and case.meta.generation.mode.is_positive
        if _chance.random() < _SHARE_AIMED:
            _aim(case)

    @schemathesis.hook
    def after_call(context: object, case: schemathesis.Case, response: Any) -> None:
        refusal = response.text[:300] if response.status_code >= 300 else ""
        with open(tally, "a", encoding="utf-8") as file:
            print(
                json.dumps(
                    [case.operation.label, _is_valid.pop(case.id, False), response.status_code, refusal]
                ),
                file=file,
            )
