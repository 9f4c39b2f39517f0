"""Read the named pixel grids in art/themes/.

A drawing is a `[name]` line, then its rows. Variants stand side by side, a space apart.
"""

from pathlib import Path

Grid = list[str]

SOURCES = Path(__file__).resolve().parent / "themes"


def load_drawings(file: str) -> dict[str, list[Grid]]:
    """Map each name in the file to its variants, from left to right."""
    blocks: dict[str, list[list[str]]] = {}
    rows: list[list[str]] = []
    for line in (SOURCES / file).read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            rows = blocks[line.strip("[] ")] = []
        elif line.strip() and not line.startswith("#"):
            rows.append(line.split())
    return {
        name: [list(grid) for grid in zip(*block, strict=True)]
        for name, block in blocks.items()
    }


def mirror(grid: Grid) -> Grid:
    return [row[::-1] for row in grid]


def turn(grid: Grid, quarters: int) -> Grid:
    """Rotate clockwise."""
    for _ in range(quarters):
        grid = ["".join(column) for column in zip(*grid[::-1], strict=True)]
    return grid


def overlay(below: Grid, above: Grid, hole: str = ".") -> Grid:
    """Let `below` show wherever `above` has the letter `hole`."""
    return [
        "".join(b if a == hole else a for b, a in zip(*rows, strict=True))
        for rows in zip(below, above, strict=True)
    ]


def atlas(cells: list[list[Grid]]) -> Grid:
    """Join rows of cells into one grid, leaving the end of a short row clear."""
    rows = ["".join(parts) for row in cells for parts in zip(*row, strict=True)]
    width = max(map(len, rows))
    return [row.ljust(width, ".") for row in rows]
