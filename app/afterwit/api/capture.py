"""The routes that receive hook calls and transcript lines."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, model_validator

from afterwit.api.dependencies import Reader, Service, Writer, create_router
from afterwit.api.fields import Body, Instructions, Name, Project, SessionId, document_rule
from afterwit.api.shared_file import SharedFileBody
from afterwit.capture.hook_call import handle_hook
from afterwit.capture.recording import LinesElsewhere, TranscriptPart, record_transcript
from afterwit.domain.identity import Workspace
from afterwit.domain.session import HookCall
from afterwit.hosts import HOSTS

router = create_router("/api", "capture")

Host = Annotated[str, document_rule(enum=list(HOSTS))]
OutsideGit = Annotated[bool, Field(description="`place` is no repository, so a session keeps its project.")]
ReachedBy = Annotated[
    Literal["", "cd", "path"],
    Field(description="How a tool got to `place`, if the agent's folder is not in it."),
]


class WorkspaceBody(Body):
    project: Project
    worktree: Name = Field("", max_length=1000)
    branch: Name = Field("", max_length=500)
    machine: Name = Field("", max_length=200)
    terminal: Name = Field("", max_length=200)

    def to_workspace(self) -> Workspace:
        return Workspace(**self.model_dump())


class Hook(Body):
    host: Host
    place: WorkspaceBody
    key: Name = Field(min_length=1, max_length=200, description="The same when a call is sent again.")
    at: float = Field(ge=0, le=1e11, description="Seconds since the epoch.")
    payload: dict[str, Any]
    instructions: Instructions = ""
    shared_file: SharedFileBody | None = Field(None, description="`.afterwit/lessons.md`, at a start.")
    paths: list[str] = Field([], max_length=500)
    replayed: bool = False
    has_tools: bool = Field(False, description="The agent can call `store_learning` with no prompt.")
    needs_install: bool = Field(False, description="`afterwit install` would add hooks to this agent.")
    outside_git: OutsideGit = False
    reached_by: ReachedBy = ""
    moves: list[Annotated[list[Project], Field(min_length=2, max_length=2)]] = Field(
        [], max_length=10, description="The checkout's old and new keys: these projects are moved first."
    )

    def to_call(self) -> HookCall:
        at, workspace = datetime.fromtimestamp(self.at, UTC), self.place.to_workspace()
        fields = {name: value for name, value in self if name not in ("place", "at", "paths")}
        fields["shared_file"] = self.shared_file and self.shared_file.to_file()
        fields["moves"] = tuple(map(tuple, self.moves))
        return HookCall(workspace=workspace, at=at, paths=tuple(self.paths), **fields)


class HookAnswer(BaseModel):
    output: str


class Elsewhere(Body):
    place: WorkspaceBody
    reached_by: ReachedBy = ""
    lines: list[Annotated[int, Field(ge=0)]] = Field(description="Indexes into the transcript's `lines`.")


class Transcript(Body):
    host: Host
    session_id: SessionId
    place: WorkspaceBody
    lines: list[str]
    agent: Name = Field("", max_length=200)
    imported: bool = False
    final: bool = Field(False, description="An import learns from a session once its last lines are in.")
    dry_run: bool = False
    outside_git: OutsideGit = False
    elsewhere: list[Elsewhere] | None = Field(
        None, description="The lines that worked in other repositories."
    )

    @model_validator(mode="after")
    def _check_indexes(self) -> Self:
        if sum(len(other.lines) for other in self.elsewhere or ()) > len(self.lines):
            raise ValueError("`elsewhere` has more indexes than there are lines; name each line once at most")
        return self

    def to_part(self) -> TranscriptPart:
        others = [LinesElsewhere(e.place.to_workspace(), e.reached_by, e.lines) for e in self.elsewhere or ()]
        return TranscriptPart(
            workspace=self.place.to_workspace(),
            elsewhere=None if self.elsewhere is None else others,
            **self.model_dump(exclude={"place", "elsewhere"}),
        )


class DraftView(BaseModel):
    type: str
    content: str
    project: str | None


class ReceiptView(BaseModel):
    events: int
    new_events: int
    skipped: int
    erased: int = Field(description="Events that were turned away, since they date from before an erasure.")
    drafts: list[DraftView]
    failed_rules: list[str] = Field(description="The rules that raised an error in a dry run.")


@router.post("/hooks")
def send_hook_call(runtime: Service, caller: Reader, body: Hook) -> HookAnswer:
    """Capture one hook call, and answer with what the hook should print. A read-only token only asks."""
    return HookAnswer(output=handle_hook(runtime, caller, body.to_call()))


@router.post("/transcripts")
def send_transcript(runtime: Service, caller: Writer, body: Transcript) -> ReceiptView:
    """Capture the next lines of a transcript."""
    receipt = record_transcript(runtime, caller, body.to_part())
    drafts = [DraftView(type=d.type, content=d.content, project=d.project) for d in receipt.drafts]
    return ReceiptView(**{**vars(receipt), "drafts": drafts})
