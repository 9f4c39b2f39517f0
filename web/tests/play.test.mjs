// Playing the bundle that users get.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  COLORS,
  PHONE,
  Picture,
  desktop,
  fingers,
  frames,
  reaches,
  routeThrough,
  throughTheMenus,
  withPage,
} from "./browser.mjs";

const FIRST_ROOM = '[data-room="1-home"]';

/**
 * Hops, while something else runs right, until the hero is through the first door.
 * @param {import("playwright-core").Page} page
 * @param {(down: boolean) => Promise<unknown>} jump
 */
async function hopThroughDoor(page, jump) {
  for (let hop = 0; hop < 60 && (await page.locator(FIRST_ROOM).count()); hop++) {
    await jump(true);
    await Promise.all([page.waitForTimeout(450), frames(page)]);
    await jump(false);
    await Promise.all([page.waitForTimeout(250), frames(page)]);
  }
  assert.match(String(await page.getAttribute("body", "data-room")), /^2-/);
}

test("keys go from the title through a door, with sound, and a reload continues from it", () =>
  withPage({}, async (page, url) => {
    await page.goto(url);
    await reaches(page, "[data-screen=title]");
    await throughTheMenus(page, page);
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
    await page.keyboard.up("ArrowRight");

    await page.reload();
    await reaches(page, "[data-screen=title]");
    await page.keyboard.press("Enter");
    await reaches(page, '[data-screen=game][data-room^="2-"]');
  }));

test("two thumbs go from the title through a door on a phone, upright and on its side", () =>
  withPage(PHONE, async (page, url) => {
    await page.goto(url);
    await reaches(page, "[data-screen=title]");
    const hand = await fingers(page);
    for (let taps = 0; taps < 8 && !(await page.locator("[data-screen=game]").count()); taps++) {
      const item = (await Picture.of(page)).selectedItem();
      await hand.put(0, { x: item.x + 20, y: item.y - 6 });
      await hand.lift(0);
      await frames(page);
    }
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

test("a gamepad works the menus", () =>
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
    await reaches(page, "[data-screen=difficulty][data-device=gamepad]");
    await page.evaluate("Object.assign(buttons[1], { pressed: true, value: 1 })");
    await reaches(page, "[data-screen=title]");
  }));

test("a script ends on the same state hash as on the desktop", () =>
  withPage({}, async (page, url) => {
    const script = routeThrough("blank");
    const last = JSON.parse(String(desktop("trace", "levels/blank", "--input", script).split("\n").at(-1)));
    await page.goto(`${url}?fast&chapter=blank&input=${encodeURIComponent(script)}`);
    await reaches(page, "[data-hash]");
    assert.deepEqual([await page.getAttribute("body", "data-hash"), last.won], [last.hash, true]);
  }));

test("the pencil button stops time while a finger draws", () =>
  withPage(PHONE, async (page, url) => {
    await page.goto(`${url}#${desktop("share", "tests/parts/ink.ron")}`);
    await reaches(page, "[data-screen=game]");
    const hand = await fingers(page);
    /** @param {import("./browser.mjs").Point[]} points */
    const touch = async (...points) => {
      for (const point of points) await hand.put(0, point).then(() => frames(page));
      await hand.lift(0);
    };
    await touch({ x: 200, y: 630 });
    await touch({ x: 152, y: 28 });
    const inkInTheSky = async () =>
      (await Picture.of(page)).find(COLORS.ink).filter(({ x, y }) => x > 50 && x < 120 && y > 320 && y < 340).length;
    assert.equal(await inkInTheSky(), 0);
    await touch({ x: 40, y: 330 }, { x: 80, y: 330 }, { x: 120, y: 330 });
    assert.ok((await inkInTheSky()) > 100);
  }));
