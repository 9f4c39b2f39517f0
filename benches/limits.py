"""Give each command input past a limit, under a cap on memory and time: `limits.py`."""

import base64
import json
import sys
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from measure import room, run, tiled_map

CAP_MEGABYTES, CAP_SECONDS = 256, 2
MIB = 1 << 20
FLOOR = ["S..G", "####"]


def cases(folder: Path) -> Iterator[tuple[str, list[str | Path]]]:
    def file(name: str, text: str) -> Path:
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return path

    def huge(name: str) -> Path:
        with (folder / name).open("wb") as sparse:
            sparse.truncate(4096 * MIB)
        return folder / name

    def imported(path: Path) -> list[str | Path]:
        return ["import", path, "--out", folder / "out"]

    small = file("small.ron", room(FLOOR))
    yield "513 columns", ["check", file("a.ron", room(["S" + "." * 512]))]
    yield "a million rows", ["check", file("a.ron", room(["."] * 1_000_000))]
    yield (
        "4,097 entities",
        ["check", file("a.ron", room(FLOOR, "Key(at: (1, 0))," * 4095))],
    )
    yield (
        "250,000 entities",
        ["check", file("a.ron", room(FLOOR, "Key(at:(1,0))," * 250_000))],
    )
    yield "262,144 carrots", ["check", file("a.ron", room(["o" * 512] * 512))]
    yield "a room of 4 GiB", ["check", huge("huge.ron")]
    for number in range(257):
        file(f"many/{number}.ron", room(FLOOR))
    yield (
        "257 rooms",
        ["check", file("many/chapter.ron", 'Chapter(version: 1, start: "0")').parent],
    )

    data = (
        base64.urlsafe_b64encode(zlib.compress(bytes(90 * MIB), 9)).decode().rstrip("=")
    )
    yield "a code of 90 MiB unpacked", ["play", f"ink1.{len(data)}.{data}"]
    yield "a Tiled map of 4 GiB", imported(huge("huge.tmx"))
    yield "an LDtk project of 4 GiB", imported(huge("huge.ldtk"))
    yield (
        "a map of 10^10 tiles",
        imported(file("a.tmx", tiled_map(100_000, 100_000, "1"))),
    )
    bomb = base64.b64encode(zlib.compress(bytes(1024 * MIB))).decode()
    packed = tiled_map(4, 4, bomb, '"base64" compression="zlib"')
    yield "a layer of 1 GiB unpacked", imported(file("a.tmx", packed))
    level = {"identifier": "a", "worldX": 0, "worldY": 0, "layerInstances": []}
    project = {
        "defs": {"layers": []},
        "worldLayout": "Free",
        "levels": [level] * 100_000,
    }
    yield "100,000 LDtk levels", imported(file("a.ldtk", json.dumps(project)))

    yield "a script of 4 hours and a tick", ["trace", small, "--input", "wait:864001"]
    assert run("solve", small, "--out", folder / "run.ron").status == 0
    replay = (folder / "run.ron").read_text()
    steps = '"left:1 right:1",' * 2_000_000
    long = file("long.ron", replay.replace("input: [", f"input: [{steps}"))
    yield "a replay of 18 hours", ["replay", long, "--verify"]
    yield "a replay of 4 GiB", ["replay", huge("huge-run.ron"), "--verify"]


def main() -> None:
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        for name, arguments in cases(Path(folder)):
            result = run(
                *arguments, cap_megabytes=CAP_MEGABYTES, cap_seconds=CAP_SECONDS
            )
            is_refused = result.status == 1 and "limit" in result.output
            failures += not is_refused
            verdict = (
                "refused"
                if is_refused
                else f"FAILED ({result.status}): {result.output[-200:]}"
            )
            print(
                f"{name:32} {result.seconds:5.2f} s {result.megabytes:4.0f} MB  {verdict}"
            )
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
