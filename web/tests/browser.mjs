// Real Chromium on the real `dist/`, served from a sub-path.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { serve } from "../serve.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Frame} Frame */
/** @typedef {{ x: number, y: number }} Point */

const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--autoplay-policy=document-user-activation-required",
];

/**
 * Runs `use` on a fresh profile, and fails on a console error or a request to another host.
 * @param {import("playwright-core").BrowserContextOptions & { flags?: string[], faulty?: boolean }} options
 * @param {(page: Page, url: string) => Promise<void>} use
 */
export async function withPage({ flags = [], faulty = false, ...options }, use) {
  await using host = await serve(0, "/some/sub-path/");
  const { url } = host;
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  await using browser = await chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
  const page = await browser.newPage({ viewport: { width: 960, height: 540 }, ...options });
  page.setDefaultTimeout(Number(process.env.TIMEOUT_MS ?? 120_000));
  /** @type {string[]} */
  const faults = [];
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  await use(page, url);
  if (!faulty) assert.deepEqual(faults, []);
}

/**
 * Waits for the game to report a state, and fails at once with the page's message if it shows one.
 * @param {Page | Frame} page
 * @param {string} selector such as `[data-screen=title]`
 */
export async function reaches(page, selector) {
  await page.waitForSelector(`${selector}, [data-failed]`, { state: "attached" });
  assert.deepEqual(await page.locator("[data-failed] :is(#message, #cause)").allTextContents(), []);
}

/**
 * Lets the game draw some frames.
 * @param {Page | Frame} page
 */
export const frames = (page, count = 4) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/**
 * Opens the game and starts a run from the title.
 * @param {Page} page
 * @param {string} url
 */
export async function startGame(page, url) {
  await page.goto(url);
  await reaches(page, "[data-screen=title]");
  await throughTheMenus(page, page);
}

/**
 * New game, the first difficulty, and no story.
 * @param {Page} page
 * @param {Page | Frame} game
 */
export async function throughTheMenus(page, game) {
  for (const [key, screen] of [["Enter", "difficulty"], ["Space", "story"], ["Escape", "game"]]) {
    await page.keyboard.press(key);
    await reaches(game, `[data-screen=${screen}]`);
  }
}

export const ROOT = `${import.meta.dirname}/../..`;

/**
 * Runs the desktop game's command, which `INKHOP` names if it is not the debug build.
 * @param {string[]} args
 */
export const desktop = (...args) =>
  execFileSync(process.env.INKHOP ?? `${ROOT}/target/debug/inkhop`, args, { cwd: ROOT, maxBuffer: 1e8 }).toString().trim();

/**
 * The script of the stored route through a chapter.
 * @param {string} chapter
 */
export function routeThrough(chapter) {
  const [, input] = readFileSync(`${ROOT}/tests/routes/${chapter}/chapter.ron`, "utf8").split("input:");
  return Array.from(input.matchAll(/"(.*)"/g), ([, line]) => line).join(" ");
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const COLORS = { paper: "f6ecd4", ink: "221d3a", yellow: "fbd45c", white: "fffdf5", grass: "5fae55" };

/** A screenshot in the device's own pixels. */
export class Picture {
  /** @param {Page} page */
  static async of(page) {
    await frames(page);
    return new Picture(PNG.sync.read(await page.screenshot()));
  }

  /** @param {PNG} png */
  constructor(png) {
    this.png = png;
  }

  /** @type {(x: number, y: number) => string} */
  at(x, y) {
    const start = 4 * (y * this.png.width + x);
    return this.png.data.toString("hex", start, start + 3);
  }

  /** @param {string} color */
  find(color) {
    /** @type {Point[]} */
    const points = [];
    for (let y = 0; y < this.png.height; y++) {
      for (let x = 0; x < this.png.width; x++) if (this.at(x, y) === color) points.push({ x, y });
    }
    return points;
  }

  /** The bottom left corner of the highlighted item, which is the lowest square corner of yellow. */
  selectedItem() {
    /** @type {(x: number, y: number) => boolean} */
    const isYellow = (x, y) => this.at(x, y) === COLORS.yellow;
    const steps = Array.from({ length: 12 }, (_, step) => step);
    const isCorner = (/** @type {Point} */ { x, y }) =>
      steps.every((step) => isYellow(x, y - step) && isYellow(x + 3 * step, y) && !isYellow(x - 1, y - step));
    // The Jump button, at the right, is yellow too.
    const inMenu = this.find(COLORS.yellow).filter(({ x }) => x < 0.75 * this.png.width);
    return /** @type {Point} */ (inMenu.findLast(isCorner));
  }
}

/**
 * Fingers on a touch screen, each with a name.
 * @param {Page} page
 */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd", points: [number, Point][]) => Promise<unknown>} */
  const send = (type, points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([id, at]) => ({ id, ...at })) });
  return {
    /** @type {(id: number, at: Point) => Promise<unknown>} */
    put(id, at) {
      const type = down.has(id) ? "touchMove" : "touchStart";
      return send(type, [...down.set(id, at)]);
    },
    /** @param {number} id */
    lift(id) {
      const at = /** @type {Point} */ (down.get(id));
      down.delete(id);
      return send("touchEnd", [[id, at]]);
    },
  };
}
