// Times opening the page up to a title that takes input, each run in a fresh profile.

import { reaches, withPage } from "../tests/browser.mjs";

const RUNS = 5;

/** @type {number[]} */
const times = [];
for (let run = 0; run < RUNS; run++) {
  await withPage({}, async (page, url) => {
    await page.addInitScript(() => {
      const note = () => document.body.dataset.screen === "title" && performance.mark("title");
      new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
    });
    await page.goto(url);
    await reaches(page, "[data-screen=title]");
    times.push(await page.evaluate(() => performance.getEntriesByName("title")[0].startTime));
  });
}
times.sort((a, b) => a - b);
console.log(JSON.stringify({ title_ms: times.map(Math.round) }));
