// Playing the bundle that users get.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { COLORS, PHONE, Picture, fingers, frames, reaches, withPage } from "./browser.mjs";

const FIRST_ROOM = '[data-room="1-home"]';
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Hops, while something else runs right, until the hero is through the first door.
 * @param {import("playwright-core").Page} page
 * @param {(down: boolean) => Promise<unknown>} jump
 */
async function hopThroughDoor(page, jump) {
  for (let hop = 0; hop < 60 && (await page.locator(FIRST_ROOM).count()); hop++) {
    await jump(true);
    await page.waitForTimeout(450);
    await jump(false);
    await page.waitForTimeout(250);
  }
  assert.match(String(await page.getAttribute("body", "data-room")), /^2-/);
}

test("keys go from the title through a door, with sound from the first press", () =>
  withPage({}, async (page, url) => {
    await page.goto(url);
    await reaches(page, "[data-screen=title]");
    await page.keyboard.press("Enter");
    await reaches(page, `${FIRST_ROOM}[data-sound=running]`);

    // At twice the page's size, every pixel of it is a flat square of four.
    const picture = await Picture.of(page);
    assert.deepEqual([picture.at(20, 4), picture.at(480, 33)], [COLORS.paper, COLORS.ink]);
    assert.ok(picture.find(COLORS.grass).length > 2000);
    for (let y = 0; y < 540; y += 2) {
      for (let x = 0; x < 900; x += 2) assert.equal(picture.at(x, y), picture.at(x + 1, y + 1));
    }

    await page.keyboard.down("ArrowRight");
    await hopThroughDoor(page, (down) => page.keyboard[down ? "down" : "up"]("Space"));
  }));

test("two thumbs go from the title through a door on a phone, upright and on its side", () =>
  withPage(PHONE, async (page, url) => {
    await page.goto(url);
    await reaches(page, "[data-screen=title]");
    const hand = await fingers(page);
    const play = (await Picture.of(page)).selectedItem();
    await hand.put(0, { x: play.x + 20, y: play.y - 10 });
    await hand.lift(0);
    await reaches(page, `${FIRST_ROOM}[data-device=touch][data-sound=running]`);

    for (const viewport of [{ width: 640, height: 360 }, PHONE.viewport]) {
      await page.setViewportSize(viewport);
      await frames(page, 10);
      const picture = await Picture.of(page);
      assert.ok(picture.find(COLORS.grass).length > 300, "the room is in sight");
      assert.notEqual(picture.at(viewport.width - 46, viewport.height - 96), COLORS.paper, "so is Jump");
    }

    await hand.put(0, { x: 135, y: 544 });
    await hopThroughDoor(page, (down) => (down ? hand.put(1, { x: 308, y: 544 }) : hand.lift(1)));
    await hand.lift(0);

    await page.keyboard.press("KeyQ");
    await reaches(page, "[data-device=keyboard]");
    assert.equal((await Picture.of(page)).at(308, 570), COLORS.paper, "a key hides the controls");
  }));

test("a gamepad starts the game and pauses it", () =>
  withPage({}, async (page, url) => {
    await page.addInitScript(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
      const pad = { id: "pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
      Object.assign(window, { buttons });
      Object.assign(navigator, { getGamepads: () => [pad] });
    });
    await page.goto(url);
    await reaches(page, "[data-screen=title]");
    await frames(page);
    await page.evaluate("Object.assign(buttons[0], { pressed: true, value: 1 })");
    await reaches(page, "[data-screen=game][data-device=gamepad]");
    await page.evaluate("Object.assign(buttons[9], { pressed: true, value: 1 })");
    await reaches(page, "[data-screen=paused]");
  }));

test("a script ends on the same state hash as on the desktop", () =>
  withPage({}, async (page, url) => {
    const script = readFileSync(`${ROOT}/tests/scripts/meadow.txt`, "utf8");
    const desktop = process.env.INKHOP ?? `${ROOT}/target/debug/inkhop`;
    const trace = execFileSync(desktop, ["trace", `${ROOT}/levels/meadow`, "--input", script], { maxBuffer: 1e8 });
    const last = JSON.parse(String(trace.toString().trim().split("\n").at(-1)));
    await page.goto(`${url}?fast&input=${encodeURIComponent(script)}`);
    await reaches(page, "[data-hash]");
    assert.deepEqual([await page.getAttribute("body", "data-hash"), last.won], [last.hash, true]);
  }));
