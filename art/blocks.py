"""Lay out blocks.png, the 16 x 16 tiles that all themes share."""

from drawings import Grid, atlas, load_drawings, overlay, turn

TILE = 16
UP, RIGHT, DOWN, LEFT = range(4)


def edged(sides: int, parts: list[Grid]) -> Grid:
    """Draw an edge on each side whose bit is set, counting clockwise from the top."""
    tile, *layers = parts
    for layer in layers:
        for side in (LEFT, RIGHT, DOWN, UP):
            if sides >> side & 1:
                tile = overlay(tile, turn(layer, side))
    return tile


def blocks() -> Grid:
    art = load_drawings("blocks.txt")
    spikes = [turn(art["spikes"][0], way) for way in (UP, DOWN, LEFT, RIGHT)]
    gates = [edged(sides, art["gate"]) for sides in range(1, 16)]
    return atlas(
        [
            art["platform"] + spikes,
            [["." * TILE] * TILE, *gates],
            art["crumbling"] + art["stone-lock"] + art["switched"] + art["ice"],
            art["bricks"],
            [edged(sides, art["wax"]) for sides in range(16)],
        ]
    )
