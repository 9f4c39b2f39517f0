"""Paint the last page: what the eraser left, and the ink that seeps in from below."""

from math import sin, tau
from random import Random

from layer import Layer, halftone
from pencil import Pencil
from skies import PANEL

WIDTH = 672
WAVES = "UVWXZz"


def page() -> Layer:
    layer = Layer(PANEL)
    layer.paint(
        lambda x, y: halftone(
            "12", abs(complex((x - 224) / 2, y - 100)) / 70 - 1.1, x, y
        )
    )
    return layer


def ghosts() -> Layer:
    layer, drawing = Layer(WIDTH), Layer(WIDTH)
    for name, at, scale in (
        ("rabbit", 330 + 96j, 2),
        ("frame", 330 + 96j, 2),
        ("tree", 62 + 112j, 1.6),
        ("house", 150 + 132j, 1.1),
        ("cloud", 180 + 44j, 1.4),
        ("end", 500 + 56j, 1.8 - 0.1j),
        ("owl", 612 + 104j, 1.2),
    ):
        Pencil(drawing, "2" if name == "frame" else "3").draw(name, at, scale)

    def rubbed(x: int, y: int) -> str:
        sweep = sin(tau * (x + 1.4 * y) / 96) + 0.6 * sin(tau * (x - y) / 224)
        if drawing.pixels[y][x] != ".":
            return halftone(drawing.pixels[y][x] + "2.", sweep * 1.3, x, y)
        smeared = any(
            drawing.pixels[y - n][(x + n) % WIDTH] == "3" for n in range(1, 4)
        )
        return halftone(".2", 0.6, x, y) if smeared and sweep > 0 else "."

    layer.paint(rubbed)
    return layer


def smudge(off: complex, x: int, y: int) -> str:
    turned = off * (0.8 + 0.6j)
    return halftone(".n", 0.9 - (turned.real / 36) ** 2 - (turned.imag / 7) ** 2, x, y)


def smudges() -> Layer:
    layer, luck = Layer(WIDTH), Random(4)
    for at in (112 + 84j, 392 + 128j, 566 + 48j):
        for sweep in range(3):
            layer.patch(at + sweep * (11 + 5j), 40, smudge)
        for _ in range(9):
            crumb = at + complex(luck.randint(-34, 54), luck.randint(14, 48))
            curl = complex(luck.randint(1, 3), luck.randint(-1, 1))
            Pencil(layer, "3").line(crumb + 1j, crumb + curl + 1j)
            Pencil(layer, "N").line(crumb - 1j, crumb, crumb + curl)
    return layer


def sea(level: int, crests: int, inks: str) -> Layer:
    """Ink that bleeds up into the paper, with ripples that the cycle runs along."""

    def ink(x: int, y: int) -> str:
        along = 2 * tau * x / PANEL
        depth = y - level + round(5 * sin(crests * along) + 3 * sin(along + level))
        if depth < 0:
            bleed = 9 + 5 * sin(8 * along) + 3 * sin(15 * along)
            return halftone("." + inks[0], 0.8 + depth / bleed, x, y)
        row, down = divmod(depth + round(1.4 * sin(8 * along)), 7)
        across = (x + row * 37) % 56
        if row and down == 0 and across < 30:
            return WAVES[(row - across // 5) % len(WAVES)]
        return halftone(inks, depth / 44, x, y)

    layer = Layer(PANEL)
    layer.paint(ink)
    return layer
