"""Time the real window from outside, by the pixels of a virtual screen: `window.py`."""

import mmap
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import rooms
from measure import INKHOP

WIDTH, HEIGHT = 1280, 720
YELLOW, RED = bytes.fromhex("5cd4fb"), bytes.fromhex("4b47e2")
# Rows of the screen: through the title's first item, the hearts, and the editor's sky.
ITEM_ROW, HEARTS_ROW, SKY_ROW = 375, 20, 136


def milliseconds_until(done: Callable[[], bool], began: float) -> int:
    while not done():
        assert time.perf_counter() - began < 30, "it never showed"
        time.sleep(0.002)
    return round((time.perf_counter() - began) * 1e3)


class Screen:
    def __init__(self, folder: Path, display: str) -> None:
        with (folder / "Xvfb_screen0").open("rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.environment = os.environ | {"DISPLAY": display, "INKHOP_HOME": str(folder)}

    def pixel(self, x: int, y: int) -> bytes:
        start = len(self.pixels) - ((HEIGHT - y) * WIDTH - x) * 4
        return self.pixels[start : start + 3]

    def xdotool(self, arguments: str) -> None:
        subprocess.run(
            ["xdotool", *arguments.split()], env=self.environment, check=True
        )

    def shows(self, color: bytes, row: int, columns: range) -> bool:
        return any(self.pixel(x, row) == color for x in columns)

    def answer(self, action: str, watched: Callable[[], object]) -> int:
        """Milliseconds from before xdotool starts until what is watched has changed."""
        before, began = watched(), time.perf_counter()
        self.xdotool(action)
        return milliseconds_until(lambda: watched() != before, began)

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


def measure(screen: Screen, folder: Path) -> None:
    title = partial(screen.shows, YELLOW, ITEM_ROW, range(600, 900, 8))
    starts = []
    for _ in range(5):
        began = time.perf_counter()
        with screen.game():
            starts.append(milliseconds_until(title, began))
    print("start to the title, ms:", starts)

    hearts = partial(screen.shows, RED, HEARTS_ROW, range(30, 70))
    for kind in ["panel", "full"]:
        file = folder / f"{kind}.ron"
        file.write_bytes(
            subprocess.check_output([sys.executable, rooms.__file__, kind, "7"])
        )
        paints, switches = [], []
        with screen.game("edit", str(file)):
            screen.xdotool(
                "search --sync --onlyvisible --name Inkhop windowfocus --sync sleep 3"
            )
            for x in range(340, 660, 64):
                screen.xdotool(f"mousemove {x} {SKY_ROW} sleep 1")
                paints.append(
                    screen.answer("mousedown 1", partial(screen.pixel, x, SKY_ROW))
                )
                screen.xdotool("mouseup 1")
            for _ in range(10):
                screen.xdotool("keyup Return sleep 1")
                switches.append(screen.answer("keydown --delay 0 Return", hearts))
            screen.xdotool("keyup Return")
        print(
            f"{kind}: paint {paints}, play {switches[::2]}, return {switches[1::2]} ms"
        )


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
                measure(
                    Screen(Path(folder), f":{server.stdout.readline().strip()}"),
                    Path(folder),
                )
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
