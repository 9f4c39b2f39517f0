// Times the main world's share of each frame over the first steps of a chapter's stored route.

import { reaches, routeThrough, withPage } from "../tests/browser.mjs";

const [chapter = "town", steps = "100"] = process.argv.slice(2);
const script = routeThrough(chapter).split(" ").slice(0, Number(steps)).join(" ");
// As for lavapipe: the frame is made as ever, but no pixel is filled, as if a GPU did that.
const flags = process.env.LP_NO_RAST ? ["--disable-gl-drawing-for-tests"] : [];
await withPage({ flags, viewport: { width: 480, height: 270 } }, async (page, url) => {
  page.setDefaultTimeout(1_800_000);
  await page.goto(`${url}?frames&chapter=${chapter}&input=${encodeURIComponent(script)}`);
  await reaches(page, "[data-frames]");
  console.log(await page.getAttribute("body", "data-frames"));
});
