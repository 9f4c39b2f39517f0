// Times opening the page up to a title that takes input, each run in a fresh profile.

import { reaches, withPage } from "../tests/browser.mjs";

const RUNS = 5;

/** @param {number} idle milliseconds that the browser gets for its own start */
async function timesToTitle(idle) {
  /** @type {number[]} */
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await withPage({}, async (page, url) => {
      await page.addInitScript(() => {
        const note = () => document.body.dataset.screen === "title" && performance.mark("title");
        new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
      });
      await page.waitForTimeout(idle);
      await page.goto(url);
      await reaches(page, "[data-screen=title]");
      times.push(await page.evaluate(() => performance.getEntriesByName("title")[0].startTime));
    });
  }
  return times.map(Math.round).sort((a, b) => a - b);
}

console.log(JSON.stringify({ open_browser_ms: await timesToTitle(2000), starting_browser_ms: await timesToTitle(0) }));
