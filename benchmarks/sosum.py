"""SOSum: Stack Overflow answers are the memories and their questions' titles the queries; nDCG@10.

python -m benchmarks.sosum FOLDER
"""

import argparse
import csv
import json
import math
import statistics
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.harness import Service, scratch_service

MODES = ("vector", "text", "hybrid")


@dataclass(frozen=True)
class Collection:
    answers: dict[str, str]  # by id
    questions: list[tuple[str, set[str]]]  # with the ids of their answers


def load(folder: Path) -> Collection:
    relevant = defaultdict(set)
    with (folder / "qrels.tsv").open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            relevant[row["query-id"]].add(row["corpus-id"])
    questions = _texts(folder / "queries.jsonl")
    return Collection(
        _texts(folder / "corpus.jsonl"), [(questions[key], ids) for key, ids in relevant.items()]
    )


def store(service: Service, answers: dict[str, str], project: str) -> None:
    for key, text in answers.items():
        service.post("/api/learnings", content=text, type="FACT", project=project, metadata={"answer": key})


def found(service: Service, query: str, project: str, **options: Any) -> list[str | None]:
    """The ids of the answers returned; None for a result that is something else."""
    return [result["metadata"].get("answer") for result in service.recall(query, project, **options)]


def ndcg(ranking: list[str | None], relevant: set[str]) -> float:
    gains = [1 / math.log2(place + 2) for place in range(10)]
    gained = sum(gain for gain, key in zip(gains, ranking, strict=False) if key in relevant)
    return gained / sum(gains[: len(relevant)])


def _texts(path: Path) -> dict[str, str]:
    with path.open(encoding="utf-8") as lines:
        return {row["_id"]: row["text"] for row in map(json.loads, lines)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds corpus.jsonl, queries.jsonl and qrels.tsv")
    collection = load(parser.parse_args().folder)
    with scratch_service() as service:
        store(service, collection.answers, "sosum")
        service.settle()
        for mode in MODES:
            scores = [
                ndcg(found(service, question, "sosum", mode=mode, k=10), relevant)
                for question, relevant in collection.questions
            ]
            print(f"{mode}: nDCG@10 {statistics.mean(scores):.3f} on {len(scores)} questions")


if __name__ == "__main__":
    main()
