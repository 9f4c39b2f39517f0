"""Paint the sketchbook: stained paper, blue construction lines, doodles and hatched hills."""

from cmath import phase, rect
from math import sin, tau

from hills import WIDTH, ridge
from layer import HEIGHT, Layer, halftone
from pencil import Pencil, ring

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


def guides() -> Layer:
    """Paler than a room's hints and never dashed, so that nobody takes them for one."""
    layer = Layer(WIDTH)
    faint, firm = Pencil(layer, "Q"), Pencil(layer, "q")
    faint.line(138j, WIDTH + 138j)
    for vanishing in (236 + 138j, 700 + 138j):
        for degrees in (9, 21, 45, 135, 159, 171, 198, 342):
            length = 200 if degrees % 180 < 22 else 104
            faint.line(vanishing, vanishing + rect(length, tau * degrees / 360))
        firm.line(*ring(vanishing, 3 + 3j))
    for at, radius in ((152 + 42j, 20), (560 + 50j, 26)):
        layer.wash(at, radius + 3, radius + 2, "Y")
        firm.line(*ring(at, radius * (1 + 1j)))
        faint.line(*ring(at + 2 - 1j, radius * (1.1 + 1j)))
        for ray in range(12):
            firm.line(*(at + rect(radius + gap, ray * tau / 12) for gap in (6, 14)))
    for name, at, scale in (
        ("house", 322 + 132j, 1.2),
        ("tree", 384 + 130j, 0.9),
        ("tree", 176 + 126j, 0.6),
        ("house", 790 + 128j, 0.8),
        ("tree", 838 + 120j, 1.1),
        ("cloud", 250 + 36j, 1.2),
        ("tree", 590 + 128j, 0.7),
        ("cloud", 742 + 46j, 1.5),
    ):
        faint.draw(name, at + 2 - 1j, scale + 0.04j)
        firm.draw(name, at, scale)
    return layer


def doodles() -> Layer:
    layer = Layer(WIDTH)
    for at, across, down, ink in (
        (70 + 104j, 34, 30, "n"),
        (498 + 52j, 22, 22, "a"),
        (676 + 100j, 32, 20, "B"),
        (836 + 44j, 14, 14, "Y"),
        (280 + 82j, 20, 13, "a"),
    ):
        layer.wash(at, across, down, ink)
    for at, scale in (
        (66 + 100j, 1.4),
        (420 + 116j, 0.8 + 0.25j),
        (770 + 96j, 0.9 - 0.2j),
    ):
        Pencil(layer, "q").draw("frame", at, scale)
        Pencil(layer, "g").draw("rabbit", at, scale)
    for name, at, scale in (
        ("arrow", 122 + 82j, -1 + 0.3j),
        ("note", 166 + 80j, 1 - 0.1j),
        ("snail", 278 + 82j, 1),
        ("query", 304 + 62j, 1 + 0.2j),
        ("owl", 498 + 52j, 1),
        ("note", 548 + 98j, 1 + 0.1j),
        ("boat", 676 + 96j, 1.1 - 0.1j),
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
