"""Scores for what stands on its own: memories, notes, summaries and handoffs. Meaning leads."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from afterwit.text.ranking import scales
from afterwit.text.ranking.candidate import Candidate
from afterwit.text.ranking.scales import Scores

KEYWORD_WEIGHT = 0.3

POOL = 50
_SMALLEST_POOL = 30
_NEIGHBOURS = 10
_LARGEST_CORRECTION = 0.2


def score(candidates: Sequence[Candidate]) -> tuple[Scores, Scores]:
    """By vector, and by keyword."""
    by_vector, unit = scales.cosines(candidates)
    for candidate, density in _densities(by_vector).items():
        by_vector[candidate] -= min(max(density / unit / 2, -_LARGEST_CORRECTION), _LARGEST_CORRECTION)
    return by_vector, scales.keywords(candidates)


def _densities(by_vector: Scores) -> Scores:
    """How much nearer to its own neighbours each of the nearest items lies than the leaders do.

    A text that is near everything is near the query for no good reason (cross-domain similarity local
    scaling: Conneau and others, 2018).
    """
    items: dict[str, Candidate] = {}
    for candidate in sorted(by_vector, key=by_vector.__getitem__, reverse=True):
        if candidate.vector is not None:
            items.setdefault(candidate.item, candidate)
    pool = list(items.values())[:POOL]
    if len(pool) < _SMALLEST_POOL:
        return {}
    vectors = np.array([candidate.vector for candidate in pool], np.float32)
    # Not `@`: BLAS would wake its threads, which costs more than this product.
    similarities = np.einsum("id,jd->ij", vectors, vectors)
    densities = np.sort(similarities)[:, -_NEIGHBOURS - 1 : -1].mean(axis=1)
    usual = np.median(densities[: 2 * _NEIGHBOURS])
    return dict(zip(pool, (densities - usual).tolist(), strict=True))
