"""Draw lines on a layer, freehand or from the figures in art/themes/figures.txt."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from drawings import SOURCES
from layer import Layer

# Points are complex numbers, x + yj, so that one multiplication scales and turns them.
Stroke = list[complex]


def ring(centre: complex, radii: complex) -> Stroke:
    turns = (complex(-1) ** (step / 16) for step in range(33))
    return [centre + complex(t.real * radii.real, t.imag * radii.imag) for t in turns]


def curve(points: Stroke) -> Stroke:
    """A Catmull-Rom spline, which passes through every point."""
    padded = [points[0], *points, points[-1]]
    spans = (padded[start : start + 4] for start in range(len(points) - 1))
    return [
        b
        + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in spans
        for t in (0, 0.25, 0.5, 0.75)
    ] + points[-1:]


@cache
def figures() -> dict[str, list[Stroke]]:
    found: dict[str, list[Stroke]] = {}
    strokes: list[Stroke] = []
    for line in (SOURCES / "figures.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            strokes = found[line.strip("[] ")] = []
        elif line.strip() and not line.startswith("#"):
            kind, *pairs = line.split()
            points = [complex(*map(int, pair.split(","))) for pair in pairs]
            if kind == "ring":
                points = ring(*points)
            strokes.append(curve(points) if kind == "curve" else points)
    return found


def inside(outline: Stroke, point: complex) -> bool:
    crossings = sum(
        (a.imag < 0) != (b.imag < 0) and (a.conjugate() * b).imag * (b - a).imag > 0
        for a, b in pairwise(corner - point for corner in [*outline, outline[0]])
    )
    return crossings % 2 == 1


@dataclass
class Pencil:
    layer: Layer
    ink: str
    width: int = 1

    def line(self, *points: complex) -> None:
        for start, end in pairwise(
            complex(round(p.real), round(p.imag)) for p in points
        ):
            run = end - start
            steps = int(max(abs(run.real), abs(run.imag), 1))
            for step in range(steps + 1):
                at = start + run * step / steps
                for dot in range(self.width**2):
                    dx, dy = divmod(dot, self.width)
                    self.layer.put(round(at.real) + dx, round(at.imag) + dy, self.ink)

    def draw(self, name: str, at: complex, scale: complex = 1) -> None:
        """An imaginary part in `scale` tilts the figure clockwise."""
        for stroke in figures()[name]:
            self.line(*(at + point * scale for point in stroke))

    def fill(self, name: str, at: complex, scale: complex = 1) -> None:
        """Colour in a figure whose strokes join up into one outline."""
        outline = [point * scale for stroke in figures()[name] for point in stroke]
        self.layer.patch(
            at,
            round(max(map(abs, outline))),
            lambda off, _x, _y: self.ink if inside(outline, off) else ".",
        )
