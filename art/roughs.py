"""Paint the sketchbook: stained paper, crayon studies, doodles and hatched hills.

A room's hints are blue dashes and its ink is ground, so nothing here is blue, dashed, or a long
line that looks fit to stand on.
"""

from cmath import phase, rect
from math import sin, tau

from hills import WIDTH, ridge
from layer import HEIGHT, Layer, halftone
from pencil import Pencil, curve, ring

HILLS = ridge(176, (3, 12, 0.6), (7, 7, 2.0))


def coffee(off: complex, x: int, y: int) -> str:
    """The ring that a mug left, heavier on the side where it dripped."""
    angle, radius = phase(off), abs(off)
    if abs(radius - 29) < 1.1 + 1.3 * sin(angle + 1) + 0.4 * sin(5 * angle):
        return "C" if radius > 29.4 else "c"
    if abs(abs(off - 6 - 4j) - 29) < 0.9 * sin(angle + 3) or abs(off - 31 - 24j) < 2.6:
        return "c"
    stain = (radius - 21) / 26 * sin(angle + 1) if 21 < radius < 29 else 0
    return halftone(".c", stain, x, y)


def paper() -> Layer:
    layer = Layer(672)
    layer.paint(lambda x, y: halftone("12", abs(y - 100) / 110 - 0.45, x, y))
    layer.patch(372 + 62j, 44, coffee)
    for y in range(HEIGHT):
        for x in range(596, 645):
            layer.put(x, y, halftone(".23", 2 - abs(x - 620) / 11, x, y))
    for y in range(10, HEIGHT, 20):
        for x in (611, 629):
            layer.glow(x, y, 2, 3, "4")
        Pencil(layer, "4").line(*ring(complex(620, y), 9 + 5j)[16:])
        Pencil(layer, "1").line(*ring(complex(620, y + 1), 8 + 5j)[18:-2])
    return layer


def crayons() -> Layer:
    """Round things, each outlined in a darker shade of its own colour."""
    layer = Layer(WIDTH)
    amber = Pencil(layer, "6")
    sun = 196 + 42j
    layer.wash(sun, 23, 22, "Y")
    amber.line(*ring(sun, 20 + 20j))
    amber.draw("smile", sun)
    amber.line(
        *curve([sun + rect(26 + tip % 2 * 7, tip * tau / 26) for tip in range(27)])
    )
    for name, at, scale, wash, line in (
        ("tree", 178 + 150j, 0.7, "a", "5"),
        ("tree", 340 + 140j, 1.1, "a", "5"),
        ("tree", 378 + 152j, 0.7, "Y", "6"),
        ("tree", 590 + 146j, 0.8, "n", "r"),
        ("tree", 842 + 136j, 1.1, "a", "5"),
        ("flower", 232 + 156j, 1 - 0.15j, "n", "r"),
        ("flower", 258 + 166j, 0.8 + 0.15j, "Y", "6"),
        ("flower", 716 + 160j, 1 + 0.1j, "Y", "6"),
        ("hot-air", 566 + 50j, 1.1 + 0.1j, "n", "r"),
        ("butterfly", 300 + 34j, 1 + 0.4j, "8", "7"),
        ("butterfly", 700 + 44j, 1.1 - 0.4j, "8", "7"),
    ):
        size = abs(scale) * (21 if name in ("tree", "hot-air") else 12)
        layer.wash(at - 6j * scale, round(size), round(size * 0.9), wash)
        Pencil(layer, line).draw(name, at, scale)
    return layer


def doodles() -> Layer:
    layer = Layer(WIDTH)
    for at, across, down, ink in (
        (70 + 104j, 34, 30, "n"),
        (498 + 52j, 22, 19, "Y"),
        (676 + 100j, 26, 18, "8"),
        (836 + 44j, 14, 14, "Y"),
        (280 + 82j, 20, 13, "a"),
    ):
        layer.wash(at, across, down, ink)
    for at, scale in (
        (66 + 100j, 1.4),
        (420 + 116j, 0.8 + 0.25j),
        (770 + 96j, 0.9 - 0.2j),
    ):
        Pencil(layer, "4").draw("build", at, scale)
        Pencil(layer, "g").draw("rabbit", at, scale)
    for name, at, scale in (
        ("arrow", 122 + 82j, -1 + 0.3j),
        ("note", 166 + 80j, 1 - 0.1j),
        ("snail", 278 + 82j, 1 - 0.45j),
        ("query", 304 + 62j, 1 + 0.2j),
        ("cat", 498 + 52j, 1),
        ("note", 548 + 98j, 1 + 0.1j),
        ("fish", 676 + 100j, 1.1 - 0.35j),
        ("bulb", 836 + 48j, 1.1 + 0.2j),
        ("star", 18 + 26j, 0.9),
        ("star", 38 + 16j, 0.6 + 0.2j),
        ("star", 622 + 24j, 0.8 - 0.2j),
        ("query", 734 + 60j, 1),
    ):
        Pencil(layer, "g").draw(name, at, scale)
    for name, at, scale in (
        ("cross", 422 + 114j, 1.3),
        ("no", 456 + 136j, 1 - 0.2j),
        ("cross", 548 + 102j, 0.7),
    ):
        Pencil(layer, "r").draw(name, at, scale)
    return layer


def hills() -> Layer:
    """Coloured pencil laid in with loose strokes, and no edge that could pass for ground."""

    def hatching(x: int, y: int) -> str:
        stroke = (x + y) % WIDTH // 4
        depth = y - HILLS(x) - stroke * 5 % 7
        if depth > 0 and (x + y) % 4 == 0:
            return "A"
        return halftone(".aA", min(depth / 22, 1), x, y)

    layer = Layer(WIDTH)
    layer.paint(hatching)
    return layer
