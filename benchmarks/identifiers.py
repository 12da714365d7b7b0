"""A rare identifier from SOSum plus a few common words: how often its one answer is the first hit.

python -m benchmarks.identifiers FOLDER

Recall spots an identifier by its shape, so the queries are chosen by another sign: a word that only one
answer holds and that the model's own vocabulary must spell in three pieces or more. That takes in plain
lower-case names such as `strptime`, and some misspellings.
"""

import argparse
import random
import re
import statistics
from collections import Counter
from pathlib import Path

from tokenizers import Tokenizer

from benchmarks import sosum
from benchmarks.harness import MODEL, scratch_service

_QUERIES = 500
_COMMON_WORDS = 150
_WORD = re.compile(r"(?<!\w)[A-Za-z_][A-Za-z0-9_.-]*[A-Za-z0-9_](?!\w)")
_ENDING = re.compile(r"(?<=[a-z]{4})(?:[aeiouy][a-z]{0,6}|s)$")


def make_queries(answers: dict[str, str], seed: int = 0) -> list[tuple[str, str]]:
    """Each with the id of the answer that holds its identifier."""
    chance = random.Random(seed)
    vocabulary = Tokenizer.from_pretrained(MODEL)
    vocabulary.no_padding()
    everything = "\n".join(answers.values()).lower()
    counts = Counter(word for word in everything.split() if word.isalpha() and len(word) > 2)
    common = [word for word, _ in counts.most_common(_COMMON_WORDS)]
    words = sorted({(word, key) for key, text in answers.items() for word in _WORD.findall(text)})
    chance.shuffle(words)
    queries = []
    for word, key in words:
        pieces = vocabulary.encode(word, add_special_tokens=False).tokens
        is_foreign = sum(piece.lstrip("#").isalnum() for piece in pieces) >= 3 and 6 <= len(word) <= 40
        # Without its ending, so that a rare form of a common word does not count as rare.
        root = _ENDING.sub("", word.lower())
        if is_foreign and everything.count(root) == answers[key].lower().count(root):
            query = [word, *chance.sample(common, chance.randint(2, 4))]
            chance.shuffle(query)
            queries.append((" ".join(query), key))
            if len(queries) == _QUERIES:
                break
    return queries


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds SOSum's corpus.jsonl, queries.jsonl and qrels.tsv")
    parser.add_argument("--seed", type=int, default=1, help="picks the queries; 0 was used for tuning")
    arguments = parser.parse_args()
    answers = sosum.load(arguments.folder).answers
    queries = make_queries(answers, arguments.seed)
    with scratch_service() as service:
        sosum.store(service, answers, "sosum")
        service.settle()
        for mode in sosum.MODES:
            hits = [sosum.found(service, query, "sosum", mode=mode, k=1) == [key] for query, key in queries]
            print(f"{mode}: first hit {statistics.mean(hits):.3f} on {len(hits)} queries")


if __name__ == "__main__":
    main()
