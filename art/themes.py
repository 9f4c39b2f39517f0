"""Build assets/themes/ from the sources in art/themes/: `python3 art/themes.py`."""

from pathlib import Path
from typing import NamedTuple

import blank
import hills
import pages
import roughs
import skies
import town
import warren
from blocks import blocks
from drawings import SOURCES
from grids import Palette, load_palette, to_image
from ground import ground
from layer import Layer
from packing import save_png

ART = Path(__file__).resolve().parent
OUT = ART.parent / "assets" / "themes"
TALL = ", repeat_y: true"


class Plane(NamedTuple):
    name: str
    layer: Layer
    parallax: tuple[float, float]
    options: str = ""
    # The letters whose colours the game rotates.
    cycle: str = ""

    def ron(self, palette: Palette) -> str:
        colours = [palette[letter][:3] for letter in self.cycle]
        options = self.options + (f", cycle: {colours}" if colours else "")
        return f'(image: "{self.name}.png", parallax: {self.parallax}{options})'


def outdoors(sky: Layer, clouds: Layer, far_hills: Layer) -> list[Plane]:
    return [
        Plane("sky", sky, (0.0, 0.0)),
        Plane("clouds", clouds, (0.1, 0.05), ", drift: 2.0"),
        Plane("far-hills", far_hills, (0.15, 0.1)),
        Plane("fields", hills.middle(), (0.25, 0.15), cycle=hills.GLITTER),
        Plane("near-hills", hills.near(), (0.4, 0.25)),
    ]


def backdrops() -> dict[str, list[Plane]]:
    return {
        "meadow": outdoors(skies.day(), skies.clouds(1.0), hills.far()),
        "sunset": outdoors(skies.evening(), skies.clouds(1.5), hills.unfinished()),
        "burrow": [
            Plane("wall", warren.wall(), (0.3, 0.3), TALL),
            Plane("roots", warren.roots(), (0.5, 0.5), TALL, warren.GLOW),
        ],
        "sketches": [
            Plane("paper", roughs.paper(), (0.1, 0.0)),
            Plane("crayons", roughs.crayons(), (0.2, 0.1)),
            Plane("doodles", roughs.doodles(), (0.3, 0.15), TALL),
            Plane("hills", roughs.hills(), (0.4, 0.25)),
        ],
        "town": [
            Plane("sky", town.sky(), (0.0, 0.0)),
            Plane("skyline", town.skyline(), (0.12, 0.08)),
            Plane(
                "far-roofs",
                town.street(160, 3, 17, "56F"),
                (0.25, 0.15),
                cycle=town.FLICKER,
            ),
            Plane(
                "near-roofs",
                town.street(196, 5, 11, "789"),
                (0.4, 0.25),
                cycle=town.FLICKER,
            ),
            Plane("rain", town.rain(), (0.6, 0.6), TALL, town.RAIN),
        ],
        "torn": [
            Plane("depths", pages.depths(), (0.15, 0.15), TALL),
            Plane("newsprint", pages.newsprint(), (0.3, 0.3), TALL),
            Plane("panels", pages.panels(), (0.45, 0.45), TALL),
            Plane("shafts", pages.shafts(), (0.6, 0.2), TALL, pages.LIGHT),
        ],
        "blank": [
            Plane("page", blank.page(), (0.0, 0.0)),
            Plane("ghosts", blank.ghosts(), (0.15, 0.1), TALL),
            Plane("smudges", blank.smudges(), (0.25, 0.15), TALL),
            Plane(
                "far-sea",
                blank.sea(172, 3, "45"),
                (0.3, 0.2),
                ", drift: -2.0",
                blank.WAVES,
            ),
            Plane(
                "near-sea",
                blank.sea(200, 2, "67"),
                (0.45, 0.25),
                ", drift: 3.0",
                blank.WAVES,
            ),
        ],
    }


def main() -> None:
    palette = load_palette(ART / "palette.txt", SOURCES / "blocks-palette.txt")
    save_png(to_image(blocks(), palette), OUT / "blocks.png")
    for theme, planes in backdrops().items():
        palette = load_palette(ART / "palette.txt", SOURCES / theme / "palette.txt")
        save_png(to_image(ground(theme), palette), OUT / theme / "ground.png")
        for plane in planes:
            image = to_image(plane.layer.grid(), palette)
            save_png(image, OUT / theme / f"{plane.name}.png")
        lines = "".join(f"        {plane.ron(palette)},\n" for plane in planes)
        ron = f"Backdrop(\n    layers: [\n{lines}    ],\n)\n"
        (OUT / theme / "backdrop.ron").write_text(ron, encoding="utf-8")


if __name__ == "__main__":
    main()
