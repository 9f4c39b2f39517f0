"""Paint the town on a rainy night, in tones light enough for ink to show against them."""

from itertools import product
from random import Random

from drawings import load_drawings
from layer import HEIGHT, Layer, halftone
from skies import PANEL, cloud

WIDTH = 672
FLICKER = "UVWX"
RAIN = "aAijIJ"


def sky() -> Layer:
    layer = Layer(PANEL)
    layer.paint(lambda x, y: halftone("1234", y / 40, x, y))
    for n in range(22):
        layer.put(n * 173 + 9, n * n * 7 % 83 + 3, "M")
    layer.glow(330, 48, 20, 60, "34")
    layer.glow(330, 48, 22, 23, "u")
    for x, y, radius in ((322, 40, 5), (338, 55, 4), (324, 58, 2), (337, 37, 2)):
        layer.glow(x, y, radius - 1, radius + 1, "M")
    for x, y, shape in (
        (58, 46, 2),
        (196, 30, 0),
        (292, 72, 1),
        (388, 64, 0),
        (160, 78, 3),
    ):
        cloud(layer, x, y, shape, 1.5)
    return layer


def house(
    layer: Layer, luck: Random, left: int, width: int, eaves: int, size: int, inks: str
) -> None:
    """Every roof is pointed, since a flat one would look like somewhere to stand.

    `inks` are the roof, the wall and the moonlit edge; `size` is a window's width.
    """
    roof, wall, edge = list(inks)
    art = load_drawings("town/roofs.txt")
    pitch, half = luck.choice((0.67, 1, 1, 1.5)), width // 2
    if size > 2:
        stack = luck.choice(art["chimneys"])
        layer.stamp(stack, left + half // 2, eaves - round(half // 2 * pitch) + 5, inks)
    for dx in range(-2, width + 3):
        x, top = left + dx, eaves - round((half - abs(dx - half)) * pitch)
        for y in range(top, HEIGHT if 0 <= dx <= width else top + size):
            if y < top + size + 1:
                ink = edge if y == top and dx >= half else roof
            elif dx < size - 1 or (size > 3 and y % 4 == 0 and (dx + y * 5) % 23 < 3):
                ink = roof
            else:
                ink = wall
            layer.put(x, y, ink)
    window = art[f"window-{size}"][0]
    step = 2 * size + 3
    columns = range(-((half - size - 2) // step), (half - size - 2) // step + 1)
    spots = [(0, -1), *((column, row) for column in columns for row in range(2))]
    for column, row in spots:
        glass = luck.choice(FLICKER + "vvv" + "z" * 9 if size > 2 else "xzzz")
        y = eaves + (row + 1) * (step + size) - size // 2
        if y < HEIGHT:
            panes = roof + glass.replace("z", edge)
            layer.stamp(window, left + half + column * step, y, panes)


def street(level: int, size: int, count: int, inks: str) -> Layer:
    layer, luck = Layer(WIDTH), Random(level)
    for n in luck.sample(range(count), count):
        width = WIDTH // count // 2 * 2 + luck.randrange(-2, 8, 2)
        eaves = level + luck.randint(-4, 4) * (size + 1)
        house(layer, luck, n * WIDTH // count, width, eaves, size, inks)
    return layer


def skyline() -> Layer:
    layer = Layer(WIDTH)
    art = load_drawings("town/roofs.txt")["spires"]
    for n, (x, y) in enumerate(((104, 96), (252, 108), (430, 90), (560, 104))):
        layer.stamp(art[n % len(art)], x, y, "fx")
        for py in range(y, 170):
            for px in range(x - 6, x + 7):
                layer.put(px, py, "f")
    houses = street(132, 2, 28, "ffF")
    layer.paint(lambda x, y: houses.pixels[y][x])
    return layer


def rain() -> Layer:
    """Each streak holds the whole cycle, so that its one bright stretch slides down it."""
    layer, luck = Layer(PANEL), Random(1)
    # Half a panel, drawn twice, packs into half the bytes.
    half = PANEL // 2
    for left in range(0, half, 7):
        top, start = luck.randrange(HEIGHT), luck.randrange(len(RAIN))
        for x, fall in product((left, left + half), range(72)):
            if fall % 12 < 9:
                layer.put(
                    x - fall // 3, top + fall, RAIN[(start - fall // 12) % len(RAIN)]
                )
    return layer
