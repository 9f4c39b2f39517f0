"""Paint the three ranges of hills behind the outdoor themes."""

from collections.abc import Callable
from math import cos, sin, tau

from drawings import load_drawings
from layer import Layer, halftone

WIDTH = 896
GLITTER = "UVWXZx"

Ridge = Callable[[int], int]


def ridge(level: int, *waves: tuple[int, int, float]) -> Ridge:
    """Add up waves, each given as (crests in the layer's width, height, phase)."""
    heights = [
        round(
            level + sum(size * sin(tau * n * x / WIDTH + at) for n, size, at in waves)
        )
        for x in range(WIDTH)
    ]
    return lambda x: heights[x % WIDTH]


FAR = ridge(134, (2, 10, 2.4), (5, 12, 4.6), (7, 5, 1.0))
MIDDLE = ridge(164, (3, 9, 0.4), (4, 6, 3.0), (8, 4, 2.0))
NEAR = ridge(190, (2, 6, 1.0), (5, 8, 1.2), (9, 3, 0.0))


def plant(layer: Layer, line: Ridge, inks: str, **places: tuple[int, ...]) -> None:
    """Stand the named drawings along a ridge, taking their variants in turn."""
    art = load_drawings("distance.txt")
    for name, xs in places.items():
        for number, x in enumerate(xs):
            grid = art[name][number % len(art[name])]
            reach = len(grid[0]) // 3
            layer.stamp(grid, x, max(line(x - reach), line(x + reach)) + 2, inks)


def far() -> Layer:
    def hill(x: int, y: int) -> str:
        depth = y - FAR(x)
        if depth < 1:
            return "." if depth < 0 else "F"
        return halftone("fF", min(0.4, 0.55 - depth / 70), x, y)

    layer = Layer(WIDTH)
    plant(layer, FAR, "Ff", steeple=(186,), mill=(716,), houses=(170, 203, 530))
    plant(layer, FAR, "Ff", copse=(20, 27, 156, 216, 372, 380, 387, 544, 698))
    layer.paint(hill)
    return layer


def unfinished() -> Layer:
    """The far hills, with stretches where the colour gives out and leaves the pencil."""
    layer, coloured = Layer(WIDTH), far()

    def hill(x: int, y: int) -> str:
        depth = y - FAR(x)
        finish = 0.55 + 1.5 * cos(tau * 2 * (x - 170) / WIDTH) + max(depth, 0) / 90
        if halftone("01", finish, x, y) == "1":
            return coloured.pixels[y][x]
        hatching = 3 < depth < 9 + x // 5 % 4 * 2 and FAR(x + 6) > FAR(x - 6)
        if depth == 0 and x % 29 > 1 or hatching and (x + y) % 4 == 0:
            return "q"
        if y == FAR(x + 7) - 2 and x % 47 < 28:
            return "Q"
        return "p" if depth >= 0 else "."

    layer.paint(hill)
    plant(layer, FAR, "qQ", pencil=(366, 392, 446, 806, 868))
    return layer


def pond(layer: Layer, at: complex, across: int) -> None:
    """Water whose ripples hold the cycle, so that a glint runs along each in turn."""

    def water(off: complex, x: int, y: int) -> str:
        shore = abs(complex(off.real / across, off.imag / 7)) + 0.1 * sin(x / 7 + y / 2)
        if shore > 1:
            return "I" if shore < 1.16 and off.imag < 0 else "."
        ripple, along = divmod(x + y * y * 5, 19)
        if y % 2 and along < 6 and shore < 0.9:
            return GLITTER[(ripple * 2 + y - along // 3) % len(GLITTER)]
        return "S"

    layer.patch(at, across + 10, water)


def middle() -> Layer:
    """A patchwork of fields, with hedges that run down the slope."""

    def field(x: int, y: int) -> str:
        depth = y - MIDDLE(x)
        if depth < 0:
            return "."
        strip, across = divmod((x + 2 * y) % WIDTH, 64)
        if across < 4 and strip % 4 and depth < 32:
            return "I"
        if strip % 4 == 1 and depth < 20:
            return "j" if depth % 4 == 2 else "i"
        return halftone("ij", 0.4 * (strip % 4 == 3), x, y)

    layer = Layer(WIDTH)
    layer.paint(field)
    for x, across in ((262, 44), (500, 34), (776, 40)):
        pond(
            layer,
            complex(x, max(MIDDLE(x - across), MIDDLE(x), MIDDLE(x + across)) + 9),
            across,
        )
    trees = (62, 74, 196, 318, 329, 342, 450, 578, 590, 706, 836, 846)
    plant(layer, MIDDLE, "Ii", trees=trees, hay=(130, 142, 640))
    return layer


def near() -> Layer:
    def hill(x: int, y: int) -> str:
        depth = y - NEAR(x)
        return "." if depth < 0 else halftone("aA", depth / 75, x, y)

    layer = Layer(WIDTH)
    plant(layer, NEAR, "azA", oaks=(96, 118, 404, 610, 634, 790))
    plant(layer, NEAR, "azA", hedges=(78, 240, 256, 424, 520, 590, 770, 870))
    layer.paint(hill)
    return layer
