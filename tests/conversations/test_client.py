"""The typed client, the example and `afterwit erase`, against a service in a process of its own."""

import http.client
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from afterwit.client.typed import Afterwit, Message
from afterwit.errors import NotFound, TooLarge
from tests.llm.mock_model import Reply
from tests.support.databases import empty_database
from tests.support.processes import Service
from tests.support.tools import REPOSITORY, require

VAT = "Always include my VAT ID DE123456789 on invoices"


@pytest.fixture(scope="module")
def service(tmp_path_factory, server_url):
    with empty_database(server_url) as url, Service(tmp_path_factory.mktemp("chat"), url).up() as service:
        yield service


@pytest.fixture
def memory(service, request):
    with Afterwit(request.node.name, url=service.url, token=service.token) as client:
        yield client


def chat(service, python, line, *options):
    done = subprocess.run(
        [python, REPOSITORY / "examples/chat.py", *options],
        env={**service.env, "PYTHONPATH": str(REPOSITORY / "app"), "no_proxy": "127.0.0.1"},
        input=f"{line}\n",
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_memories_are_stored_listed_recalled_injected_and_forgotten(memory):
    stored = memory.remember("The staging database listens on port 5433", tags=["db"], metadata={"n": 1})
    assert [(each.id, each.tags) for each in memory.memories()] == [(stored.id, ["db"])]
    (found,) = memory.recall("staging port", since=datetime(2020, 1, 1, tzinfo=UTC))
    assert (found.id, found.source, found.metadata) == (stored.id, "memory", {"n": 1})
    assert memory.context().memory_ids == [stored.id]
    assert memory.forget(stored.id).status == memory.memory(stored.id).status == "forgotten"
    with pytest.raises(NotFound):
        memory.memory("0000")


def test_a_conversation_is_written_read_and_erased(memory, service):
    conversation = memory.conversation("support/7 ü?")
    then = datetime(2024, 2, 3, 4, 5, 6, 700, tzinfo=UTC)
    conversation.extend([Message("user", VAT, created_at=then, metadata={"ticket": 7})])
    last = conversation.add("assistant", "Will do.")
    conversation.rewrite_summary("About invoices.")
    service.settle()
    context = conversation.context()
    assert context.recent_messages == list(conversation.messages())
    assert (context.recent_messages[0].created_at, context.recent_messages[1].id) == (then, last)
    assert (context.summary, context.user_memories[0].type) == ("About invoices.", "INSTRUCTION")
    with pytest.raises(TooLarge):
        conversation.add("user", "x" * 2**21)
    conversation.erase()
    assert conversation.context().total_tokens == 0


def test_messages_whose_answer_is_lost_or_that_are_repeated_under_a_key_are_stored_once(memory, monkeypatch):
    conversation = memory.conversation("flaky")
    conversation.add("user", "One")
    getresponse = http.client.HTTPConnection.getresponse

    def lose_the_answer(connection):
        if b"ids" in (response := getresponse(connection)).peek():
            monkeypatch.undo()
            raise ConnectionResetError
        return response

    monkeypatch.setattr(http.client.HTTPConnection, "getresponse", lose_the_answer)
    second = conversation.add("user", "Two")
    assert http.client.HTTPConnection.getresponse is getresponse
    third, again = (conversation.add("user", "Three", idempotency_key="ticket 7, №3") for _ in range(2))
    assert third == again
    assert [turn.id for turn in conversation.messages()][1:] == [second, third]


def test_the_example_remembers_across_conversations_on_python_3_9(service):
    python = require("python3.9")
    assert "DE123456789" not in chat(service, python, VAT)
    service.settle()
    assert VAT in chat(service, python, "Draft an invoice.", "--conversation", "second")


def test_the_example_gives_a_model_the_memories_and_the_recent_messages(service, memory, model):
    memory.remember("The user is called Ana")
    model.plays(Reply("Hello, Ana."))
    options = ("--project", memory.project, "--conversation", "third", "--url", model.url_for("openai"))
    assert "Hello, Ana." in chat(service, sys.executable, "Hi\nAgain", *options)
    system, *rest = model.requests[-1]["messages"]
    assert "The user is called Ana" in system["content"]
    assert [message["content"] for message in rest] == ["Hi", "Hello, Ana.", "Again"]


def test_the_erase_command_needs_a_yes_and_says_what_went(service, memory):
    memory.conversation("doomed").add("user", "Hello")
    first, _ = memory.remember("The cat is called Miso"), memory.remember("Deploys run on Tuesdays")
    refused = service.run("erase", "project", memory.project, check=False)
    assert refused.code == 2 and "--yes" in refused.stderr
    assert service.run("erase", "conversation", "doomed", "--yes").stdout == "Erased 1 session, 1 turn.\n"
    assert service.run("erase", "memory", first.id[:8], "-y", "--json").json["erased"]["memories"] == 1
    assert service.run("erase", "project", memory.project, "-y").stdout == "Erased 1 memory.\n"
    memory.remember("The cat is called Miso")
    service.run("erase", "user", "-y")
    assert list(memory.memories()) == []
    assert service.run("erase", "marks", "--json").json["lifted"] > 0


def test_no_file_of_a_running_service_names_an_erased_conversation_or_its_query(service, memory):
    conversation = memory.conversation("okapi")
    conversation.extend(Message("user", f"I like okapi number {number}.") for number in range(16))
    service.settle()
    assert "okapi" in conversation.context("okapi").summary
    conversation.erase()
    files = [path for path in service.home.rglob("*") if path.is_file()]
    assert any(path.parent.name == "logs" for path in files)
    assert [path for path in files if b"okapi" in bytes(path) + path.read_bytes()] == []
