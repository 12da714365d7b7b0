"""/api/review and /api/memory-files: sessions that nobody wrote up, and the agent's own memory files."""

from pydantic import BaseModel, Field

from afterwit import limits
from afterwit.api.dependencies import CallingAgent, Service, Writer, create_router
from afterwit.api.fields import Body, Name, Offset, Project, SessionId, Time
from afterwit.capture import review
from afterwit.memories import memory_file_sync
from afterwit.store.memories import lessons

router = create_router("/api", "review")


class AutoMemoryBody(Body):
    loaded_on: Name = Field("", max_length=200, description="The machine on which Claude Code loads it.")
    modified_at: Time | None = None
    origin_session: SessionId | None = None
    running_session: SessionId | None = Field(None, description="A session that may have made this change.")


class MemoryFileBody(Body):
    project: Project | None = Field(None, description="Without one, it holds in all of your projects.")
    name: Name = Field(min_length=1, max_length=255)
    source: Name = Field(min_length=1, max_length=200, description="The same each time for one file.")
    text: str = Field(description="Empty for a file that has been deleted.")
    auto_memory: AutoMemoryBody | None = Field(None, description="Given if Claude Code wrote the file.")
    folder: Name = Field("", max_length=1000, description="The repository's folder that it is limited to.")
    offset: Offset = 0


class MemoryFileProgress(BaseModel):
    next_offset: int | None = Field(description="Send the file again with this offset, unless it is null.")


@router.post("/memory-files")
def send_memory_file(runtime: Service, caller: Writer, body: MemoryFileBody) -> MemoryFileProgress:
    """Make the memories that came from a Markdown file match its text."""
    limit = limits.AUTO_MEMORY_FILE_BYTES if body.auto_memory else limits.NOTE_BYTES
    if len(body.text.encode()) > 2 * limit:  # the client checks the file, which redaction may lengthen
        limits.check_size("the file", body.text, limit, "split it")
    auto = memory_file_sync.AutoMemory(**vars(body.auto_memory)) if body.auto_memory else None
    file = memory_file_sync.MemoryFile(body.project, body.name, body.source, body.text, auto, body.folder)
    return MemoryFileProgress(next_offset=memory_file_sync.sync_file(runtime, caller, file, body.offset))


class ReviewRequest(Body):
    project: Project
    session_id: SessionId | None = Field(None, description="The calling session, which is left out.")
    peek: bool = Field(False, description="Show the page without counting it as reviewed.")
    again: bool = Field(False, description="Start over, also with sessions that were written up.")


class ReviewPage(BaseModel):
    text: str = Field(description="Ready to show to a model.")
    sessions: list[str]
    remaining: int = Field(description="Sessions that later pages hold.")
    waiting: int = Field(description="Sessions on this page and on later ones.")
    pruned: int = Field(description="Sessions that must be imported again before they can be shown.")


@router.post("/review")
def review_sessions(runtime: Service, caller: Writer, agent: CallingAgent, body: ReviewRequest) -> ReviewPage:
    """Get the next page of a digest of the sessions that nobody wrote up, and of pairs to settle."""
    calling = body.session_id
    if agent and not calling:
        with runtime.database.autocommit() as tx:
            session = lessons.find_agent_session(tx, caller, agent)
        calling = session.id if session else None
    page = review.take_next_page(
        runtime, caller, body.project, calling_session=calling, peek=body.peek, again=body.again
    )
    return ReviewPage(**vars(page))
