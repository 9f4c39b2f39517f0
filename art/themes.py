"""Build assets/themes/ from the sources in art/themes/: `python3 art/themes.py`."""

from pathlib import Path
from typing import NamedTuple

import hills
import skies
import warren
from blocks import blocks
from drawings import SOURCES
from grids import load_palette, save_png, to_image
from ground import ground
from layer import Layer

ART = Path(__file__).resolve().parent
OUT = ART.parent / "assets" / "themes"


class Plane(NamedTuple):
    name: str
    layer: Layer
    parallax: tuple[float, float]
    options: str = ""

    def ron(self) -> str:
        return f'(image: "{self.name}.png", parallax: {self.parallax}{self.options})'


def outdoors(sky: Layer, clouds: Layer, far_hills: Layer) -> list[Plane]:
    return [
        Plane("sky", sky, (0.0, 0.0)),
        Plane("clouds", clouds, (0.1, 0.05), ", drift: 2.0"),
        Plane("far-hills", far_hills, (0.15, 0.1)),
        Plane("fields", hills.middle(), (0.25, 0.15)),
        Plane("near-hills", hills.near(), (0.4, 0.25)),
    ]


def backdrops() -> dict[str, list[Plane]]:
    return {
        "meadow": outdoors(skies.day(), skies.clouds(1.0), hills.far()),
        "sunset": outdoors(skies.evening(), skies.clouds(1.5), hills.unfinished()),
        "burrow": [
            Plane("wall", warren.wall(), (0.3, 0.3), ", repeat_y: true"),
            Plane("roots", warren.roots(), (0.5, 0.5), ", repeat_y: true"),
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
        lines = "".join(f"        {plane.ron()},\n" for plane in planes)
        ron = f"Backdrop(\n    layers: [\n{lines}    ],\n)\n"
        (OUT / theme / "backdrop.ron").write_text(ron, encoding="utf-8")


if __name__ == "__main__":
    main()
