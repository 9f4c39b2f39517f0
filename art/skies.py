"""Paint the skies and clouds of the outdoor themes."""

from math import hypot

from drawings import load_drawings, mirror
from layer import Layer, halftone

PANEL = 448

# Each cloud is a row of round puffs: (x, height of the centre above the base, radius).
PUFFS = (
    ((-20, 4, 9), (-6, 11, 13), (10, 8, 11), (22, 3, 8)),
    ((-12, 3, 7), (0, 8, 10), (12, 3, 8)),
    ((-34, 2, 7), (-21, 6, 11), (-4, 9, 12), (12, 14, 15), (29, 5, 11), (41, 2, 6)),
    ((-6, 2, 5), (2, 4, 6), (9, 1, 4)),
)


def day() -> Layer:
    layer = Layer(PANEL)
    layer.paint(lambda x, y: halftone("pBb", 1.48 - y / 104, x, y))
    layer.glow(356, 36, 6, 42, "Y")
    layer.glow(356, 36, 19, 20, "Yu")
    return layer


def evening() -> Layer:
    layer = Layer(PANEL)
    layer.paint(lambda x, y: halftone("12345", y / 38 + 0.1, x, y))
    layer.glow(300, 112, 30, 78, "5Y")
    layer.glow(300, 112, 30, 31, "u")
    return layer


def cloud(layer: Layer, x: int, y: int, shape: int, stretch: float) -> None:
    def inside(dx: int, dy: int) -> bool:
        return dy <= 0 and any(
            hypot(dx / stretch - px, min(dy * stretch + py, 3)) < radius
            for px, py, radius in PUFFS[shape]
        )

    for dy in range(-32, 1):
        for dx in range(-96, 96):
            if inside(dx, dy):
                around = ((dx - 1, dy), (dx + 1, dy), (dx, dy - 1), (dx, dy + 1))
                edge = not all(inside(*point) for point in around)
                body = halftone("cC", 0.8 + dy / 9, x + dx, y + dy)
                layer.put(x + dx, y + dy, "e" if edge else body)


def clouds(stretch: float) -> Layer:
    """A `stretch` above 1 draws the clouds out long and low."""
    layer = Layer(2 * PANEL)
    places = ((54, 92, 1), (184, 52, 0), (286, 32, 1), (322, 78, 3), (420, 98, 0))
    more = ((506, 40, 3), (612, 68, 2), (730, 104, 3), (800, 38, 0), (880, 62, 3))
    for x, y, shape in places + more:
        cloud(layer, x, y, shape, stretch)
    for flock, (x, y) in enumerate(((116, 60), (530, 84), (720, 48))):
        for bird, grid in enumerate(load_drawings("distance.txt")["birds"]):
            pose = mirror(grid) if flock % 2 else grid
            layer.stamp(pose, x + 11 * bird, y + (bird + flock) * 7 % 11, "v")
    return layer
