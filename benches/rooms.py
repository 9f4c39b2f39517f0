"""Print a room to measure on: `rooms.py KIND SEED`.

course  256 x 64 tiles of shelves and posts, which the peer runs too
panel   one panel of random ledges, pits, spikes and walkers, from a Start to a Goal
long    the same, ten panels wide
full    a room at the size limit, with as many entities as it may have
"""

import random
import sys

from measure import room

Grid = list[list[str]]


def shelves(rng: random.Random, width: int, height: int) -> Grid:
    grid = [["#"] + ["."] * (width - 2) + ["#"] for _ in range(height)]
    grid[0], grid[-1] = ["#"] * width, ["#"] * width
    for y in range(7, height - 1, 6):
        x = 1
        while x < width - 1:
            run = rng.randint(6, 24)
            for i in range(x, min(x + run, width)):
                grid[y][i] = "#"
            if rng.random() < 0.5:
                grid[y - 1][min(x + run // 2, width - 1)] = "#"
            x += run + rng.randint(2, 4)
    grid[6][1] = "S"
    return grid


def ledges(rng: random.Random, width: int) -> tuple[Grid, list[str]]:
    grid = [["."] * width for _ in range(15)]
    entities = []
    x, top = 0, 11
    while x < width:
        run = rng.randint(3, 6) if x < width - 11 else width - x
        for y in range(top, 15):
            grid[y][x : x + run] = "#" * run
        if x == 0:
            grid[top - 1][1] = "S"
        elif x + run == width:
            grid[top - 1][-2] = "G"
        elif run > 4 and rng.random() < 0.5:
            entities.append(f"Walker(at: ({x + 2}, {top - 1}))")
        elif run > 4:
            grid[top - 1][x + 2] = "^"
        x += run + rng.randint(1, 4)
        top = min(13, max(4, top + rng.randint(-4, 4)))
    return grid, entities


def crowd(rng: random.Random, grid: Grid, count: int) -> list[str]:
    kinds = ["Carrot", "Carrot", "Walker", "Hopper", "Spring"]
    floors = [
        (x, y)
        for y, row in enumerate(grid[:-1])
        for x, tile in enumerate(row)
        if tile == "." and grid[y + 1][x] == "#"
    ]
    return [f"{rng.choice(kinds)}(at: {at})" for at in rng.sample(floors, count)]


def main() -> None:
    kind, rng = sys.argv[1], random.Random(int(sys.argv[2]))
    entities: list[str] = []
    if kind == "course":
        grid = shelves(rng, 256, 64)
    elif kind == "full":
        grid = shelves(rng, 512, 512)
        entities = crowd(rng, grid, 4095)
    else:
        grid, entities = ledges(rng, {"panel": 28, "long": 280}[kind])
    print(room(["".join(row) for row in grid], ",".join(entities)), end="")


if __name__ == "__main__":
    main()
