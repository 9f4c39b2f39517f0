"""Write small indexed PNG files. Pillow filters the rows of one with few colours, which
breaks up the repeats in halftone and line art.
"""

import zlib
from io import BytesIO
from pathlib import Path

from PIL import Image


def chunk(kind: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)


def encode(indices: Image.Image, colours: list[bytes], bits: int) -> bytes:
    data = indices.tobytes("raw", "P" if bits == 8 else f"P;{bits}")
    stride = len(data) // indices.height
    rows = b"".join(
        b"\0" + data[at : at + stride] for at in range(0, len(data), stride)
    )
    size = indices.width.to_bytes(4) + indices.height.to_bytes(4)
    alphas = bytes(colour[3] for colour in colours).rstrip(b"\xff")
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", size + bytes((bits, 3, 0, 0, 0)))
        + chunk(b"PLTE", b"".join(colour[:3] for colour in colours))
        + (chunk(b"tRNS", alphas) if alphas else b"")
        + chunk(b"IDAT", zlib.compress(rows, 9))
        + chunk(b"IEND", b"")
    )


def save_png(image: Image.Image, path: Path) -> None:
    """Write the image losslessly, at the bit depth that packs smallest."""
    data = image.convert("RGBA").tobytes()
    pixels = [
        data[i : i + 4] if data[i + 3] else bytes(4) for i in range(0, len(data), 4)
    ]
    # See-through colours go first, because the transparency table may stop after the last of them.
    colours = sorted(set(pixels), key=lambda colour: (colour[3], colour))
    if len(colours) > 256:
        raise ValueError(
            f"{path} has {len(colours)} colours, and an indexed PNG holds 256"
        )
    index = {colour: number for number, colour in enumerate(colours)}
    indices = Image.frombytes("P", image.size, bytes(index[pixel] for pixel in pixels))
    depths = [bits for bits in (1, 2, 4, 8) if len(colours) <= 2**bits]
    packed = min((encode(indices, colours, bits) for bits in depths), key=len)
    if Image.open(BytesIO(packed)).convert("RGBA").tobytes() != b"".join(pixels):
        raise ValueError(f"{path} would not read back as it was painted")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(packed)
