"""Watch memory while the whole game plays 70 minutes and 1,000 doors: `soak.py`."""

import subprocess
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from measure import INKHOP, room

LAPS = 1400
# A lap inks over the pit, stomps or jumps the walker, and leaves on the right.
LAP = "right:30 right+ink:60 right+jump:30 right:60 "
ROWS = ["." * 20] * 10 + ["S.......o..........."] + ["######...###########"] * 4
THEMES = ["Meadow", "Sketches", "Town", "Torn"]


def resident_megabytes(process: int) -> float:
    pages = Path(f"/proc/{process}/statm").read_text().split()[1]
    return int(pages) * 4096 / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for theme, onward in zip(THEMES, THEMES[1:] + THEMES):
            entities = f'Walker(at: (15, 10)), Edge(side: Right, to: "{onward}")'
            text = room(ROWS, entities).replace("tiles:", f"theme: {theme}, tiles:")
            Path(folder, f"{theme}.ron").write_text(text)
        first, script = Path(folder, "Meadow.ron"), LAP * LAPS
        trace = subprocess.check_output(
            [INKHOP, "trace", first, "--input", script], text=True
        )
        rooms = [line.split('"room":')[1].split(",")[0] for line in trace.splitlines()]
        doors = sum(here != there for here, there in pairwise(rooms))
        print(f"{len(rooms)} ticks, {doors} doors", flush=True)

        game = subprocess.Popen(
            [INKHOP, "bench", first, "--frames", script, "--ticks-a-frame", "6"]
        )
        samples = []
        while game.poll() is None:
            samples.append(resident_megabytes(game.pid))
            time.sleep(1)
    tenth = len(samples) // 10
    peaks = [round(max(samples[at * tenth : (at + 1) * tenth])) for at in range(10)]
    print("peak MB in each tenth:", peaks)


if __name__ == "__main__":
    main()
