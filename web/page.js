// The page round the game: the download, failures, and what browsers ask of sound and keys.

import { files, storage } from "./files.js";
import { text } from "./text.js";

const body = document.body;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = element("game");

/**
 * Replaces the game with a message. The first failure is the cause of any that follow.
 * @param {string} message
 * @param {unknown} [cause]
 */
function fail(message, cause = "") {
  if ("failed" in body.dataset) return;
  body.dataset.failed = "";
  element("message").textContent = message;
  element("cause").textContent = String(cause);
}

/** @param {unknown} cause */
function crash(cause) {
  // Asked only now, since a context of its own would delay every start by a tenth of a second.
  if (document.createElement("canvas").getContext("webgl2")) fail("Inkhop hit a fault and had to stop.", cause);
  else fail("Inkhop needs WebGL2, which this browser lacks or has turned off.");
}

/** What `src/web.rs` calls. */
const inkhop = {
  /** @type {(name: string, value: string) => void} */
  report: (name, value) => {
    body.dataset[name] = value;
  },
  fail,
  crash,
  fragment: () => location.hash.slice(1).replace(/%(20|0A|0D)/gi, "") || undefined,
  address: () => location.origin + location.pathname,
  ...storage,
  ...files,
  ...text,
  /** @param {string} name */
  parameter: (name) => new URLSearchParams(location.search).get(name) ?? undefined,
};

/** The game makes its AudioContext before any gesture, so it starts out suspended. */
function resumeSoundOnGestures() {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"]) {
        addEventListener(gesture, () => void this.resume(), { capture: true });
      }
      this.addEventListener("statechange", () => inkhop.report("sound", this.state));
    }
  };
}

function keepInputInTheGame() {
  const scrolling = /^(Arrow|Page|Space$|Home$|End$)/;
  canvas.addEventListener("keydown", (event) => {
    const isEditors = body.dataset.screen === "editor" && (event.code === "Tab" || /^[slyz]$/i.test(event.key));
    if (isEditors || (scrolling.test(event.code) && !event.altKey && !event.metaKey)) event.preventDefault();
  });
  canvas.addEventListener("wheel", (event) => body.dataset.screen === "editor" && event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Or the tap would go on to click whatever it has just opened.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  for (const moment of ["focus", "pointerdown"]) {
    addEventListener(moment, () => canvas.focus({ preventScroll: true }));
  }
}

function offerFullscreen() {
  const button = element("fullscreen");
  button.hidden = !document.fullscreenEnabled;
  // The canvas must keep the focus, or the game would pause.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => {
    if (document.fullscreenElement) void document.exitFullscreen();
    else void document.documentElement.requestFullscreen();
  });
}

/**
 * Compiles the game as it arrives. Its size is known from the build, since a host that compresses
 * reports another, and its type is set here, since some hosts do not know it.
 * @param {string} url
 */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.statusText}`);
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  progress.max = Number(body.dataset.bytes);
  const counted = response.body.pipeThrough(
    new TransformStream({
      transform(chunk, next) {
        progress.value += chunk.length;
        next.enqueue(chunk);
      },
    }),
  );
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(counted, { headers }));
}

async function start() {
  // The files belong together, so a cache must not mix those of two builds.
  const build = `?${body.dataset.build}`;
  const game = Promise.all([import(`./inkhop.js${build}`), download(`inkhop_bg.wasm${build}`)]);
  const downloaded = game.catch((cause) => fail("Inkhop could not be downloaded.", cause));

  canvas.addEventListener("webglcontextlost", () => {
    fail("The browser took the graphics away from Inkhop.");
  });
  Object.assign(window, { inkhop });
  resumeSoundOnGestures();
  keepInputInTheGame();
  offerFullscreen();

  const [glue, module] = (await downloaded) ?? [];
  await glue?.default({ module_or_path: module });
  canvas.focus({ preventScroll: true });
}

addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) crash(event.error);
});
addEventListener("beforeunload", (event) => body.dataset.unsaved === "true" && event.preventDefault());
// A link that is pasted over another changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());
element("retry").addEventListener("click", () => location.reload());
start().catch(crash);
