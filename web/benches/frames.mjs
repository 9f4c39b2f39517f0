// Times the main world's share of each frame while a chapter's stored route plays.

import { reaches, routeThrough, withPage } from "../tests/browser.mjs";

const chapter = process.argv[2] ?? "town";
await withPage({ viewport: { width: 480, height: 270 } }, async (page, url) => {
  page.setDefaultTimeout(1_800_000);
  await page.goto(`${url}?frames&chapter=${chapter}&input=${encodeURIComponent(routeThrough(chapter))}`);
  await reaches(page, "[data-frames]");
  console.log(await page.getAttribute("body", "data-frames"));
});
