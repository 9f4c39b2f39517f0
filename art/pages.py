"""Paint the torn pages. Every layer tiles in both directions."""

from math import sin, tau

from layer import HEIGHT, Layer, halftone
from pencil import Pencil

WIDTH = 448
LIGHT = "UVWXZz"


def rip(along: float) -> float:
    """How far a torn edge strays. It repeats with the layer's height."""
    waves = ((2, 4), (5, 2.5), (13, 1.3), (31, 0.8))
    return sum(size * sin(tau * n * along / HEIGHT + n) for n, size in waves)


def depths() -> Layer:
    """Page behind page, each with a pale torn edge and a shadow on the next."""
    layer = Layer(WIDTH)
    layer.paint(lambda x, y: halftone("12", 0.35, x, y))
    for n, (left, right, inks) in enumerate(
        ((20, 130, "23"), (250, 400, "23"), (330, 490, "34"))
    ):
        for y in range(HEIGHT):
            start, end = (
                left + round(2 * rip(y + n * 70)),
                right + round(2 * rip(n * 50 - y)),
            )
            for x in range(start, end + 8):
                fibres = x - start < 2 or end - x < 3 + rip(y + 30) / 2
                ink = (
                    halftone(".1", 1.1 - (x - end) / 9, x, y)
                    if x > end
                    else inks[fibres]
                )
                layer.put(x, y, ink)
    return layer


def newsprint() -> Layer:
    layer = Layer(WIDTH + 112)

    def type_at(x: int, y: int) -> str:
        column, across = divmod(x, 36)
        line = (y + column * 80) % HEIGHT // 4
        if across > 30 or line in (0, 4, 25, 34):
            return "5"
        if line < 4:
            return "6" if across % 6 < 4 and (across % 6 != 1 or y % 4 < 2) else "5"
        if 25 < line < 34:
            return halftone("56", 0.55 + 0.3 * sin(x / 6) * sin(y / 7), x, y)
        return "6" if y % 4 == 1 and (across + line * 5) % (7 + line % 3) > 1 else "5"

    for left, right in ((62, 140), (330, 392)):
        for y in range(HEIGHT):
            sway = 12 * sin(tau * y / HEIGHT + left)
            start, end = (
                round(left + sway + rip(y + left)),
                round(right + sway + rip(right - y)),
            )
            for x in range(start, end + 5):
                fibres = x - start < 2 + rip(y + 9) / 3 or end - x < 3 + rip(y + 99) / 2
                layer.put(x, y, "S" if x > end else "7" if fibres else type_at(x, y))
    return layer


def fragment(layer: Layer, at: complex, tilt: complex, inks: str) -> None:
    """A comic panel ripped from its page, hung askew so that its top is no ledge."""

    def paper(off: complex, x: int, y: int) -> str:
        spot = off / tilt
        cut = min(spot.real + 42, spot.imag + 36)
        torn = min(
            44 - spot.real + rip(spot.imag * 1.5 + at.real),
            36 - spot.imag + rip(spot.real * 1.5 + at.imag),
        )
        if min(cut, torn) < 0:
            return "."
        if torn < 3:
            return "8"
        if cut < 7:
            return "7" if cut < 5 else "L"
        return halftone(inks, 0.35 + spot.imag / 70, x, y)

    def tape(off: complex, _x: int, _y: int) -> str:
        spot = off / tilt / (0.8 - 0.6j)
        return (
            "Y"
            if abs(spot.imag) < 4 and abs(spot.real) < 12 + spot.imag // 2 % 2
            else "."
        )

    layer.patch(
        at + 4 + 4j, 68, lambda off, x, y: "." if paper(off, x, y) == "." else "S"
    )
    layer.patch(at, 68, paper)
    layer.patch(at + tilt * (-38 - 32j), 16, tape)
    staple = [at + tilt * corner for corner in (22 - 34j, 30 - 33j)]
    Pencil(layer, "L").line(*(end + 1j for end in staple))
    Pencil(layer, "8").line(*staple)


def panels() -> Layer:
    layer = Layer(WIDTH + 224)
    line, bold, white = Pencil(layer, "L"), Pencil(layer, "r", 2), Pencil(layer, "8")
    for name, at, tilt, inks in (
        ("rabbit", 96 + 150j, 0.96 - 0.28j, "bB"),
        ("pow", 262 + 58j, 0.95 + 0.3j, "nN"),
        ("house", 398 + 172j, 0.97 + 0.24j, "aA"),
        ("owl", 572 + 84j, 0.95 - 0.31j, "cC"),
    ):
        fragment(layer, at, tilt, inks)
        if name == "pow":
            Pencil(layer, "Y").fill("burst", at, tilt)
            bold.draw(name, at, tilt)
        elif name == "house":
            line.draw(name, at + 8j, tilt * 0.7)
        else:
            line.draw(name, at + tilt * (-12 + 2j), tilt * 0.75)
            white.fill("balloon", at + tilt * (21 - 13j), tilt * 0.8)
            line.draw("query", at + tilt * (21 - 13j), tilt * 0.6)
    return layer


def shafts() -> Layer:
    layer = Layer(WIDTH + 112)
    for left, top, half in (
        (170, -30, 20),
        (214, -10, 6),
        (470, 90, 14),
        (440, 110, 4),
    ):
        for fall in range(300):
            for across in range(-half - 8, half + 8):
                x, y = left + across - fall // 2, top + fall
                tone = min((half + 8 - abs(across)) / 10, fall / 60, (300 - fall) / 120)
                ink = LIGHT[-(fall // 24) % len(LIGHT)]
                layer.put(x, y, halftone("." + ink, tone, x, y))
    return layer
