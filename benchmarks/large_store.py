"""Builds stores of up to 100,000 memories from real texts and real vectors, and keeps them if asked."""

import argparse
import json
import random
import tempfile
import uuid
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from afterwit.domain.identity import LOCAL_USER
from afterwit.domain.search import EntrySource, IndexEntry, VectorSpace
from afterwit.embedding.loader import Loading
from afterwit.settings import Settings
from afterwit.store import schema, scopes
from afterwit.store.database import Database, Transaction
from afterwit.store.search import index, neighbours, vectors
from benchmarks.corpus import technical_texts
from benchmarks.harness import MODEL, model_cache, scratch_database, scratch_server

ROWS = 100_000
LARGE, SMALL = "large", "small"  # the projects: the small one holds every hundredth row
_SPARE_TEXTS = 1_000
_BATCH = 2_000

_INSERT_MEMORIES = """
INSERT INTO archival_memory (org_id, id, user_id, scope_id, content, type, origin, retention, importance,
                             confidence, created_at)
SELECT org_id, item_id, %(user_id)s, scope_id, text, type, 'L3', 'long', 3, 0.9, created_at FROM entries
"""


@dataclass(frozen=True)
class Material:
    texts: list[str]
    vectors: np.ndarray
    spare_texts: list[str]  # in no store: to remember
    queries: list[str]
    query_vectors: np.ndarray


@dataclass(frozen=True)
class Workshop:
    material: Material
    server_url: str
    keep: bool

    def database(self, name: str):
        return scratch_database(self.server_url, f"afterwit_benchmark_{name}" if self.keep else None)


def add_keep_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep what is built, for the next run")


@contextmanager
def workshop(keep: Path | None) -> Iterator[Workshop]:
    with ExitStack() as stack:
        folder = keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folder.mkdir(parents=True, exist_ok=True)
        material = _material(folder)
        yield Workshop(material, stack.enter_context(scratch_server(folder, large=True)), keep is not None)


def project_of(row: int) -> str:
    return SMALL if row % 100 == 0 else LARGE


def fill(url: str, space: VectorSpace, texts: Sequence[str], matrix: np.ndarray) -> None:
    """Writes through the index itself, as `remember` would after dedup. A store that is full is left."""
    schema.migrate(url)
    with closing(Database(url)) as database:
        with database.transaction() as tx:
            if not tx.value("SELECT true FROM archival_memory LIMIT 1"):
                print(f"building a store of {len(texts):,} x {space.dimensions}", flush=True)
                tx.run(
                    f"DROP INDEX IF EXISTS {neighbours.get_index_name(space)}"
                )  # quicker to build afterwards
                _load(tx, space, texts, matrix)
        vectors.ensure_index(database, space)
        with database.autocommit() as tx:
            tx.run("VACUUM ANALYZE entries, postings, corpora, vectors, archival_memory")


def widened(matrix: np.ndarray, dimensions: int) -> np.ndarray:
    """Turned into a wider space by a fixed rotation, which keeps every cosine."""
    basis, _ = np.linalg.qr(np.random.default_rng(0).standard_normal((dimensions, matrix.shape[1])))
    return matrix @ basis.T.astype(np.float32)


def _load(tx: Transaction, space: VectorSpace, texts: Sequence[str], matrix: np.ndarray) -> None:
    scope_ids = {project: scopes.ensure(tx, LOCAL_USER, project) for project in (LARGE, SMALL)}
    for start in range(0, len(texts), _BATCH):
        rows = range(start, min(start + _BATCH, len(texts)))
        entries = [_entry(scope_ids[project_of(row)], texts[row]) for row in rows]
        index.add(tx, LOCAL_USER.org_id, entries, space, [matrix[row : row + 1] for row in rows])
    tx.run(_INSERT_MEMORIES, vars(LOCAL_USER))


def _entry(scope_id: int, text: str) -> IndexEntry:
    key = uuid.uuid4()
    return IndexEntry(scope_id, EntrySource.MEMORY, key, key, text, datetime.now(UTC), "FACT")


def _material(folder: Path) -> Material:
    texts_file, vectors_file = folder / "texts.json", folder / "vectors.npy"
    if not vectors_file.exists():
        print("embedding the texts", flush=True)
        texts = technical_texts(ROWS + _SPARE_TEXTS)
        embedder = Loading(MODEL, Settings(home=folder, model_cache=model_cache())).run()
        documents = [windows[0] for windows in embedder.embed_documents(texts[:ROWS])]
        texts_file.write_text(json.dumps(texts), encoding="utf-8")
        np.save(vectors_file, np.vstack([documents, embedder.embed_queries(_queries(texts[ROWS:]))]))
    texts, matrix = json.loads(texts_file.read_text(encoding="utf-8")), np.load(vectors_file)
    return Material(texts[:ROWS], matrix[:ROWS], texts[ROWS:], _queries(texts[ROWS:]), matrix[ROWS:])


def _queries(texts: Sequence[str]) -> list[str]:
    """The first 6 to 14 words of texts that are in no store."""
    chance = random.Random(0)
    return [" ".join(text.split()[: chance.randint(6, 14)]) for text in texts]
