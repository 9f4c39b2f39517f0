"""Turn text pixel grids into PNG files: one character is one pixel, and '.' is clear."""

from io import BytesIO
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


def save_png(image: Image.Image, path: str | Path) -> None:
    """Write the image losslessly as an indexed PNG, at the bit depth that packs smallest."""
    data = image.convert("RGBA").tobytes()
    pixels = [
        data[i : i + 4] if data[i + 3] else bytes(CLEAR) for i in range(0, len(data), 4)
    ]
    # See-through colours go first, because the transparency table may stop after the last of them.
    colours = sorted(set(pixels), key=lambda colour: (colour[3], colour))
    if len(colours) > 256:
        raise ValueError(
            f"{path} has {len(colours)} colours, and an indexed PNG holds 256"
        )
    index = {colour: number for number, colour in enumerate(colours)}
    indexed = Image.frombytes("P", image.size, bytes(index[pixel] for pixel in pixels))
    indexed.putpalette(b"".join(colour[:3] for colour in colours))
    if alphas := bytes(colour[3] for colour in colours if colour[3] < 255):
        indexed.info["transparency"] = alphas

    def encode(**options: int) -> bytes:
        buffer = BytesIO()
        indexed.save(buffer, "PNG", optimize=True, **options)
        return buffer.getvalue()

    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(min(encode(), encode(bits=8), key=len))
