"""A backdrop layer: a grid of palette letters that wraps round, so that it tiles with no seam."""

from collections.abc import Callable
from math import floor, hypot

from drawings import Grid

HEIGHT = 240

# The step of tone, out of six, at which each pixel of the halftone screen takes ink.
SCREEN = ((1, 3, 6, 3), (3, 5, 4, 5), (6, 4, 2, 4), (3, 5, 4, 5))


def halftone(inks: str, tone: float, x: int, y: int) -> str:
    """Pick a letter from a ramp: tone 0 is the first, 1 the second, and between them are dots."""
    whole, step = divmod(floor(tone * 6), 6)
    index = whole + (step >= SCREEN[y % 4][x % 4])
    return inks[max(0, min(index, len(inks) - 1))]


class Layer:
    def __init__(self, width: int) -> None:
        self.width = width
        self.pixels = [["."] * width for _ in range(HEIGHT)]

    def put(self, x: int, y: int, letter: str) -> None:
        if letter != ".":
            self.pixels[y % HEIGHT][x % self.width] = letter

    def paint(self, letter_at: Callable[[int, int], str]) -> None:
        for y in range(HEIGHT):
            for x in range(self.width):
                self.put(x, y, letter_at(x, y))

    def glow(self, x: int, y: int, core: int, halo: int, inks: str) -> None:
        """Fade from the last of `inks` at radius `core` to nothing at radius `halo`."""
        for py in range(y - halo, y + halo):
            for px in range(x - halo, x + halo):
                tone = len(inks) * (halo - hypot(px - x, py - y)) / (halo - core)
                self.put(px, py, halftone("." + inks, tone, px, py))

    def patch(
        self, at: complex, reach: int, letter_at: Callable[[complex, int, int], str]
    ) -> None:
        """Paint a square round `at`. `letter_at` is given each pixel's offset, x and y."""
        for y in range(round(at.imag) - reach, round(at.imag) + reach + 1):
            for x in range(round(at.real) - reach, round(at.real) + reach + 1):
                self.put(x, y, letter_at(complex(x, y) - at, x, y))

    def wash(self, at: complex, across: int, down: int, ink: str) -> None:
        """Scribble an oval of colour in slanting strokes."""

        def stroke(off: complex, x: int, y: int) -> str:
            reach = 0.85 + (x + y) // 3 * 3 % 5 / 16
            within = hypot(off.real / across, off.imag / down) < reach
            return ink if within and (x + y) % 3 else "."

        self.patch(at, max(across, down) + 4, stroke)

    def stamp(self, grid: Grid, x: int, y: int, inks: str = "") -> None:
        """Stand a drawing on (x, y), with its digits 1, 2, 3... standing for `inks`."""
        table = str.maketrans("123456789"[: len(inks)], inks)
        for py, row in enumerate(grid, y - len(grid)):
            for px, letter in enumerate(row.translate(table), x - len(row) // 2):
                self.put(px, py, letter)

    def grid(self) -> Grid:
        return ["".join(row) for row in self.pixels]
