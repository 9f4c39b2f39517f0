"""Paint the burrow's backdrop. Both layers tile in both directions."""

from math import sin, sqrt, tau

from drawings import load_drawings
from layer import HEIGHT, Layer, halftone

WIDTH = 672
GLOW = "UVWX"


def tunnel(layer: Layer, x: int, y: int, radius: int) -> None:
    """An arch that fades out downwards, since a floor would look like somewhere to stand."""
    for dx in range(1 - radius, radius):
        top = y - round(sqrt(radius**2 - dx**2))
        for py in range(top, y + 2 * radius):
            tone = 1.3 - (py - y) / radius
            layer.put(x + dx, py, halftone(".21", tone, x + dx, py))


def wall() -> Layer:
    def strata(x: int, y: int) -> str:
        along = tau * x / WIDTH
        depth = (y + round(8 * sin(2 * along) + 4 * sin(5 * along + 1))) % 80
        return halftone("34", 0.85 - depth / 60, x, y)

    layer = Layer(WIDTH)
    layer.paint(strata)
    art = load_drawings("burrow/wall.txt")
    for n in range(45):
        stone = art["stones"][n % len(art["stones"])]
        layer.stamp(stone, n * 181, n * n * 37 + n * 53, "145")
    for x, y, radius in ((84, 150, 26), (270, 62, 20), (420, 168, 32), (590, 84, 24)):
        tunnel(layer, x, y, radius)
    for n, (x, y) in enumerate(((190, 196), (350, 104), (520, 36), (28, 60))):
        layer.stamp(art["windows"][n % 2], x, y, "12456")
    return layer


def root(layer: Layer, x: int, y: int, reach: int, drop: int) -> None:
    """A side root that arches away from (x, y) and tapers to a hair."""
    steps = 2 * (abs(reach) + drop)
    for step in range(steps):
        t = step / steps
        px = x + round(reach * sin(t * tau / 4) + 2 * sin(t * 11))
        py = y + round(drop * (t + t * t) / 2)
        radius = round(2 - 2 * t)
        layer.glow(px, py, radius, radius + 1, "1")


def roots() -> Layer:
    layer = Layer(WIDTH)
    lantern = load_drawings("burrow/wall.txt")["lantern"][0]
    for n, (x, y, girth) in enumerate(((150, 40, 5), (372, 110, 3), (560, 20, 6))):
        side = 1 if n % 2 else -1
        middle = [
            x + round(9 * sin(tau * py / HEIGHT + n * 2) + 3 * sin(tau * py / 80 + n))
            for py in range(HEIGHT)
        ]
        hook = middle[y] + side * 36
        layer.glow(hook, y + 42, 8, 44, "45" + GLOW[0])
        for step, ink in enumerate(GLOW[1:]):
            layer.glow(hook, y + 42, 12 - 3 * step, 16 - 3 * step, ink)
        for py, reach, drop in ((y, 58, 46), (y + 70, -34, 52), (y + 140, 26, 40)):
            root(layer, middle[py % HEIGHT], py, side * reach, drop)
        for py, px in enumerate(middle):
            for dx in range(-girth, girth + 1):
                bark = dx == -girth + 1 or (dx == 1 and py % 24 < 13)
                layer.put(px + dx, py, "2" if bark else "1")
        for py in range(y + 14, y + 35):
            layer.put(hook, py, "1")
        layer.stamp(lantern, hook, y + 48, "178")
    return layer
