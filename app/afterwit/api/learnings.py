"""/api/learnings: write, list and curate memories."""

from typing import Annotated, Any

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field, model_validator

from afterwit.api.dependencies import CallingAgent, Reader, Service, Writer, create_router
from afterwit.api.fields import (
    Body,
    Confidence,
    FilePath,
    Importance,
    Limit,
    Name,
    Offset,
    Project,
    SessionId,
    ShortId,
    Text,
    Time,
    Type,
    Words,
    document_project_unless,
    document_rule,
    parse_choice,
)
from afterwit.api.memory_views import DetailsView, MemoryView, OutcomeView, flatten_wording
from afterwit.api.responses import Page
from afterwit.domain.memory import DedupMode, Draft, Evidence, MemoryStatus, Origin, WrittenBy
from afterwit.domain.triggers import Triggers
from afterwit.errors import InvalidInput
from afterwit.extract.triggers.formatting import LONGEST_TRIGGER, MOST_OF_A_KIND, parse_triggers
from afterwit.memories import curation
from afterwit.memories.lesson_context import attach_reviewed_session
from afterwit.memories.lessons import write_lesson
from afterwit.store.memories.memories import MemoryFilter

router = create_router("/api/learnings", "memories")

TriggerList = Annotated[
    list[Annotated[Text, document_rule(maxLength=LONGEST_TRIGGER)]], document_rule(maxItems=MOST_OF_A_KIND)
]


class TriggersBody(Body):
    """When a memory is injected."""

    model_config = ConfigDict(extra="forbid")

    tasks: TriggerList = Field([], description="Requests, as the user would type them.")
    files: TriggerList = Field([], description="Paths or globs from the repository's root.")
    commands: TriggerList = Field([], description="Leading words, such as `bun test`.")
    errors: TriggerList = Field([], description="Pieces of error text.")
    always: bool = Field(False, description="At every start.")
    guard: bool = Field(False, description="The user is asked before one of `commands` runs.")

    @model_validator(mode="before")
    @classmethod
    def _check_shape(cls, value: Any) -> Any:
        """Validate with our own parser first, since its errors are clearer than pydantic's."""
        parse_triggers(value)
        return value


class NewLearning(Body):
    model_config = document_project_unless("everywhere")

    content: Text
    type: Type
    project: Project | None = Field(None, description="Required, unless `everywhere` is true.")
    everywhere: bool = Field(False, description="It holds in all of your projects.")
    context: str = ""
    tags: Words = []
    confidence: Confidence = 0.9
    importance: Importance = 3
    session_id: SessionId | None = Field(None, description="Naming one makes it an agent's lesson.")
    reviewed_session: SessionId | None = Field(
        None, description="An earlier session that it was learned from. It takes that one's project and date."
    )
    metadata: dict[str, Any] = {}
    files: list[FilePath] = Field(
        [], max_length=100, description="It is marked stale once these have all gone."
    )
    triggers: TriggersBody | None = None
    replaces: ShortId | None = Field(None, description="The id of a memory that this one supersedes.")
    dedup: Annotated[DedupMode, parse_choice(DedupMode, "dedup")] | None = None
    origin: Annotated[Origin, parse_choice(Origin, "origin")] = Origin.L3
    shared: bool | None = Field(None, description="False keeps it private in a project that shares.")
    key: Name | None = Field(None, max_length=200, description="A second request with it adds nothing.")
    created_at: Time | None = None
    expires_at: Time | None = None


class Edit(Body):
    model_config = ConfigDict(json_schema_extra={"minProperties": 1})

    content: Text | None = None
    type: Type | None = None
    context: str | None = None
    tags: Words | None = None
    confidence: Confidence | None = None
    importance: Importance | None = None
    triggers: TriggersBody | None = Field(None, description="The keys given are replaced; `{}` removes all.")
    expires_at: Time | None = None


class Correction(Body):
    content: Text


class Filter(BaseModel):
    project: Project | None = Field(None, description="Required, unless one of the next two is true.")
    everywhere: bool = Field(False, description="Those that hold in all of your projects.")
    all_projects: bool = Field(False, description="Those of every project.")
    status: Annotated[MemoryStatus, parse_choice(MemoryStatus, "status")] = MemoryStatus.LIVE
    type: list[Type] = []
    tag: list[str] = []
    since: Time | None = None
    until: Time | None = None
    limit: Limit = 100
    offset: Offset = 0


