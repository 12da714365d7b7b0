"""The user's own Claude Code, run as `claude -p`, with its hooks, tools and transcript off."""

import contextlib
import json
import os
import signal
import subprocess
import tempfile
from typing import Any

from afterwit.llm.exchange import Answer, Fault, ModelFailed, Question, count_tokens
from afterwit.settings import Settings

# A service that a hook started has inherited these, which tie a process to that one session.
_SESSION_VARIABLES = (
    "CLAUDECODE",
    "CLAUDE_CODE_ENTRYPOINT",
    "CLAUDE_CODE_SESSION_ID",
    "CLAUDE_CODE_SSE_PORT",
    "CLAUDE_ENV_FILE",
    "CLAUDE_PLUGIN_ROOT",
    "CLAUDE_PROJECT_DIR",
)
_USAGE = ("input_tokens", "output_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
_COMPLAINTS = (
    (Fault.UNAUTHORIZED, ("/login", "authenticat", "api key", "oauth")),
    (Fault.RATE_LIMITED, ("rate limit", "usage limit", "hit your limit", "overloaded")),
    (Fault.CUT_OFF, ("output token", "too long")),
    (Fault.REFUSED, ("usage policy",)),
    (Fault.TIMEOUT, ("timed out",)),
    (Fault.UNREACHABLE, ("connect",)),
)


def complete(settings: Settings, model: str, question: Question) -> Answer:
    command = [
        os.path.expanduser(settings.llm_command),
        *("-p", "--safe-mode", "--no-session-persistence", "--tools", "", "--model", model),
        *("--max-turns", "2", "--system-prompt", question.system),
        *("--output-format", "json", "--json-schema", json.dumps(question.schema)),
    ]
    output, exit_code = _run(command, _environment(settings, question), question)
    try:
        result = json.loads(output)
    except ValueError:
        raise (ModelFailed(Fault.REJECTED) if exit_code else ModelFailed(Fault.MALFORMED, None)) from None
    if not isinstance(result, dict):
        raise ModelFailed(Fault.MALFORMED, tokens=None)
    usage = result.get("usage")
    tokens = count_tokens(*map(usage.get, _USAGE)) if isinstance(usage, dict) else None
    # After an API error `subtype` still says "success".
    if result.get("is_error") or exit_code:
        raise ModelFailed(_fault_in(result), tokens or 0)
    if result.get("structured_output") is None:
        return Answer(str(result.get("result")), tokens)
    return Answer(json.dumps(result["structured_output"]), tokens)


def _environment(settings: Settings, question: Question) -> dict[str, str]:
    environment = {
        name: value
        for name, value in os.environ.items()
        if name not in _SESSION_VARIABLES and not name.startswith("AFTERWIT_")
    }
    chosen = {"ANTHROPIC_BASE_URL": settings.llm_url, "ANTHROPIC_API_KEY": settings.llm_key}
    return {
        **environment,
        **{name: value for name, value in chosen.items() if value},
        "AFTERWIT_CHILD": "1",  # hooks that an administrator manages survive --safe-mode
        "CLAUDE_CODE_DISABLE_ATTACHMENTS": "1",  # else an @path in the prompt sends that file, unredacted
        "CLAUDE_CODE_MAX_OUTPUT_TOKENS": str(question.max_tokens),
        "CLAUDE_CODE_MAX_RETRIES": "0",
        "MAX_THINKING_TOKENS": "0",
    }


def _run(command: list[str], environment: dict[str, str], question: Question) -> tuple[bytes, int]:
    with tempfile.TemporaryDirectory(prefix="afterwit-") as empty_folder:
        try:
            child = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=empty_folder,
                env=environment,
                start_new_session=True,
            )
        except OSError:
            raise ModelFailed(Fault.UNREACHABLE) from None
        with child:
            try:
                # A prompt that starts with a slash would be run as a command.
                output, _ = child.communicate(f"Input:\n{question.prompt}".encode(), question.timeout)
            except subprocess.TimeoutExpired:
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.killpg(child.pid, signal.SIGKILL)
                raise ModelFailed(Fault.TIMEOUT, tokens=None) from None
    return output, child.returncode


def _fault_in(result: dict[str, Any]) -> Fault:
    if isinstance(status := result.get("api_error_status"), int):
        return Fault.of_status(status)
    if result.get("subtype") != "success":  # it ran out of turns or of tries at the schema
        return Fault.MALFORMED
    said = str(result.get("result")).lower()
    return next((fault for fault, cues in _COMPLAINTS if any(cue in said for cue in cues)), Fault.REJECTED)
