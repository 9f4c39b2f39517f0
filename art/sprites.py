"""Build assets/sprites/ and web/icon.png from the grids in art/sprites/: `python3 art/sprites.py`.

A source gives the sheet's origin, in pixel corners from a frame's top left, then its animations:

    # A comment.
    origin 2 3

    [idle] fps=6 repeat play=1,1,1,2
    .kk. ....
    kwwk kkkk
    .kk. ....

Frames stand side by side with a space between them, and all frames of a sheet have one size.
Without `repeat` an animation stops on its last frame. `play` lists the drawings to show, counted
from 1, so that a pose can be held or reused; the default is each once, from left to right.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from grids import Palette, load_palette, to_image
from packing import save_png
from PIL import Image

ART = Path(__file__).resolve().parent
ORIGIN = re.compile(r"origin (\d+) (\d+)")
HEADER = re.compile(r"\[([a-z-]+)\] fps=([1-9]\d*)( repeat)?(?: play=(\d+(?:,\d+)*))?")
ICON_SIZE = (64, 64)


@dataclass
class Animation:
    name: str
    fps: int
    repeat: bool
    frames: list[Image.Image]


@dataclass
class Sheet:
    frame: tuple[int, int]
    origin: tuple[int, int]
    animations: list[Animation]

    def image(self) -> Image.Image:
        width, height = self.frame
        columns = max(len(animation.frames) for animation in self.animations)
        atlas = Image.new("RGBA", (width * columns, height * len(self.animations)))
        for row, animation in enumerate(self.animations):
            for column, frame in enumerate(animation.frames):
                atlas.paste(frame, (column * width, row * height))
        return atlas

    def ron(self) -> str:
        rows = "".join(
            f'        (name: "{each.name}", frames: {len(each.frames)}, '
            f"fps: {each.fps}, repeat: {str(each.repeat).lower()}),\n"
            for each in self.animations
        )
        return (
            f"Sheet(\n    frame: {self.frame},\n    origin: {self.origin},\n"
            f"    animations: [\n{rows}    ],\n)\n"
        )


def read_blocks(path: Path) -> list[list[str]]:
    """Split a source at its blank lines, leaving out comments."""
    text = re.sub(r"(?m)^#.*\n", "", path.read_text(encoding="utf-8"))
    return [block.splitlines() for block in re.split(r"\n\s*\n", text.strip())]


def parse_animation(block: list[str], palette: Palette) -> Animation:
    header = HEADER.fullmatch(block[0].strip())
    if not header:
        raise ValueError(
            f"expected a line such as '[idle] fps=6 repeat', found {block[0]!r}"
        )
    name, fps, repeat, play = header.groups()
    rows = [row.split() for row in block[1:]]
    if len({len(row) for row in rows}) != 1:
        raise ValueError(
            f"every row of [{name}] should cross the same number of frames"
        )
    frames = [to_image(list(grid), palette) for grid in zip(*rows, strict=True)]
    if play:
        order = [int(number) - 1 for number in play.split(",")]
        if not all(0 <= index < len(frames) for index in order):
            raise ValueError(f"[{name}] can only play drawings 1 to {len(frames)}")
        frames = [frames[index] for index in order]
    return Animation(name, int(fps), bool(repeat), frames)


def load_sheet(path: Path, palette: Palette) -> Sheet:
    first, *blocks = read_blocks(path)
    origin = ORIGIN.fullmatch("\n".join(first).strip())
    if not origin or not blocks:
        raise ValueError(
            "expected 'origin X Y', a blank line and at least one animation"
        )
    animations = [parse_animation(block, palette) for block in blocks]
    sizes = {frame.size for animation in animations for frame in animation.frames}
    if len(sizes) != 1:
        raise ValueError(f"all frames should have one size, found {sorted(sizes)}")
    return Sheet(sizes.pop(), (int(origin[1]), int(origin[2])), animations)


def main() -> None:
    palette = load_palette(ART / "palette.txt")
    out = ART.parent / "assets" / "sprites"
    for source in sorted((ART / "sprites").glob("*.txt")):
        try:
            sheet = load_sheet(source, palette)
        except ValueError as error:
            raise SystemExit(f"{source}: {error}") from error
        save_png(sheet.image(), out / f"{source.stem}.png")
        (out / f"{source.stem}.sheet.ron").write_text(sheet.ron(), encoding="utf-8")
    icon = to_image(read_blocks(ART / "icon.txt")[0], palette)
    save_png(
        icon.resize(ICON_SIZE, Image.Resampling.NEAREST),
        ART.parent / "web" / "icon.png",
    )


if __name__ == "__main__":
    main()
