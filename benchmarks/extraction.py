"""What the rules learn from real sessions, through the service.

    python -m benchmarks.extraction FOLDER [--model NAME] [--tuned-only] [--show tuned|held-out]

FOLDER holds `claude-code/*/*.jsonl`, `learnings.jsonl` and `traps.jsonl`. The transcripts in HELD_OUT were
not read while the rules were written, though three faults that their results showed have been mended.
`--tuned-only` leaves them out. Each transcript is imported into a project of its own.

Whether a memory is true, stands alone and would help later is a judgement. The verdicts file holds one for
each memory's hash, model-labelled; `--show` prints the memories, so that new ones can be judged. A trap
counts as stored when a memory is dated within its lines and has not been judged sound.
"""

import argparse
import hashlib
import json
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks.harness import MODEL, Service, scratch_service

VERDICTS = Path(__file__).with_name("extraction_verdicts.json")
BATCH_LINES = 200
HELD_OUT = ("entire-cli/0d3f9b14", "oh-my-posh/634355e9", "yoavf/")

Json = dict[str, Any]


@dataclass
class Reading:
    """What came of one transcript."""

    name: str
    memories: list[Json]
    found: list[Json] = field(default_factory=list)
    missed: list[Json] = field(default_factory=list)
    injected: list[Json] = field(default_factory=list)
    traps: list[list[Json]] = field(default_factory=list)  # for each, the memories dated within its lines


def fingerprint(memory: Json) -> str:
    return hashlib.sha256(memory["content"].encode()).hexdigest()[:12]


def send(service: Service, name: str, path: Path) -> None:
    """The transcript and its subagents' files, as `afterwit import` sends them."""
    subagents = sorted(path.with_suffix("").glob("subagents/*.jsonl"))
    lines = {file: file.read_text(encoding="utf-8").split("\n") for file in (path, *subagents)}
    folders = (json.loads(line).get("cwd") for line in lines[path] if '"cwd"' in line)
    place = {"project": name, "worktree": next(filter(None, folders), "")}
    for file, held in lines.items():
        for start in range(0, len(held), BATCH_LINES):
            service.post(
                "/api/transcripts",
                host="claude",
                session_id=path.stem,
                place=place,
                agent="" if file == path else file.stem.removeprefix("agent-"),
                lines=held[start : start + BATCH_LINES],
                imported=True,
                final=start + BATCH_LINES >= len(held),
            )


def mentions(memory: Json, label: Json) -> bool:
    text = memory["content"].lower()
    return all(any(word.lower() in text for word in group) for group in label["must_mention"])


def dated_within(trap: Json, path: Path, memories: list[Json]) -> list[Json]:
    first, last = trap["lines"]
    lines = map(json.loads, path.read_text(encoding="utf-8").split("\n")[first - 1 : last])
    times = [datetime.fromisoformat(line["timestamp"]) for line in lines if "timestamp" in line]
    return [
        m for m in memories if times and min(times) <= datetime.fromisoformat(m["created_at"]) <= max(times)
    ]


def rows(path: Path) -> list[Json]:
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def read(service: Service, name: str, labels: list[Json]) -> Reading:
    reading = Reading(name, service.get("/api/learnings", project=name, limit=1000)["results"])
    for label in (label for label in labels if label["file"] == name):
        holders = {memory["id"] for memory in reading.memories if mentions(memory, label)}
        (reading.found if holders else reading.missed).append(label)
        told = service.post("/api/context", project=name, prompt=label["later_prompt"])["memory_ids"]
        if holders & set(told):
            reading.injected.append(label)
    return reading


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.0%})" if whole else "none"


def measures(readings: list[Reading], verdicts: dict[str, bool]) -> dict[str, str]:
    memories = [memory for reading in readings for memory in reading.memories]
    judged = [verdicts[key] for key in map(fingerprint, memories) if key in verdicts]
    found, missed, injected = (
        sum(len(getattr(reading, what)) for reading in readings) for what in ("found", "missed", "injected")
    )
    traps = [near for reading in readings for near in reading.traps]
    sprung = sum(any(not verdicts.get(fingerprint(memory)) for memory in near) for near in traps)
    lengths = [len(memory["content"]) for memory in memories] or [0]
    return {
        "Transcripts": str(len(readings)),
        "Labelled learnings found (50% or more)": share(found, found + missed),
        "True, stand alone and would help later (80% or more)": share(sum(judged), len(judged)),
        "Memories not judged yet": str(len(memories) - len(judged)),
        "Memories for each transcript, mean (8 or fewer)": f"{len(memories) / len(readings):.1f}",
        "Characters, mean and most (600 or fewer)": f"{mean(lengths):.0f}, {max(lengths)}",
        "Found and injected for `later_prompt` (70% or more)": share(injected, found),
        "Traps stored": share(sprung, len(traps)),
    }


def show(reading: Reading, verdicts: dict[str, bool]) -> None:
    print(f"\n{reading.name}")
    for memory in reversed(reading.memories):
        key = fingerprint(memory)
        trap = " (in a trap's lines)" * any(memory in near for near in reading.traps)
        print(f"  {key} {verdicts.get(key, '?')}{trap} {memory['type']}: {memory['content']}")
    for label in reading.missed:
        print(f"  missed: {label['learning']}")
    for label in reading.found:
        if label not in reading.injected:
            print(f"  not injected for: {label['later_prompt']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", default=MODEL)
    parser.add_argument("--tuned-only", action="store_true")
    parser.add_argument("--show", choices=("tuned", "held-out"), action="append", default=[])
    parser.add_argument("--verdicts", type=Path, default=VERDICTS)
    arguments = parser.parse_args()
    root = arguments.folder / "claude-code"
    names = sorted(path.relative_to(root).as_posix() for path in root.glob("*/*.jsonl"))
    names = [name for name in names if not (arguments.tuned_only and name.startswith(HELD_OUT))]
    labelled = [arguments.folder / name for name in ("learnings.jsonl", "traps.jsonl")]
    if not names or not all(path.is_file() for path in labelled):
        parser.error(
            f"{arguments.folder} needs learnings.jsonl, traps.jsonl and transcripts in claude-code/*/"
        )
    labels, traps = map(rows, labelled)
    verdicts = json.loads(arguments.verdicts.read_text())

    with scratch_service(model=arguments.model) as service:
        for name in names:
            send(service, name, root / name)
        service.settle()
        readings = [read(service, name, labels) for name in names]

    for reading in readings:
        own = (trap for trap in traps if trap["file"] == reading.name)
        reading.traps = [dated_within(trap, root / reading.name, reading.memories) for trap in own]
    parts: dict[str, list[Reading]] = {}
    for reading in readings:
        parts.setdefault("held-out" if reading.name.startswith(HELD_OUT) else "tuned", []).append(reading)
    for reading in (reading for part in arguments.show for reading in parts.get(part, [])):
        show(reading, verdicts)
    columns = [measures(part, verdicts) for part in parts.values()]
    print(f"\n| Measure (target) | {' | '.join(parts)} |\n|---|{'---|' * len(parts)}")
    for measure in columns[0]:
        print(f"| {measure} | {' | '.join(column[measure] for column in columns)} |")


if __name__ == "__main__":
    main()
