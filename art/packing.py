"""Shrink an indexed PNG further. Pillow filters the rows of one with few colours, which
breaks up the repeats in halftone and line art.
"""

import zlib
from pathlib import Path

from PIL import Image


def chunk(kind: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)


def encode(image: Image.Image, bits: int) -> bytes:
    data = image.tobytes("raw", "P" if bits == 8 else f"P;{bits}")
    stride = len(data) // image.height
    rows = b"".join(
        b"\0" + data[at : at + stride] for at in range(0, len(data), stride)
    )
    header = (
        image.width.to_bytes(4) + image.height.to_bytes(4) + bytes((bits, 3, 0, 0, 0))
    )
    # Pillow reads a table with a single clear colour as that colour's index.
    alphas = image.info.get("transparency", b"")
    if isinstance(alphas, int):
        alphas = b"\xff" * alphas + b"\0"
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", header)
        + chunk(
            b"PLTE", bytes(image.getpalette() or ())[: 3 * (max(image.tobytes()) + 1)]
        )
        + (chunk(b"tRNS", alphas) if alphas else b"")
        + chunk(b"IDAT", zlib.compress(rows, 9))
        + chunk(b"IEND", b"")
    )


def repack(path: Path) -> None:
    with Image.open(path) as image:
        highest = max(image.tobytes())
        tries = [encode(image, bits) for bits in (1, 2, 4, 8) if highest < 2**bits]
    path.write_bytes(min(path.read_bytes(), *tries, key=len))
