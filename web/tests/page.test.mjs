// The page round the game: frames, screens, tabs and failures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Picture, fingers, frames, reaches, startGame, throughTheMenus, withPage } from "./browser.mjs";

for (const ratio of [1, 1.25, 2, 3]) {
  const flags = [`--force-device-scale-factor=${ratio}`];
  const viewport = { width: 520, height: 300 };
  test(`the mouse and a finger land on the right pixel at a pixel ratio of ${ratio}`, () =>
    withPage({ flags, viewport, deviceScaleFactor: ratio, hasTouch: true }, async (page, url) => {
      await startGame(page, url);
      const size = await page.evaluate(() => document.querySelector("canvas")?.width);
      assert.equal(size, viewport.width * ratio);
      const hand = await fingers(page);
      /** @type {((x: number, y: number) => Promise<unknown>)[]} */
      const pointers = [(x, y) => page.mouse.click(x, y), (x, y) => hand.put(0, { x, y }).then(() => hand.lift(0))];
      for (const press of pointers) {
        await page.keyboard.press("Escape");
        await reaches(page, "[data-screen=paused]");
        // The first touch moves the page aside for the controls.
        await press(240, 298);
        const item = (await Picture.of(page)).selectedItem();
        const [x, y] = [item.x / ratio, item.y / ratio];
        await press(x - 3, y - 1);
        await frames(page);
        assert.equal(await page.getAttribute("body", "data-screen"), "paused");
        await press(x + 1, y - 1);
        await reaches(page, "[data-screen=game]");
      }
    }));
}

test("inside an iframe on a tall page, keys reach the game and do not scroll", () =>
  withPage({}, async (page, url) => {
    const body = `<link rel=icon href=icon.png><body style="height:5000px"><iframe src="${url}" width=640 height=360>`;
    await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(`${url}host.html`);
    const game = page.frames()[1];
    await reaches(game, "[data-screen=title]");
    await page.mouse.click(30, 30);
    await throughTheMenus(page, game);
    for (const key of ["Space", "ArrowDown", "PageDown", "End"]) await page.keyboard.press(key);
    await frames(game, 20);
    assert.equal(await page.evaluate(() => scrollY), 0);
  }));

test("after a spell in a hidden tab the game is paused where it was", () =>
  withPage({}, async (page, url) => {
    await page.clock.install();
    await startGame(page, url);
    await page.keyboard.down("ArrowRight");
    // Headless tabs are never hidden, so this does what a browser does when one is.
    const show = (/** @type {string} */ value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    await page.evaluate(show, "hidden");
    await page.clock.fastForward(30_000);
    await page.evaluate(show, "visible");
    await reaches(page, '[data-screen=paused][data-room="1-home"]');
  }));

test("the progress bar follows the download", () =>
  withPage({}, async (page, url) => {
    const session = await page.context().newCDPSession(page);
    const slow = { offline: false, latency: 0, downloadThroughput: 4e6, uploadThroughput: -1 };
    await session.send("Network.emulateNetworkConditions", slow);
    await page.goto(url, { waitUntil: "commit" });
    await page.waitForFunction(() => {
      const position = document.querySelector("progress")?.position ?? 0;
      return position > 0.2 && position < 0.8;
    });
    assert.ok(await page.isVisible("progress"));
    await reaches(page, "[data-screen=title]");
    assert.equal(await page.evaluate(() => document.querySelector("progress")?.position), 1);
  }));

/** @type {[string, RegExp, (page: import("playwright-core").Page, url: string) => Promise<unknown>][]} */
const FAILURES = [
  [
    "no WebGL2",
    /needs WebGL2/,
    (page, url) => page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null").then(() => page.goto(url)),
  ],
  [
    "a failed download",
    /could not be downloaded/,
    (page, url) => page.route("**/*.wasm*", (route) => route.fulfill({ status: 404 })).then(() => page.goto(url)),
  ],
  [
    "a lost graphics context",
    /took the graphics away/,
    async (page, url) => {
      await startGame(page, url);
      await page.evaluate("game.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()");
    },
  ],
  [
    "a panic",
    /hit a fault/,
    // The game finds no canvas by the name that it knows.
    (page, url) => page.addInitScript("document.querySelector = () => null").then(() => page.goto(url)),
  ],
  [
    "a shader that the driver refuses",
    /hit a fault/,
    (page, url) =>
      page.addInitScript("WebGL2RenderingContext.prototype.getProgramParameter = () => false").then(() => page.goto(url)),
  ],
  ["a bad script", /unknown button "<b>"/, (page, url) => page.goto(`${url}?input=<b>:1`)],
];

for (const [name, message, provoke] of FAILURES) {
  test(`${name} gets a plain message`, () =>
    withPage({ faulty: true }, async (page, url) => {
      await provoke(page, url);
      await page.waitForSelector("[data-failed] #retry");
      assert.match(await page.innerText("#message"), message);
    }));
}
