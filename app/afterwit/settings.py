"""The service's settings: flags first, then AFTERWIT_* variables, then config.toml in the home folder."""

import os
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from afterwit.defaults import CONFIG_FILE, PORT
from afterwit.domain.memory import DedupMode
from afterwit.errors import BadConfiguration
from afterwit.text.cleaning import clean
from afterwit.text.encoding import decode

DEFAULT_MODEL = "BAAI/bge-large-en-v1.5"
FALLBACK_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
DEDUP_THRESHOLD = 0.85

Names = Annotated[tuple[str, ...], NoDecode]
# Without an upper bound, a date or a timer overflows long after the start.
Seconds = Annotated[float, Field(gt=0, le=86_400)]
Minutes = Annotated[float, Field(gt=0, le=525_600)]
Days = Annotated[int, Field(ge=1, le=36_500)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="AFTERWIT_",
        env_ignore_empty=True,
        frozen=True,
        allow_inf_nan=False,
        str_strip_whitespace=True,
        protected_namespaces=(),
    )

    home: Path = Field(description="Holds the token, notes, spool, logs and the managed database.")
    host: str = Field("127.0.0.1", description="The address to listen on.")
    port: int = Field(PORT, ge=1, le=65535, description="The port to listen on.")
    allowed_hosts: Names = Field((), description="Host names, besides loopback, that requests may carry.")
    url: str | None = Field(None, description="A service elsewhere, for hooks and commands to use.")
    token: str | None = Field(None, repr=False, description="Replaces the token in the home folder.")
    ca_file: Path | None = Field(None, description="Certificates to trust for an https `url`.")
    allow_http: bool = Field(False, description="Lets `url` reach another machine in the clear, over http.")
    tls_certificate: Path | None = Field(None, description="Serve https with this certificate chain.")
    tls_key: Path | None = Field(None, description="The private key of `tls_certificate`.")
    rate_limit: int = Field(6000, ge=0, description="Requests a minute for each team token; 0 is no limit.")
    log_format: Literal["text", "json"] = Field("json", description="How log lines are written.")

    database_url: str | None = Field(None, repr=False, description="Your own PostgreSQL with pgvector.")
    replica_urls: Names = Field((), repr=False, description="Read replicas that answer recall.")
    pool_size: int = Field(12, ge=4, description="The most connections that one process opens.")
    vector_megabytes: int = Field(128, ge=0, description="Memory for copies of small projects' vectors.")
    workers: int = Field(2, ge=0, le=16, description="Background threads; 0 leaves jobs to other replicas.")
    redis_url: str | None = Field(None, repr=False, description="A Redis that caches conversations.")

    model: str | None = Field(None, description=f"A hub name or folder; unset, {DEFAULT_MODEL}.")
    model_cache: Path | None = Field(None, description="Where converted models are kept.")
    embedding_backend: Literal["auto", "onnx", "torch"] = Field("auto", description="What runs the model.")
    embedding_url: str | None = Field(None, description="An OpenAI-compatible endpoint that embeds instead.")
    embedding_key: str | None = Field(None, repr=False, description="The key for `embedding_url`.")

    dedup: DedupMode = Field(DedupMode.SUPERSEDE, description="`strict` never supersedes a memory.")
    dedup_threshold: float = Field(
        DEDUP_THRESHOLD, gt=0, le=1, description="The cosine from which a draft is skipped."
    )
    min_confidence: float = Field(0.5, ge=0, le=1, description="Extracted drafts below it are dropped.")
    event_days: Days = Field(7, description="Days that a quiet session's raw events are kept.")
    activity_days: Days = Field(
        90, description="Days that injections and other records of activity are kept."
    )
    turn_days: Days | None = Field(
        None, description="Days that turns and passages are kept; unset, until erased."
    )
    decay_half_life_days: float | None = Field(None, gt=0, description="Halves a result's score with age.")
    ignored_folders: Names = Field((), description="Folders in which nothing is captured or injected.")

    start_tokens: int = Field(1500, ge=0, description="The budget of a session start's injection.")
    prompt_tokens: int = Field(500, ge=0, description="The budget of a prompt's injection.")
    failure_tokens: int = Field(400, ge=0, description="The budget of a failed command's injection.")
    tool_tokens: int = Field(350, ge=0, description="The budget of any other tool call's injection.")
    subagent_tokens: int = Field(400, ge=0, description="The budget of a subagent's injection.")
    embedding_deadline: Seconds = Field(0.6, description="Seconds that a prompt waits for its vector.")
    ask_for_lessons: bool = Field(True, description="Ask the agent to store what it has learned.")
    show_messages: bool = Field(True, description="Show the user a line when memories are injected.")

    claims: Literal["deny", "ask", "warn", "off"] = Field("ask", description="On editing a held file.")
    model_idle_minutes: Minutes = Field(10, description="Disuse after which the model's memory is freed.")
    claim_minutes: Minutes = Field(10, description="How long a claim lasts after the last edit.")
    session_minutes: Minutes = Field(30, description="Silence after which a session has expired.")

    short_term_limit: int = Field(100, ge=1, description="The most short-term memories for each user.")
    watched_files: Names = Field((), description="Markdown files to index besides the notes folder.")
    recent_messages: int = Field(10, ge=1, description="Messages that a conversation's context holds whole.")
    conversation_tokens: int = Field(8000, ge=1, description="The budget of a conversation's context.")
    summary_after: int = Field(15, ge=1, description="Messages past which a conversation is summarised.")
    summary_renew_after: int = Field(30, ge=1, description="Messages past which its summary is renewed.")
    summary_words: int = Field(500, ge=20, description="A summary stays under this many words.")

    llm: Literal["anthropic", "openai", "claude"] | None = Field(None, description="A language model.")
    llm_model: str | None = Field(None, description="Which of the provider's models.")
    llm_url: str | None = Field(None, description="The provider's base URL.")
    llm_key: str | None = Field(None, repr=False, description="The provider's API key.")
    llm_command: str = Field("claude", description="The executable for the `claude` provider.")
    llm_timeout: Seconds = Field(60, description="Seconds that one call may take.")
    llm_answer_tokens: int = Field(
        2000, ge=1, description="Tokens for one answer; a cut-off one gets four times as many."
    )
    llm_daily_tokens: int = Field(200_000, ge=0, description="The most tokens to use in a day (UTC).")

    @field_validator("allowed_hosts", "replica_urls", "ignored_folders", "watched_files", mode="before")
    @classmethod
    def _split_commas(cls, value: object) -> object:
        return (
            [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value
        )

    @field_validator("log_format", "embedding_backend", "dedup", "claims", "llm", mode="before")
    @classmethod
    def _lowercase(cls, value: object) -> object:
        return value.strip().lower() if isinstance(value, str) else value

    @field_validator("ca_file", "tls_certificate", "tls_key", "model_cache")
    @classmethod
    def _expand_user(cls, path: Path | None) -> Path | None:
        """Expand a leading `~`, which no shell has done for a value in config.toml."""
        return path and Path(os.path.expanduser(path))


def variable_name(name: str) -> str:
    """Return the name of the environment variable for a setting."""
    return f"AFTERWIT_{name.upper()}"


def read_config(home: Path) -> dict[str, Any]:
    """Return the non-empty values in config.toml. Raise BadConfiguration for an unknown setting."""
    path = home / CONFIG_FILE
    try:
        raw = path.read_bytes()
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise BadConfiguration(f"cannot read {path}: {error.strerror}") from None
    try:
        values = tomllib.loads(clean(decode(raw)))
    except (ValueError, RecursionError) as error:
        raise BadConfiguration(f"{path} is not valid TOML: {error}") from None
    # A misread folder would silently not be ignored. NULs are UTF-16 without its mark, which hooks misread.
    if "\ufffd" in str(values) or "\0" in decode(raw).strip("\0"):
        raise BadConfiguration(f"{path} is not in UTF-8; save it as that")
    if unknown := sorted(set(values) - (set(Settings.model_fields) - {"home"})):
        raise BadConfiguration(
            f"{path} has no setting {unknown[0][:60]!r}; {_suggest_remedy(unknown[0], values)}"
        )
    return {name: value for name, value in values.items() if value != ""}  # as an empty variable is unset


def _suggest_remedy(unknown: str, values: dict[str, Any]) -> str:
    """Return advice on a key of config.toml that is not a setting."""
    if unknown == "home":
        return "only AFTERWIT_HOME moves the home folder"
    if isinstance(values[unknown], dict):
        return "write the settings without any [section]"
    near = get_close_matches(unknown[:60].lower().removeprefix("afterwit_"), Settings.model_fields, 1, 0.75)
    return f"did you mean {near[0]}?" if near else "remove that line"


def load_settings(home: Path, **flags: Any) -> Settings:
    """Return the settings from flags, variables and config.toml. A flag that is None is ignored."""
    from_file = {
        name: value for name, value in read_config(home).items() if not os.getenv(variable_name(name))
    }
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**{**from_file, **given, "home": home})
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        in_file = f"{name} in {home / CONFIG_FILE}"
        where = f"--{name}" if name in given else in_file if name in from_file else variable_name(name)
        raise BadConfiguration(f"{where} is not valid: {first['msg'].lower()}") from None
