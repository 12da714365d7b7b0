"""/api/recall and /api/context: search, and what would be injected."""

from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from pydantic import BaseModel, Field

from afterwit import limits
from afterwit.api.dependencies import Reader, Service, create_router
from afterwit.api.fields import (
    Body,
    Instructions,
    Limit,
    Name,
    Project,
    SessionId,
    ShortId,
    Text,
    Time,
    Type,
    Words,
    document_project_unless,
    parse_choice,
)
from afterwit.api.responses import Results
from afterwit.capture import lesson_requests, request_text
from afterwit.domain.identity import Workspace
from afterwit.domain.injection import InjectionOccasion
from afterwit.domain.search import EntrySource, RankExplanation, SearchHit, SearchMode, SearchQuery
from afterwit.errors import InvalidInput
from afterwit.injection.context import build_context
from afterwit.injection.request import ContextRequest
from afterwit.search import excerpts
from afterwit.search.recall import recall
from afterwit.text.budget import estimate_tokens

router = create_router("/api", "recall")


class Search(Body):
    model_config = document_project_unless("all_projects")

    query: Text
    project: Project | None = Field(None, description="Required, unless `all_projects` is true.")
    all_projects: bool = False
    mode: Annotated[SearchMode, parse_choice(SearchMode, "mode")] = SearchMode.HYBRID
    k: Limit = 5
    types: list[Type] = []
    tags: Words = Field([], description="Results have at least one of them.")
    sources: list[Annotated[EntrySource, parse_choice(EntrySource, "source")]] = []
    since: Time | None = None
    until: Time | None = None
    explain: bool = False


class Result(BaseModel):
    id: UUID
    wording_id: UUID = Field(description="Differs from `id` when a sighting or a note's chunk matched.")
    content: str
    score: float
    type: str | None
    source: EntrySource
    project: str | None
    tags: list[str]
    metadata: dict[str, Any]
    session_id: str | None
    speaker: str | None
    created_at: datetime
    explanation: RankExplanation | None
    request: str = Field("", description="For an answer in a coding session, the start of its prompt.")
    reply: str = Field("", description="For a prompt in a coding session, the start of its answer.")


class Excerpt(BaseModel):
    wording_id: UUID
    content: str
    source: EntrySource
    type: str | None
    speaker: str | None
    metadata: dict[str, Any]
    session_id: str | None
    created_at: datetime


class ContextBody(Body):
    project: Project
    prompt: str = Field("", description="Without one: what a session would be told at its start.")
    session_id: SessionId | None = Field(None, description="Entries are not repeated within a session.")
    max_tokens: int | None = Field(None, ge=0, le=10**9)
    branch: Name = ""
    instructions: Instructions = Field(
        "", description="What CLAUDE.md or AGENTS.md says; it is not injected."
    )


class ContextView(BaseModel):
    text: str
    memory_ids: list[UUID]
    tokens: int


@router.post("/recall")
def search(runtime: Service, caller: Reader, body: Search) -> Results[Result]:
    """Search memories, notes, turns, passages, summaries and handoffs."""
    limits.check_size("the query", body.query, limits.QUERY_BYTES)
    if not body.query.strip():
        raise InvalidInput("the query is empty; say what to look for")
    if not body.project and not body.all_projects:
        raise InvalidInput("project is required; name one, or set `all_projects`")
    query = SearchQuery(
        body.query,
        body.project,
        all_projects=body.all_projects,
        mode=body.mode,
        k=body.k,
        types=tuple(kind.value for kind in body.types),
        tags=tuple(body.tags),
        sources=tuple(body.sources),
        since=body.since,
        until=body.until,
    )
    hits = recall(runtime, caller, query)
    sides = excerpts.get_other_sides(runtime, caller, hits)
    return Results[Result](
        results=[_to_result(h, body.explain, sides.get(h.entry.item_id, {})) for h in hits]
    )


@router.get("/excerpts/{id}")
def get_excerpt(runtime: Service, caller: Reader, id: ShortId) -> Excerpt:
    """Get a search result that is not a memory, by its `wording_id` or the start of it."""
    found = excerpts.get(runtime, caller, id)
    return Excerpt.model_validate(
        {**found, "type": found["type"] or None, "speaker": found["speaker"] or None}
    )


@router.post("/context")
def get_context(runtime: Service, caller: Reader, body: ContextBody) -> ContextView:
    """Get what a hook would inject at a session's start, or for a prompt."""
    limits.check_size("the prompt", body.prompt, limits.MESSAGE_BYTES)
    request = ContextRequest(
        InjectionOccasion.PROMPT if body.prompt else InjectionOccasion.START,
        Workspace(body.project, branch=body.branch),
        body.session_id,
        prompt=body.prompt,
        instructions=body.instructions,
        max_tokens=body.max_tokens,
    )
    built = build_context(runtime, caller, request)
    to_settle = request_text.render(None, lesson_requests.list_pairs_to_settle(runtime, caller, built))
    text = "\n".join(filter(None, (built.text, to_settle)))
    if body.max_tokens is not None and estimate_tokens(text) > body.max_tokens:
        text = built.text
    return ContextView(text=text, memory_ids=built.memory_ids, tokens=estimate_tokens(text))


def _to_result(hit: SearchHit, explain: bool, other_side: dict[str, str]) -> Result:
    """Convert a search hit to the API's shape, with the reasons for its rank only if `explain` is true."""
    entry = hit.entry
    return Result(
        id=entry.item_id,
        wording_id=entry.wording_id,
        content=entry.text,
        score=hit.score,
        type=entry.type or None,
        source=entry.source,
        project=hit.project,
        tags=list(entry.tags),
        metadata=entry.metadata,
        session_id=entry.session_id,
        speaker=entry.speaker or None,
        created_at=entry.created_at,
        explanation=hit.explanation if explain else None,
        **other_side,
    )
