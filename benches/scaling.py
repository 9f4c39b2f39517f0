"""Time each command on a room of ten panels, and on ones ten and sixty times that: `scaling.py`."""

import json
import random
import tempfile
from pathlib import Path

import rooms
from measure import Result, room, run, tiled_map

# Columns, rows and entities. The last is at the size limit.
SIZES = [(65, 65, 66), (205, 205, 660), (512, 512, 4095)]


def best_of_three(*arguments: str | Path) -> Result:
    results = [run(*arguments) for _ in range(3)]
    assert results[0].status == 0, results[0].output
    return min(results, key=lambda result: result.seconds)


def measure(folder: Path, width: int, height: int, count: int) -> dict[str, str]:
    rng = random.Random(11)
    grid = rooms.shelves(rng, width, height)
    file, tiled = folder / "a.ron", folder / "a.tmx"
    entities = ",".join(rooms.crowd(rng, grid, count))
    file.write_text(room(["".join(row) for row in grid], entities))
    numbers = ",".join(str(int(tile == "#")) for row in grid for tile in row)
    tiled.write_text(tiled_map(width, height, numbers))

    script = "right:30 left+jump:20 " * count
    results = {
        "check": best_of_three("check", file),
        "trace": best_of_three("trace", file, "--input", script),
        "import": best_of_three("import", tiled, "--out", folder / "out", "--force"),
        "share": best_of_three("share", file),
    }
    row = {
        name: f"{each.seconds * 1e3:.0f} ms, {each.megabytes:.0f} MB"
        for name, each in results.items()
    }
    edit = best_of_three("bench", file, "--fill")
    for name, milliseconds in json.loads(edit.output).items():
        row[name.removesuffix("_ms")] = (
            f"{milliseconds:.1f} ms, {edit.megabytes:.0f} MB"
        )
    return row


if __name__ == "__main__":
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            print(size, measure(Path(folder), *size))
