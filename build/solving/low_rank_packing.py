"""Compresses a matrix into a sum of a few terms, each a column times a row. `games.sheets.coach.outlook` reads them."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from scorekeeper.games.sheets.coach.outlook import HEADER

Matrix = NDArray[np.float64]
LARGEST_FACTOR = 2**15 - 1
NOISE = 0.001


def pack(matrix: Matrix, error: float, most_terms: int | None = None, true_edges: bool = False) -> bytes:
    """Compresses the matrix into as few terms as keep every cell within `error`, but no more than `most_terms`.

    `true_edges` spends two terms on the first and last row and column, which are then exact but for rounding.
    """
    rest = matrix.copy()
    scales, factors = [], []
    for column, row in _terms(matrix, true_edges):
        units = np.abs(column).max() / LARGEST_FACTOR, np.abs(row).max() / LARGEST_FACTOR
        column, row = np.rint(column / units[0]), np.rint(row / units[1])
        scales.append(units[0] * units[1])
        factors.append(np.concatenate([column, row]))
        rest -= np.outer(column * scales[-1], row)
        if len(scales) == most_terms or max(rest.max(), -rest.min()) <= error:
            break
    header = HEADER.pack(*matrix.shape, len(scales))
    return header + np.array(scales, "<f4").tobytes() + np.array(factors, "<i2").T.tobytes()


def unpack(data: bytes) -> Matrix:
    rows, columns, terms = HEADER.unpack_from(data)
    scales = np.frombuffer(data, "<f4", terms, HEADER.size).astype(np.float64)
    factors = np.frombuffer(data, "<i2", offset=HEADER.size + 4 * terms).reshape(rows + columns, terms)
    matrix: Matrix = (factors[:rows] * scales) @ factors[rows:].T
    return matrix


def _terms(matrix: Matrix, true_edges: bool) -> Iterator[tuple[Matrix, Matrix]]:
    """Yields pairs of a column and a row whose products add up to the matrix, the most important first."""
    for corner in (0, -1) if true_edges else ():
        if abs(matrix[corner, corner]) > NOISE:
            column, row = matrix[:, corner], matrix[corner] / matrix[corner, corner]
            yield column, row
            matrix = matrix - np.outer(column, row)
    # Get the singular vectors from the matrix times its transpose, which is much quicker than a full SVD.
    wide = matrix.shape[0] < matrix.shape[1]
    flat = matrix if wide else matrix.T
    for vector in np.linalg.eigh(flat @ flat.T).eigenvectors.T[::-1]:
        yield (vector, vector @ flat) if wide else (vector @ flat, vector)
