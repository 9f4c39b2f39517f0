"""Time the real window from outside, by the pixels of a virtual screen: `window.py`."""

import mmap
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from measure import INKHOP

WIDTH, HEIGHT = 1280, 720
YELLOW, RED = bytes.fromhex("5cd4fb"), bytes.fromhex("4b47e2")
# Rows of the screen: one through the title's first item, and one through the hearts.
ITEM_ROW, HEARTS_ROW = 400, 20


class Screen:
    def __init__(self, folder: Path, display: str) -> None:
        with (folder / "Xvfb_screen0").open("rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.environment = os.environ | {"DISPLAY": display, "INKHOP_HOME": str(folder)}

    def shows(self, color: bytes, row: int, columns: int = WIDTH) -> bool:
        start = len(self.pixels) - (HEIGHT - row) * WIDTH * 4
        return self.pixels.find(color, start, start + columns * 4) >= 0

    def milliseconds_until(
        self, wanted: bool, color: bytes, row: int, columns: int = WIDTH
    ) -> int:
        began = time.perf_counter()
        while self.shows(color, row, columns) != wanted:
            assert time.perf_counter() - began < 30, "it never showed"
            time.sleep(0.002)
        return round((time.perf_counter() - began) * 1e3)

    def xdotool(self, arguments: str) -> None:
        subprocess.run(
            ["xdotool", *arguments.split()], env=self.environment, check=True
        )

    @contextmanager
    def game(self, *arguments: str) -> Iterator[None]:
        with subprocess.Popen(
            [INKHOP, *arguments], env=self.environment, stderr=subprocess.DEVNULL
        ) as game:
            try:
                yield
            finally:
                game.kill()
        time.sleep(0.5)


def measure(screen: Screen) -> None:
    starts = []
    for _ in range(5):
        with screen.game():
            starts.append(screen.milliseconds_until(True, YELLOW, ITEM_ROW))
    print("start to the title, ms:", starts)

    switches: dict[bool, list[int]] = {True: [], False: []}
    with screen.game("edit"):
        screen.xdotool(
            "search --sync --onlyvisible --name Inkhop windowfocus --sync sleep 3"
        )
        for plays in [True, False] * 8:
            screen.xdotool("keydown --delay 0 Return")
            switches[plays].append(
                screen.milliseconds_until(plays, RED, HEARTS_ROW, 70)
            )
            screen.xdotool("keyup Return sleep 1")
    print("editor to play, ms:", switches[True])
    print("play to editor, ms:", switches[False])


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        options = (
            f"-displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -nolisten tcp -noreset -fbdir"
        )
        with subprocess.Popen(
            ["Xvfb", *options.split(), folder], stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stdout
                measure(Screen(Path(folder), f":{server.stdout.readline().strip()}"))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
