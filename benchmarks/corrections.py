"""Corrections: how often the second statement of a pair supersedes the first, through the real service.

    python -m benchmarks.corrections [FOLDER] [--sample N]

The pairs in benchmarks/pairs are model-labelled. The rules were tuned on tuning.tsv; held_out.tsv was written
afterwards, and its first run led to two more fixes. FOLDER adds the second half of paws-dev.tsv (the first
was read while tuning) and stsb-dev.csv.
"""

import argparse
import csv
import random
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from benchmarks.harness import Service, scratch_service

OWN = Path(__file__).with_name("pairs")


class Pair(NamedTuple):
    label: str
    old: str
    new: str


def read_tsv(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def own_pairs(name: str) -> list[Pair]:
    return [Pair(*row) for row in read_tsv(OWN / f"{name}.tsv")]


def paws_pairs(folder: Path) -> list[Pair]:
    rows = read_tsv(folder / "paws-dev.tsv")
    labels = {"0": "changed meaning", "1": "paraphrase"}
    return [Pair(labels[label], old, new) for _, old, new, label in rows[len(rows) // 2 :]]


def sts_pairs(folder: Path) -> list[Pair]:
    with (folder / "stsb-dev.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))
    return [Pair("paraphrase" if float(score) >= 4 else "distinct", old, new) for old, new, score in rows]


def report(service: Service, name: str, pairs: list[Pair], show_errors: bool) -> None:
    tallies: dict[str, Counter[str]] = {}
    for number, pair in enumerate(pairs):
        for content in (pair.old, pair.new):
            answer = service.post("/api/learnings", content=content, type="FACT", project=f"{name}/{number}")
        tallies.setdefault(pair.label, Counter())[answer["status"]] += 1
        should_supersede = pair.label in ("correction", "changed meaning")
        if show_errors and (answer["status"] == "superseded") != should_supersede:
            print(f"  {pair.label}, {answer['status']} at {answer['similarity']}: {pair.old} | {pair.new}")
    for label, tally in sorted(tallies.items()):
        share = tally["superseded"] / tally.total()
        print(
            f"{name:9} {label:16} superseded {tally['superseded']:4} of {tally.total():4} ({share:6.1%}), "
            f"skipped {tally['skipped']}, stored {tally['stored']}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--sample", type=int, default=600, help="pairs to draw from each set in FOLDER")
    parser.add_argument("--errors", action="store_true", help="list each pair that went the wrong way")
    arguments = parser.parse_args()
    sets = {name: own_pairs(name) for name in ("held_out", "tuning")}
    for name, read in {"paws": paws_pairs, "sts": sts_pairs}.items() if arguments.folder else ():
        pairs = read(arguments.folder)
        sets[name] = random.Random(0).sample(pairs, min(arguments.sample, len(pairs)))
    with scratch_service() as service:
        for name, pairs in sets.items():
            report(service, name, pairs, arguments.errors)


if __name__ == "__main__":
    main()