@router.post("")
def store_learning(runtime: Service, caller: Writer, agent: CallingAgent, body: NewLearning) -> OutcomeView:
    """Store a memory, unless the project already knows it. One that contradicts a memory supersedes it."""
    writer = WrittenBy.AGENT if agent or body.session_id or body.reviewed_session else None
    draft = Draft(
        content=body.content,
        type=body.type,
        project=_require_project(body.project, body.everywhere),
        origin=body.origin,
        importance=body.importance,
        confidence=body.confidence,
        context=body.context,
        tags=tuple(body.tags),
        metadata=body.metadata,
        evidence=Evidence(files=tuple(body.files)),
        session_id=body.session_id,
        key=f"api:{body.key}" if body.key else None,
        said_at=body.created_at,
        expires_at=body.expires_at,
        shared=body.shared,
        triggers=Triggers.from_json(vars(body.triggers) if body.triggers else {}),
        writer=None if body.origin is Origin.IMPORT else writer,
    )
    if body.reviewed_session:
        draft = attach_reviewed_session(runtime, caller, draft, body.reviewed_session)
    replaces = curation.resolve_id(runtime, caller, body.replaces).id if body.replaces else None
    return OutcomeView.of(
        write_lesson(runtime, caller, draft, replaces=replaces, dedup=body.dedup, agent=agent)
    )


@router.get("")
def list_learnings(runtime: Service, caller: Reader, filters: Annotated[Filter, Query()]) -> Page[MemoryView]:
    """List a project's own lasting memories, newest first."""
    listing = MemoryFilter(
        status=filters.status,
        types=tuple(filters.type),
        tags=tuple(filters.tag),
        since=filters.since,
        until=filters.until,
        limit=filters.limit + 1,
        offset=filters.offset,
    )
    project = _require_project(filters.project, filters.everywhere or filters.all_projects)
    found = curation.list_memories(runtime, caller, project, listing, all_projects=filters.all_projects)
    views = (MemoryView.model_validate(flatten_wording(memory)) for memory in found)
    return Page[MemoryView].of(views, filters.limit, filters.offset)


@router.get("/{id}")
def show_learning(runtime: Service, caller: Reader, id: ShortId) -> DetailsView:
    """Get a memory with its evidence, sightings, outcomes and history. The start of an id will do."""
    return DetailsView.of(curation.get_details(runtime, caller, id))


@router.patch("/{id}")
def edit_learning(
    runtime: Service, caller: Writer, agent: CallingAgent, id: ShortId, body: Edit
) -> DetailsView:
    """Change a memory in place."""
    if not (changes := body.model_dump(exclude_unset=True)):
        raise InvalidInput(f"there is nothing to change; give one of {', '.join(Edit.model_fields)}")
    return DetailsView.of(curation.edit(runtime, caller, id, agent, **changes))


@router.delete("/{id}")
def forget_learning(runtime: Service, caller: Writer, agent: CallingAgent, id: ShortId) -> DetailsView:
    """Take a memory out of use. It is not learned again, and can be restored."""
    return DetailsView.of(*curation.change(runtime, caller, "forget", [id], agent))


@router.post("/{id}/correct")
def correct_learning(
    runtime: Service, caller: Writer, agent: CallingAgent, id: ShortId, body: Correction
) -> OutcomeView:
    """Supersede a memory by a new statement of the same type and project."""
    return OutcomeView.of(curation.correct(runtime, caller, id, body.content, agent))


@router.post("/{id}/restore")
def restore_learning(runtime: Service, caller: Writer, agent: CallingAgent, id: ShortId) -> DetailsView:
    """Bring back a forgotten or superseded memory, or release a held one."""
    return DetailsView.of(*curation.change(runtime, caller, "restore", [id], agent))


@router.post("/{id}/keep")
def keep_learning(runtime: Service, caller: Writer, agent: CallingAgent, id: ShortId) -> DetailsView:
    """Keep a memory that is in the inbox. A held one is released, and a stale one becomes the user's own."""
    return DetailsView.of(*curation.change(runtime, caller, "keep", [id], agent))


@router.put("/{id}/pin")
def pin_learning(runtime: Service, caller: Writer, agent: CallingAgent, id: ShortId) -> DetailsView:
    """Pin a memory, so that it is injected first at every session start."""
    return DetailsView.of(*curation.change(runtime, caller, "pin", [id], agent))


@router.delete("/{id}/pin")
def unpin_learning(runtime: Service, caller: Writer, agent: CallingAgent, id: ShortId) -> DetailsView:
    return DetailsView.of(*curation.change(runtime, caller, "unpin", [id], agent))


def _require_project(project: str | None, none_needed: bool) -> str | None:
    """Return None if no project is needed, else the project. Raise InvalidInput if it is missing."""
    if not project and not none_needed:
        raise InvalidInput("project is required; name one, or set `everywhere` for all of your projects")
    return None if none_needed else project
