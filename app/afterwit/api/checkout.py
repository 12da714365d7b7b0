"""/api/evidence: clients report which of the files and names in memories still exist in a checkout."""

from typing import Annotated

from fastapi import Query
from pydantic import AfterValidator, BaseModel, Field

from afterwit import limits
from afterwit.api.dependencies import Reader, Service, Writer, create_router
from afterwit.api.fields import Body, Name, Project
from afterwit.domain.checkouts import BranchFindings, BranchState, CheckoutFindings, CheckoutReport
from afterwit.domain.identity import Workspace
from afterwit.extract.references import strip_glob
from afterwit.extract.triggers.formatting import LONGEST_TRIGGER
from afterwit.memories import checkout_check
from afterwit.redaction import redact_name

router = create_router("/api", "capture")


def _check_new_path(path: str) -> str:
    """Return the path redacted. Raise ValueError unless it is a plain path inside the repository."""
    if not path or strip_glob(path) != path or not path.isprintable():
        raise ValueError("a new name must be a plain path from the repository's root, such as src/app.py")
    return redact_name(path)


Label = Annotated[Name, Field(max_length=1000)]
BranchName = Annotated[Name, Field(max_length=500)]
NewPath = Annotated[str, Field(max_length=LONGEST_TRIGGER), AfterValidator(_check_new_path)]


class Files(BaseModel):
    files: list[str]
    check: checkout_check.CheckRequest | None = Field(
        None, description="With `worktree`, unless nothing has changed."
    )


class BranchBody(Body):
    state: BranchState
    changed: list[str] | None = Field(None, description="The names that the branch's work touches.")


class CheckBody(Body):
    worktree: Label
    machine: Label = ""
    branch: BranchName = ""
    default_branch: BranchName = ""
    digest: Label = Field("", description="As `GET /api/evidence` gave it; empty if the check is incomplete.")
    present: list[str] = []
    gone: list[str] = []
    renamed: dict[str, NewPath] = {}
    branches: dict[BranchName, BranchBody] = Field({}, max_length=limits.CHECKED_MEMORIES)

    def to_report(self) -> CheckoutReport:
        findings = CheckoutFindings(frozenset(self.present), frozenset(self.gone), self.renamed)
        branches = {
            name: BranchFindings(each.state, None if each.changed is None else frozenset(each.changed))
            for name, each in self.branches.items()
        }
        return CheckoutReport(self.digest, self.default_branch, findings, branches)


class FileReport(Body):
    project: Project
    present: list[str] = []
    missing: list[str] = []
    check: CheckBody | None = None


class Changed(BaseModel):
    changed: int


@router.get("/evidence", response_model_exclude_none=True)
def list_evidence(
    runtime: Service,
    caller: Reader,
    project: Annotated[Project, Query()],
    worktree: Annotated[Label, Query()] = "",
    machine: Annotated[Label, Query()] = "",
    branch: Annotated[BranchName, Query()] = "",
    state: Annotated[Label, Query(description="Any text that changes whenever the checkout does.")] = "",
) -> Files:
    """List the files that your memories of a project name. With `worktree`, say what to check there."""
    if not worktree:
        return Files(files=checkout_check.list_evidence_files(runtime, caller, project), check=None)
    workspace = Workspace(project, worktree, branch, machine)
    return Files(files=[], check=checkout_check.plan_check(runtime, caller, workspace, state))


@router.post("/evidence")
def report_evidence(runtime: Service, caller: Writer, body: FileReport) -> Changed:
    """Report which files exist, or what a check found. A memory with nothing left is marked stale."""
    changed = checkout_check.record_files(runtime, caller, body.project, body.present, body.missing)
    if check := body.check:
        workspace = Workspace(body.project, check.worktree, check.branch, check.machine)
        changed += checkout_check.record_check(runtime, caller, workspace, check.to_report())
    return Changed(changed=changed)
