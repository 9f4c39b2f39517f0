"""Run the game's commands, and take their time and memory. INKHOP names the binary."""

import os
import resource
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

INKHOP = Path(os.environ.get("INKHOP", "target/release/inkhop")).resolve()


@dataclass
class Result:
    status: int
    seconds: float
    megabytes: float
    output: str


def run(*arguments: str | Path, cap_megabytes: int = 0, cap_seconds: int = 0) -> Result:
    def cap() -> None:
        if cap_megabytes:
            resource.setrlimit(resource.RLIMIT_DATA, (cap_megabytes << 20,) * 2)
        if cap_seconds:
            resource.setrlimit(resource.RLIMIT_CPU, (cap_seconds,) * 2)

    # A child that is forked from here starts with this process's peak memory, so GNU time takes it.
    with tempfile.NamedTemporaryFile("r") as peak:
        began = time.perf_counter()
        done = subprocess.run(
            ["time", "-qf", "%M", "-o", peak.name, INKHOP, *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            preexec_fn=cap,
            check=False,
        )
        seconds = time.perf_counter() - began
        output = done.stdout[-1000:].decode(errors="replace")
        return Result(done.returncode, seconds, int(peak.read()) / 1000, output)


def room(rows: list[str], entities: str = "") -> str:
    picture = "\n".join(rows)
    return f'Room(version: 1, tiles: r"\n{picture}\n", entities: [{entities}])\n'


def tiled_map(width: int, height: int, data: str, encoding: str = '"csv"') -> str:
    size = f'width="{width}" height="{height}"'
    tile = 'tilewidth="16" tileheight="16"'
    return (
        f'<map version="1.10" orientation="orthogonal" {size} {tile}>'
        f'<tileset firstgid="1" name="t" {tile} tilecount="1" columns="1">'
        '<image source="t.png" width="16" height="16"/></tileset>'
        f'<layer id="1" name="Ground" {size}><data encoding={encoding}>{data}</data></layer></map>'
    )
