"""Lay out ground.png: a row for each kind of 8 x 8 cell, a column for each set of open sides."""

from drawings import Grid, atlas, load_drawings, mirror, overlay

CELL = 8
LEFT, RIGHT, BOTTOM = 1, 2, 4
EARTH = "-"


def outline(cell: Grid, sides: int) -> Grid:
    """Ink the open sides, with a shadow along an open bottom."""

    def pixel(x: int, y: int, letter: str) -> str:
        side = (sides & LEFT and x == 0) or (sides & RIGHT and x == CELL - 1)
        if letter == ".":
            return letter
        if side or (sides & BOTTOM and y == CELL - 1):
            return "k"
        if sides & BOTTOM and y == CELL - 2 and letter == "t":
            return "T"
        return letter

    return [
        "".join(pixel(x, y, letter) for x, letter in enumerate(row))
        for y, row in enumerate(cell)
    ]


def ground(theme: str) -> Grid:
    art = load_drawings("ground.txt") | load_drawings(f"{theme}/ground.txt")
    rim, shallow, deep = art["earth"]
    steep, low, high = art["slopes"]
    slopes = [steep, mirror(steep), low, high, mirror(high), mirror(low)]
    kinds = [
        *(overlay(rim, top, EARTH) for top in art["tops"]),
        rim,
        shallow,
        deep,
        *(overlay(deep, find, EARTH) for find in art["finds"]),
        *(overlay(rim, slope[:CELL], EARTH) for slope in slopes),
        *(overlay(rim, slope[CELL:], EARTH) for slope in slopes),
    ]
    cells = [[outline(kind, sides) for sides in range(8)] for kind in kinds]
    for row, ledge in enumerate(art["ledges"]):
        cells[row][BOTTOM:] = [outline(ledge, sides) for sides in range(BOTTOM, 8)]
    return atlas(cells)
