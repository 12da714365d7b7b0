"""LoCoMo: the mean share of a question's evidence turns among the top 10.

python -m benchmarks.locomo FOLDER
"""

import argparse
import json
import re
import statistics
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from benchmarks.harness import Service, scratch_service

_UNANSWERABLE = 5


@dataclass(frozen=True)
class Conversation:
    name: str
    sessions: list[list[dict[str, Any]]]  # of messages, as the API takes them
    questions: list[tuple[str, set[str]]]  # with the ids of their evidence turns


def load(folder: Path) -> list[Conversation]:
    return [_read(path) for path in sorted(folder.glob("*.json"))]


def store(service: Service, conversation: Conversation, project: str, *, by_session: bool = False) -> None:
    for number, messages in enumerate(conversation.sessions):
        name = f"{project}-{conversation.name}-{number if by_session else 'all'}"
        service.post(f"/api/conversations/{name}/messages", project=project, messages=messages)


def evidence_found(service: Service, conversation: Conversation, project: str, **options: Any) -> list[float]:
    shares = []
    for question, evidence in conversation.questions:
        results = service.recall(question, project, k=10, **options)
        found = {result["metadata"].get("turn") for result in results if result["source"] == "turn"}
        shares.append(len(found & evidence) / len(evidence))
    return shares


def _read(path: Path) -> Conversation:
    data = json.loads(path.read_text(encoding="utf-8"))
    numbers = sorted(int(key[8:]) for key in data if re.fullmatch(r"session_\d+", key))
    sessions = [
        [_message(turn, data[f"session_{number}_date_time"]) for turn in data[f"session_{number}"]]
        for number in numbers
    ]
    known = {message["metadata"]["turn"] for messages in sessions for message in messages}
    asked = (item for item in data["qa"] if item["category"] != _UNANSWERABLE)
    questions = [(item["question"], known.intersection(item["evidence"])) for item in asked]
    return Conversation(path.stem, sessions, [question for question in questions if question[1]])


def _message(turn: dict[str, Any], when: str) -> dict[str, Any]:
    photo = f" [photo: {turn['blip_caption']}]" if turn.get("blip_caption") else ""
    return {
        "role": "user",
        "name": turn["speaker"],
        "content": turn["text"] + photo,
        "created_at": datetime.strptime(when, "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC).isoformat(),
        "metadata": {"turn": turn["dia_id"]},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds one JSON file for each conversation")
    parser.add_argument("--by-session", action="store_true", help="store each session under its own id")
    arguments = parser.parse_args()
    conversations = load(arguments.folder)
    runs = {mode: {"mode": mode, "sources": ["turn"]} for mode in ("vector", "text", "hybrid")}
    with scratch_service() as service:
        for conversation in conversations:
            store(service, conversation, conversation.name, by_session=arguments.by_session)
        service.settle()
        for name, options in {**runs, "hybrid, all sources": {}}.items():
            shares = {
                each.name: evidence_found(service, each, each.name, **options) for each in conversations
            }
            everything = [share for some in shares.values() for share in some]
            apart = ", ".join(f"{key} {statistics.mean(some):.3f}" for key, some in shares.items())
            print(f"{name}: {statistics.mean(everything):.3f} on {len(everything)} questions ({apart})")


if __name__ == "__main__":
    main()
