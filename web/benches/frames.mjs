// Times the main world's share of each frame over the first steps of a chapter's stored route.
// With no GPU, drawing takes every core and interrupts the page. `realtime`, as root, stops that.

import { execFileSync } from "node:child_process";
import { reaches, routeThrough, withPage } from "../tests/browser.mjs";

/** @param {import("playwright-core").Page} page */
async function putFirst(page) {
  const browser = await page.context().browser()?.newBrowserCDPSession();
  for (const { type, id } of (await browser?.send("SystemInfo.getProcessInfo"))?.processInfo ?? []) {
    if (type === "renderer") execFileSync("chrt", ["--reset-on-fork", "--fifo", "--pid", "1", String(id)]);
  }
}

const [chapter = "town", steps = "100", priority] = process.argv.slice(2);
const script = routeThrough(chapter).split(" ").slice(0, Number(steps)).join(" ");
await withPage({ viewport: { width: 480, height: 270 } }, async (page, url) => {
  page.setDefaultTimeout(1_800_000);
  await page.goto(`${url}?frames&chapter=${chapter}&input=${encodeURIComponent(script)}`);
  if (priority === "realtime") await putFirst(page);
  await reaches(page, "[data-frames]");
  console.log(await page.getAttribute("body", "data-frames"));
});
