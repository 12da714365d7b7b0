import json

import pytest

from tests.llm.mock_model import Reply, answer
from tests.support.chat import context, known, post, reconfigured, said
from tests.support.service import PROJECT

VAT = "Always include my VAT ID DE123456789 on invoices"


def tell(api, *messages, id="c"):
    post(api, id, *messages)
    api.settle()


def test_an_instruction_is_kept_with_its_confidence_and_source_and_a_greeting_is_not(api):
    ids = post(api, "c", "Hello, how are you?", VAT, said("I prefer short invoices.", "assistant"))["ids"]
    api.settle()
    (memory,) = context(api, "c")["user_memories"]
    assert (memory["content"], memory["type"]) == (VAT, "INSTRUCTION")
    assert (memory["session_id"], memory["turn_id"]) == ("c", ids[1])
    assert memory["confidence"] > 0.8
    assert [each["origin"] for each in api.learnings()] == ["turn"]


def test_memories_reach_the_projects_other_conversations_and_no_other_project(api):
    tell(api, VAT)
    post(api, "second", "Hi")
    post(api, "elsewhere", "Hi", project="another")
    assert known(api, "second") == known(api, "unstarted", project=PROJECT) == [VAT]
    assert known(api, "elsewhere") == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I live in Berlin.", "Actually, I just moved to Lisbon."),
        ("My favourite colour is red.", "My favourite colour is green."),
        ("I prefer dark mode.", "I prefer light mode."),
        ("I prefer tea over coffee.", "I prefer coffee over tea."),
        ("I prefer Python for scripting.", "Actually, I prefer Go for scripting now."),
        ("I like olives.", "I don't like olives any more."),
        (VAT, "Always include my VAT ID DE987654321 on invoices"),
        ("Always answer in German.", "From now on, answer in French."),
        ("I work at Siemens.", "I left Siemens and joined Bosch."),
        ("I prefer meetings in the morning.", "I prefer meetings in the afternoon."),
        ("My phone number is 555-1234.", "My phone number changed, it's 555-9876 now."),
        ("Always send invoices as PDF.", "Stop sending invoices as PDF, use XML instead."),
        ("I work at Siemens.", "I now work at Bosch."),
        ("My budget is $2,000.", "My budget is now $3,500."),
        ("I'm vegetarian.", "I'm no longer vegetarian."),
    ],
)
def test_a_newer_statement_overrides_an_older_one_which_goes_to_history(api, old, new):
    tell(api, old)
    tell(api, new, id="later")
    (live,) = api.learnings()
    assert live["session_id"] == "later"
    assert known(api, "c") == [live["content"]]
    history = api.ok("GET", f"/api/learnings/{live['id']}")["history"]
    assert [(change["action"], change["other_content"]) for change in history] == [("supersedes", old)]


@pytest.mark.parametrize(
    "pair",
    [
        ("I'm allergic to peanuts.", "I'm allergic to shellfish."),
        ("My son's name is Leo.", "My daughter's name is Mia."),
        ("I love hiking.", "I love cooking."),
        ("I speak Spanish.", "I speak French."),
        ("I have a dog named Rex.", "I have a cat named Tom."),
        ("Always include my VAT ID on invoices.", "Always include the due date on invoices."),
        (said("I live in Oslo.", name="Ada"), said("I live in Rome.", name="Bo")),
    ],
    ids=lambda pair: str(pair[0])[:30],
)
def test_statements_that_both_hold_are_both_kept(api, pair):
    tell(api, *pair)
    assert len(known(api, "c")) == 2


def test_a_new_number_is_carried_into_the_order_that_quoted_the_old_one(api):
    tell(api, VAT)
    tell(api, "My VAT ID is now DE987654321.", id="later")
    assert "Always include my VAT ID DE987654321 on invoices" in known(api, "c")
    assert "DE123456789" not in " ".join(known(api, "c"))
    api.ok("DELETE", "/api/conversations/later")
    assert known(api, "c") == [VAT]


def test_short_term_items_do_not_crowd_a_conversations_memories(api):
    api.ok("POST", "/api/memory/save", {"content": "The office printer jams", "importance": 5})
    tell(api, VAT)
    assert known(api, "c") == [VAT]


def test_changing_back_within_one_batch_ends_on_the_last_word(api):
    tell(api, "I live in Berlin.", "I live in Paris.", "I live in Berlin.", "I prefer tabs over spaces.")
    tell(api, "I prefer spaces over tabs.", "I prefer tabs over spaces.")
    assert sorted(known(api, "c")) == ["I live in Berlin.", "I prefer tabs over spaces."]


def test_an_old_message_that_arrives_late_overrides_nothing(api):
    tell(api, "I live in Lisbon.")
    tell(api, said("My name is Ana and I moved to Berlin.", created_at="2020-01-01T00:00:00"), id="archive")
    assert sorted(known(api, "c")) == ["I live in Lisbon.", "My name is Ana"]


def test_a_repeat_is_one_memory(api):
    tell(api, "I live in Berlin.", "i live in Berlin")
    assert known(api, "c") == ["I live in Berlin."]


def test_what_the_user_is_busy_with_lapses(api):
    tell(api, "I'm learning Rust.", said("I'm planning a trip to Peru.", created_at="2020-01-01T00:00:00"))
    (memory,) = context(api, "c")["user_memories"]
    assert (memory["content"], memory["type"]) == ("I'm learning Rust.", "CONTEXT")
    assert memory["expires_at"] > memory["created_at"]


def test_a_statement_deep_in_a_large_batch_is_reached(api):
    tell(api, *["ok"] * 250, VAT)
    assert known(api, "c") == [VAT]


def with_model(api, model):
    return reconfigured(api, llm="anthropic", llm_url=model.url_for("anthropic"), llm_key="made-up")


def test_a_language_model_sees_only_the_users_words_and_must_name_one_of_them(api, model):
    def memory(message, content, confidence=0.9):
        return {"message": message, "content": content, "type": "FACT", "confidence": confidence}

    model.plays(answer(memories=[memory(1, "Wohnt in Graz"), memory(2, "Made up"), memory(1, "Unsure", 0.2)]))
    tell(with_model(api, model), "Ich wohne in Graz.", said("Schön!", "assistant"))
    assert known(api, "c") == ["Wohnt in Graz"]
    assert [message["text"] for message in json.loads(model.prompts[0])["messages"]] == ["Ich wohne in Graz."]


def test_the_rules_carry_on_when_the_language_model_fails(api, model):
    model.plays(Reply("not JSON"))
    tell(with_model(api, model), VAT)
    assert known(api, "c") == [VAT]
