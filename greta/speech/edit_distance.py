"""The cheapest edit from one string of sounds to another. A letter is its code, negative for a vowel."""

from greta.geometry.kernel import Index, Indices1, OutFloats2, OutIndices1, kernel, loop

# A vowel is more like another vowel than like a consonant. To add or drop a letter costs 1.
_LIKE: float = 0.6
_UNLIKE: float = 1.5
_ROUNDING: float = 1e-6


@kernel
def _swap_cost(one: Index, other: Index) -> float:
    if one == other:
        return 0.0
    return _LIKE if (one < 0) == (other < 0) else _UNLIKE


@loop
def trace_edit(first: Indices1, second: Indices1, costs: OutFloats2, partners: OutIndices1) -> None:
    """Writes the offset in `second` for each letter of `first` that is kept or substituted.

    `costs` is room for the work, with one row and one column more than the strings have letters.
    """
    for column in range(len(second) + 1):
        costs[0, column] = column
    for row in range(len(first)):
        costs[row + 1, 0] = row + 1
        for column in range(len(second)):
            swapped = costs[row, column] + _swap_cost(first[row], second[column])
            costs[row + 1, column + 1] = min(swapped, costs[row, column + 1] + 1, costs[row + 1, column] + 1)
    i: Index = len(first)
    j: Index = len(second)
    while i > 0 and j > 0:
        if costs[i - 1, j] + 1 <= costs[i, j] + _ROUNDING:
            i -= 1
        elif costs[i - 1, j - 1] + _swap_cost(first[i - 1], second[j - 1]) <= costs[i, j] + _ROUNDING:
            i, j = i - 1, j - 1
            partners[i] = j
        else:
            j -= 1
