"""Conversations: the cache's hit rate and time saved, and token estimates against real tokenizers.

python -m benchmarks.conversations cache     (needs redis-server on PATH)
python -m benchmarks.conversations tokens
"""

import argparse
import json
import random
import shutil
import statistics
import sys
import tempfile
import time
import uuid
from collections import defaultdict
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from afterwit.text.budget import estimate_tokens
from benchmarks.harness import Service, scratch_service
from tests.support.redis_server import RedisServer

PROJECT = "benchmark"
TOKENIZERS = ("openai-community/gpt2", "FacebookAI/xlm-roberta-base")

_CONVERSATIONS, _MESSAGES, _EXCHANGES, _MEMORIES = 4, 40, 60, 100
_READS_OF_AN_EXCHANGE = 3
_WORDS = [
    "invoice", "garden", "train", "budget", "recipe", "server", "holiday", "contract", "camera", "lesson",
    "ticket", "painting", "bridge", "kettle", "marathon", "library", "harvest", "concert", "laptop",
    "passport", "orchard", "meeting", "journal", "window", "engine",
]  # fmt: skip


def _message(chance: random.Random, role: str) -> dict[str, str]:
    sentences = (f"The {' '.join(chance.choices(_WORDS, k=11))}." for _ in range(2 if role == "user" else 8))
    return {"role": role, "content": " ".join(sentences)}


def _exchange(service: Service, chance: random.Random, id: int, times: int = 1) -> None:
    messages = [_message(chance, role) for _ in range(times) for role in ("user", "assistant")]
    service.post(f"/api/conversations/{id}/messages", project=PROJECT, messages=messages)


def measure_cache() -> None:
    """Two services share a database, and one has Redis. After each exchange, both read the context."""
    executable = shutil.which("redis-server") or sys.exit("redis-server is not on PATH")
    chance = random.Random(1)
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as folder,
        RedisServer(executable, Path(folder)) as redis,
        scratch_service() as plain,
        scratch_service(plain.database_url, redis_url=redis.url, workers=0) as cached,
    ):
        for _ in range(_MEMORIES):
            content = " ".join(chance.sample(_WORDS, 5))
            plain.post("/api/learnings", project=PROJECT, type="FACT", content=content, dedup="strict")
        for id in range(_CONVERSATIONS):
            _exchange(plain, chance, id, _MESSAGES // 2)
        for _ in range(_EXCHANGES):
            _exchange(plain, chance, id := chance.randrange(_CONVERSATIONS))
            plain.settle()
            for read in range(_READS_OF_AN_EXCHANGE):
                answers = []
                for side, service in chance.sample([("without", plain), ("with", cached)], 2):
                    start = time.perf_counter()
                    answers.append(service.get(f"/api/conversations/{id}/context"))
                    times["repeated" if read else "first", side].append(time.perf_counter() - start)
                if answers[0] != answers[1]:
                    sys.exit("the cache gave a stale answer")
        lookups = cached.get("/api/status")["cache"]["lookups"]
    for kind, counts in lookups.items():
        print(f"{kind}: {counts['hits']} hits in {counts['hits'] + counts['misses']} lookups")
    for read in ("first", "repeated"):
        without, with_redis = (1000 * statistics.median(times[read, side]) for side in ("without", "with"))
        print(
            f"{read} read: {with_redis:.1f} ms with Redis, {without:.1f} without ({with_redis / without:.2f})"
        )


def _samples() -> dict[str, str]:
    chance = random.Random(1)
    orders = [
        {
            "id": str(uuid.UUID(int=chance.getrandbits(128))),
            "item": word,
            "price": chance.random(),
            "paid": True,
        }
        for word in _WORDS
    ]
    return {
        "English": "Could you move Friday's meeting to next week, and tell them that the draft is late?",
        "Chinese": "部署時資料庫連線逾時，需要重試。请把周五的会议改到下周，并告诉其他人草稿会晚一点。",
        "Japanese": "金曜日の会議を来週に変更して、キャッシュの設定を確認してから皆さんに知らせてください。",
        "Korean": "금요일 회의를 다음 주로 옮기고 초안이 늦어진다고 다른 사람들에게 알려 주세요.",
        "JSON": json.dumps(orders),
        "JSON, compact": json.dumps(orders, separators=(",", ":")),
        "JSON, indented": json.dumps(orders, indent=2),
        "JSON, escaped CJK": json.dumps({"text": "部署時資料庫連線逾時需要重試" * 5}),
        "JSON, hashes": json.dumps([f"{chance.getrandbits(160):040x}" for _ in range(20)]),
    }


def measure_tokens() -> None:
    tokenizers = [Tokenizer.from_file(hf_hub_download(name, "tokenizer.json")) for name in TOKENIZERS]
    print(f"estimate / count, for {' and '.join(TOKENIZERS)}")
    for name, text in _samples().items():
        counts = (len(tokenizer.encode(text, add_special_tokens=False)) for tokenizer in tokenizers)
        print(f"  {name}: {', '.join(f'{estimate_tokens(text) / count:.2f}' for count in counts)}")
    mixed = " ".join(_samples().values())
    for size in (1_000, 32_000, 64_000, 1_000_000):
        text, seconds = (mixed * (size // len(mixed) + 1))[:size], []
        for _ in range(200):
            start = time.perf_counter()
            estimate_tokens(text)
            seconds.append(time.perf_counter() - start)
        print(f"{size:,} characters: {1000 * statistics.median(seconds):.3f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["cache", "tokens"])
    measure_cache() if parser.parse_args().what == "cache" else measure_tokens()
