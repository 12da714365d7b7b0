from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from afterwit import limits
from tests.support.chat import everything_said, post, said
from tests.support.databases import new_user
from tests.support.service import PROJECT, api_client


def test_a_turn_is_found_with_its_speaker_date_source_and_metadata(api):
    metadata = {"turn": "D1:3", "nested": {"list": [1, None, "é"]}}
    message = said(
        "We adopted a greyhound.", name="Ada", created_at="2023-05-08T13:56:00Z", metadata=metadata
    )
    (id,) = post(api, "c", message, said("The invoice is late.", "assistant"))["ids"][:1]
    api.settle()
    found = api.recall("a new dog", mode="vector", sources=["turn"])[0]
    assert (found["id"], found["content"]) == (id, "We adopted a greyhound.")
    assert (found["speaker"], found["source"], found["session_id"]) == ("Ada", "turn", "c")
    assert found["created_at"].startswith("2023-05-08T13:56")
    assert found["metadata"] == metadata


def test_since_and_until_find_what_was_said_in_one_week(api):
    days = {"01": "typing", "10": "packaging", "20": "asyncio"}
    post(
        api,
        "c",
        *(said(f"Python {what}", created_at=f"2024-03-{day}T09:00:00") for day, what in days.items()),
    )
    found = api.recall("Python", mode="text", since="2024-03-08T00:00:00", until="2024-03-15T00:00:00")
    assert [result["content"] for result in found] == ["Python packaging"]


def test_equal_messages_are_all_kept(api):
    post(api, "c", "deploy finished", "deploy finished")
    post(api, "c", "deploy finished")
    assert len({result["id"] for result in api.recall("deploy", mode="text")}) == 3


def test_concurrent_posts_get_positions_without_gaps_and_stay_together(api):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: post(api, "c", f"ask {n}", said(f"answer {n}", "assistant")), range(18)))
    turns = everything_said(api, "c")
    assert [turn["position"] for turn in turns] == list(range(1, 37))
    assert all(a["content"][4:] == b["content"][7:] for a, b in zip(turns[::2], turns[1::2], strict=True))


def test_a_batch_of_thousands_is_stored_in_order(api):
    post(api, "c", *(f"line{number}" for number in range(3000)))
    assert [turn["content"] for turn in everything_said(api, "c")] == [f"line{n}" for n in range(3000)]


def test_a_message_at_the_limit_is_kept_whole_and_found_by_its_last_word(api):
    content = ("the log goes on " * limits.MESSAGE_BYTES)[: limits.MESSAGE_BYTES - 8] + " zephyrs"
    post(api, "c", content)
    assert api.recall("zephyrs", mode="text")[0]["content"] == content


@pytest.mark.parametrize(
    ("bad", "status", "names"),
    [
        (said("x" * (limits.MESSAGE_BYTES + 1)), 413, "1 MB"),
        (said("hi", "wizard"), 422, "role"),
        ({"role": "user"}, 422, "content"),
        (said("hi", created_at="yesterday"), 422, "created_at"),
    ],
    ids=["too long", "role", "no content", "date"],
)
def test_one_bad_message_refuses_the_whole_batch(api, bad, status, names):
    answer = api.post(
        "/api/conversations/c/messages", json={"project": PROJECT, "messages": [said("ok"), bad]}
    )
    assert answer.status_code == status
    assert names in answer.json()["error"]["message"]
    assert api.ok("GET", "/api/conversations")["results"] == []


def test_secrets_and_control_characters_are_not_stored(api):
    post(api, "c", "connect to postgres://app:hunter2hunter2@db/shop \x00\x1b[31mnow")
    (turn,) = everything_said(api, "c")
    assert "hunter2" not in turn["content"]
    assert turn["content"].endswith("@db/shop now")


def test_a_conversation_stays_in_its_first_project(api):
    post(api, "c", "one")
    post(api, "c", "two", project=None)
    moved = api.post("/api/conversations/c/messages", json={"project": "other", "messages": [said("three")]})
    unplaced = api.post("/api/conversations/new/messages", json={"messages": [said("four")]})
    assert (moved.status_code, unplaced.status_code) == (409, 422)
    assert [turn["content"] for turn in everything_said(api, "c")] == ["one", "two"]
    assert api.recall("one", project="other", mode="text") == []


@pytest.mark.parametrize("id", ["team/42", "../../up", "談話 1?#", "x/messages"])
def test_any_text_is_an_id(api, id):
    post(api, id, "hello")
    assert [each["id"] for each in api.ok("GET", "/api/conversations")["results"]] == [id]
    assert len(api.ok("GET", f"/api/conversations/{quote(id, safe='')}/messages")["results"]) == 1


def test_another_user_has_their_own_conversation_of_the_same_id(api, runtime, database, caller):
    post(api, "c", "a private walrus")
    with api_client(runtime, new_user(database, caller.org_id)) as colleague:
        assert everything_said(colleague, "c") == []
        assert colleague.recall("walrus", mode="text") == []
