// Making a room and sending it to a friend.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readFileSync } from "node:fs";
import { PHONE, Picture, ROOT, frames, reaches, withPage } from "./browser.mjs";

/** The editor's page at twice its size. */
const DESK = { viewport: { width: 1280, height: 720 }, permissions: ["clipboard-read", "clipboard-write"] };

const CODE = readFileSync(`${ROOT}/tests/released/0.1.0/code.txt`, "utf8").trim();

/**
 * @param {import("playwright-core").Page} page
 * @param {string[]} keys
 */
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key).then(() => frames(page));
}

/**
 * @param {import("playwright-core").Page} page
 * @param {[number, number][]} tiles
 * @param {"left" | "right"} button
 */
async function drag(page, tiles, button = "left") {
  for (const [index, [column, row]] of tiles.entries()) {
    await page.mouse.move(2 * (6 + 16 * column + 8), 2 * (24 + 16 * row + 8));
    await frames(page, 2);
    if (index === 0) await page.mouse.down({ button });
  }
  await page.mouse.up({ button });
}

test("a room is built by pointer, proved, kept through a reload, and won from its link in a new profile", async () => {
  let link = "";
  await withPage(DESK, async (page, url) => {
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto(url);
    await reaches(page, "[data-screen=title]");
    await press(page, "ArrowDown", "Enter", "Enter");
    await reaches(page, "[data-screen=editor][data-proof=beatable]");

    await drag(page, [[0, 9], [6, 9], [6, 11]]);
    await reaches(page, '[data-proof="not found"][data-unsaved=true]');
    await page.reload();
    await reaches(page, "[data-screen=title]");
    await press(page, "ArrowDown", "Enter", "ArrowUp", "ArrowUp", "Enter", "ArrowDown", "Enter");
    await reaches(page, '[data-screen=editor][data-proof="not found"]');
    await drag(page, [[6, 10], [6, 11]], "right");
    await reaches(page, "[data-proof=beatable]");

    await page.mouse.click(2 * (4 + 19 * 20 + 9), 22);
    await reaches(page, "[data-notice^=Copied]");
    link = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${url}#ink1.`) && link.length < 2000, link);
  });

  await withPage({}, async (page, url) => {
    await page.goto(url + new URL(link).hash);
    await reaches(page, "[data-screen=game]");
    await page.keyboard.down("ArrowRight");
    await reaches(page, "[data-screen=won]");

    await page.goto("about:blank");
    await page.goto(url + new URL(link).hash.slice(0, -20));
    await reaches(page, '[data-screen=title][data-notice*="cut off"]');
  });
});

test("a link that the browser will not copy is shown, and the editor's keys work afterwards", () =>
  withPage({ viewport: DESK.viewport }, async (page, url) => {
    await page.addInitScript("delete Navigator.prototype.clipboard");
    await page.goto(url);
    await reaches(page, "[data-screen=title]");
    await press(page, "ArrowDown", "Enter", "Enter");
    await reaches(page, "[data-screen=editor]");
    await press(page, "Control+l");
    await page.waitForSelector("#prompt[open]");
    assert.ok((await page.inputValue("#field")).startsWith(`${url}#ink1.`));
    assert.doesNotMatch((await page.getAttribute("body", "data-notice")) ?? "", /Copied/);
    await press(page, "Escape", "Escape");
    await reaches(page, "[data-screen=editor-menu]");
  }));

test("on a phone, a code is pasted into a field of the page, which can also be cancelled", () =>
  withPage(PHONE, async (page, url) => {
    await page.goto(url);
    await reaches(page, "[data-screen=title]");
    await press(page, "ArrowDown", "Enter", "ArrowDown");
    const openField = async () => {
      const item = (await Picture.of(page)).selectedItem();
      await page.touchscreen.tap(item.x + 4, item.y - 4);
      await page.waitForSelector("#prompt[open]");
      await page.keyboard.insertText(CODE);
    };
    await openField();
    await page.tap("text=Cancel");
    await frames(page);
    assert.equal(await page.getAttribute("body", "data-screen"), "my-rooms");
    await openField();
    await page.tap("text=OK");
    await reaches(page, "[data-screen=game]");
  }));

test("Try again after a failed download still opens the shared room", () =>
  withPage({ faulty: true }, async (page, url) => {
    await page.route("**/*.wasm*", (route) => route.fulfill({ status: 404 }));
    await page.goto(`${url}#${CODE}`);
    await page.waitForSelector("[data-failed]");
    await page.unrouteAll();
    await page.click("#retry");
    await reaches(page, "[data-screen=game]");
  }));

test("random keys, clicks and resizes crash no screen", () =>
  withPage({ viewport: { width: 640, height: 360 } }, async (page, url) => {
    page.on("filechooser", () => {});
    const keys = ["ArrowDown", "ArrowDown", "ArrowUp", "ArrowRight", "Enter", "Enter", "Escape", "Tab", "x", "v", "f"];
    let seed = 7;
    const roll = (/** @type {number} */ sides) => ((seed = (seed * 48271) % 2147483647) >> 4) % sides;
    await page.goto(url);
    await reaches(page, "[data-screen=title]");
    for (let step = 0; step < 160 * Number(process.env.INKHOP_EFFORT ?? 1); step++) {
      const kind = roll(12);
      if (kind === 0) await page.setViewportSize({ width: 80 + roll(600), height: 80 + roll(400) });
      else if (kind < 4) await page.mouse.click(40 + roll(400), 40 + roll(260));
      else await page.keyboard.press(keys[roll(keys.length)]);
      await frames(page, 2);
    }
    assert.equal(await page.getAttribute("body", "data-failed"), null);
  }));
