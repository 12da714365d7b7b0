"""A few of the kills that benchmarks/kills.py makes a hundred of."""

from benchmarks import kills


def test_what_was_acknowledged_is_there_once_after_kills_under_load(tmp_path):
    outcome = kills.run(tmp_path, ["backend", "worker", "postmaster", "service"], seed=3)
    assert outcome.faults == []
    assert outcome.index["found_in_graph"] > 0.9
    assert outcome.spooled
