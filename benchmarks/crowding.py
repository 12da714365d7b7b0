"""A project's many turns must not crowd out its few memories, nor its memories its turns.

python -m benchmarks.crowding SOSUM_FOLDER LOCOMO_FOLDER

The memories are one answer to each SOSum question. The turns are LoCoMo's, and the sentences of all other
answers, so that every memory has turns on its own subject.
"""

import argparse
import re
import statistics
from pathlib import Path

from benchmarks import locomo, sosum
from benchmarks.harness import scratch_service

_PROJECT = "crowded"
_MESSAGES_A_REQUEST = 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sosum", type=Path)
    parser.add_argument("locomo", type=Path)
    arguments = parser.parse_args()
    collection, conversation = sosum.load(arguments.sosum), locomo.load(arguments.locomo)[0]
    wanted = {question: min(ids) for question, ids in collection.questions}
    memories = {key: collection.answers[key] for key in wanted.values()}
    others = sorted({key for _, ids in collection.questions for key in ids} - memories.keys())
    sentences = [
        part for key in others for part in re.split(r"(?<=[.?!]) +", collection.answers[key]) if part
    ]
    with scratch_service() as service:
        sosum.store(service, memories, _PROJECT)
        locomo.store(service, conversation, _PROJECT)
        for start in range(0, len(sentences), _MESSAGES_A_REQUEST):
            messages = [
                {"role": "assistant", "content": text} for text in sentences[start:][:_MESSAGES_A_REQUEST]
            ]
            service.post(f"/api/conversations/talk-{start}/messages", project=_PROJECT, messages=messages)
        service.settle()
        print(f"{len(memories)} memories, {len(sentences) + sum(map(len, conversation.sessions)):,} turns")
        for name, options in (("memories alone", {"sources": ["memory"]}), ("all sources", {})):
            found = [key in sosum.found(service, query, _PROJECT, **options) for query, key in wanted.items()]
            print(f"the question's memory in the top 5, {name}: {statistics.mean(found):.3f}")
        for name, options in (("turns alone", {"sources": ["turn"]}), ("all sources", {})):
            shares = locomo.evidence_found(service, conversation, _PROJECT, **options)
            print(f"evidence turns in the top 10, {name}: {statistics.mean(shares):.3f}")


if __name__ == "__main__":
    main()
