// The game acts on a press, but a browser counts a touch as consent only once the finger lifts.

let isPressed = false;
/** @type {(() => void)[]} */
const waiting = [];

/** @param {() => void} job */
export function whenReleased(job) {
  if (isPressed) waiting.push(job);
  else job();
}

// Only presses on the game, since the release of one that opens a context menu never arrives.
document.getElementById("game")?.addEventListener("pointerdown", () => (isPressed = true));
for (const end of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(end, () => {
    isPressed = false;
    for (const job of waiting.splice(0)) job();
  });
}
