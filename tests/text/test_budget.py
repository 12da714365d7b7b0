from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from afterwit.domain.injection import InjectionItem
from afterwit.domain.triggers import TriggerKind
from afterwit.injection.render import CLOSING, pack_groups
from afterwit.text.budget import count_utf16_units, estimate_tokens, pack
from afterwit.text.cleaning import clean, storable
from afterwit.text.encoding import decode

quick = settings(derandomize=True, max_examples=100, deadline=None, database=None)
anything = st.text(st.characters(), max_size=200)


@quick
@given(st.lists(anything | st.just(CLOSING), max_size=20), st.integers(0, 600))
def test_an_injection_keeps_its_budget_its_order_and_its_wrapper(texts, budget):
    items = [InjectionItem(f"FACT {number}", text) for number, text in enumerate(texts)]
    context = pack_groups([(item,) for item in items], budget)
    assert estimate_tokens(context.text) <= budget and count_utf16_units(context.text) <= 9000
    assert list(context.items) == [item for item in items if item in context.items]
    assert context.text.count(CLOSING) == bool(context.items)
    assert sum(line.startswith("- [") for line in context.text.splitlines()) == len(context.items)


@quick
@given(st.lists(anything, max_size=20, unique=True), st.integers(0, 600))
def test_whatever_is_left_out_would_not_have_fitted(texts, budget):
    packed = pack(texts, str, budget)
    room = budget - sum(map(estimate_tokens, packed))
    assert room >= 0 and all(estimate_tokens(text) > room for text in texts if text not in packed)


@quick
@given(st.text(st.characters(min_codepoint=0xAC00, max_codepoint=0xD7A3), max_size=200))
def test_a_korean_syllable_counts_nearly_a_token_for_each_of_its_bytes(text):
    assert 2.9 * len(text) <= estimate_tokens(text) <= 3 * len(text)


def test_a_long_text_is_estimated_like_its_parts():
    part = '{"name": "部署時資料庫連線逾時", "count": 12345} and some plain words. '
    assert estimate_tokens(part * 10_000) == pytest.approx(estimate_tokens(part * 100) * 100, rel=0.02)


@quick
@given(anything)
def test_cleaned_text_can_be_stored_and_holds_no_escape(text):
    assert b"\x00" not in storable(text).encode()
    assert not {0, 0x1B, 0x0D} & set(clean(text).encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    assert decode("title = 'café – menu'\n".encode(encoding)) == "title = 'café – menu'\n"


def test_an_older_rival_never_takes_the_room_of_a_chosen_item():
    newer, chosen = InjectionItem("FACT", "new " * 40), InjectionItem("FACT", "two " * 40)
    older = InjectionItem("FACT", "old " * 40, trigger=TriggerKind.PAIR)
    groups = [(newer, older), (chosen,)]
    assert pack_groups(groups, 1000).items == (newer, older, chosen)
    assert pack_groups(groups, pack_groups(groups, 1000).tokens - 10).items == (newer, chosen)


def test_a_chosen_item_with_more_newer_rivals_than_fit_comes_with_the_newest():
    rivals = [
        InjectionItem("FACT", f"{n} " * 40, wording_id=uuid4(), trigger=TriggerKind.PAIR) for n in range(3)
    ]
    chosen = InjectionItem("FACT", "old " * 40, rivals=tuple(rival.wording_id for rival in rivals))
    group = (*rivals, chosen)
    assert pack_groups([group], pack_groups([group], 1000).tokens - 10).items == (rivals[0], chosen)
