"""Turn text pixel grids into images: one character is one pixel, and '.' is clear."""

from pathlib import Path

from PIL import Image

Colour = tuple[int, int, int, int]
Palette = dict[str, Colour]

CLEAR: Colour = (0, 0, 0, 0)


def load_palette(*paths: str | Path) -> Palette:
    """Read lines such as `k #221d3a` or `k #221d3a80`. A later file overrides an earlier one."""
    palette = {".": CLEAR}
    for path in paths:
        for line in Path(path).read_text(encoding="utf-8").splitlines():
            if line.strip() and not line.startswith("#"):
                letter, code = line.split()[:2]
                red, green, blue, alpha = bytes.fromhex(code[1:].ljust(8, "f"))
                palette[letter] = (red, green, blue, alpha)
    return palette


def to_image(rows: list[str], palette: Palette) -> Image.Image:
    """Paint a grid, whose rows must be equally long, as an RGBA image."""
    for row in rows:
        if len(row) != len(rows[0]):
            raise ValueError(f"row {row!r} should be {len(rows[0])} pixels wide")
        if unknown := set(row) - set(palette):
            raise ValueError(f"row {row!r} uses {sorted(unknown)}, not in the palette")
    data = bytes(channel for row in rows for cell in row for channel in palette[cell])
    return Image.frombytes("RGBA", (len(rows[0]), len(rows)), data)
