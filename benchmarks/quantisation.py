"""Whether one bit for each dimension, with exact rescoring, could replace the half-precision index.

python -m benchmarks.quantisation [--keep FOLDER]

Every code is compared, so an HNSW index of them could only find less. "Crowded" adds one direction to every
vector, until unrelated texts have a cosine of 0.7, as they do with BGE and e5.
"""

import argparse

import numpy as np

from benchmarks import large_store

_QUERIES = 100
_RESCORED = (100, 400)


def crowded(matrix: np.ndarray) -> np.ndarray:
    common = np.random.default_rng(1).standard_normal(matrix.shape[1], np.float32)
    moved = matrix * 0.3**0.5 + common * (0.7**0.5 / np.linalg.norm(common))
    return moved / np.linalg.norm(moved, axis=1, keepdims=True)


def report(name: str, matrix: np.ndarray) -> None:
    queries, stored = matrix[:_QUERIES], matrix[_QUERIES:]
    signs = np.sign(matrix)
    exact = np.argpartition(-queries @ stored.T, 10)[:, :10]
    agreement = signs[:_QUERIES] @ signs[_QUERIES:].T
    for depth in _RESCORED:
        kept = np.argpartition(-agreement, depth)[:, :depth]
        share = np.mean([np.isin(top, some).mean() for top, some in zip(exact, kept, strict=True)])
        print(f"{name}, {depth} rescored: {share:.3f} of the exact top 10")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    large_store.add_keep_option(parser)
    with large_store.workshop(parser.parse_args().keep) as shop:
        real = np.vstack([shop.material.query_vectors[:_QUERIES], shop.material.vectors])
    for matrix in (real, large_store.widened(real, 1024)):
        report(f"{matrix.shape[1]} dimensions", matrix)
        report(f"{matrix.shape[1]} dimensions, crowded", crowded(matrix))


if __name__ == "__main__":
    main()
