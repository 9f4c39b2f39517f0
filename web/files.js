// What `src/save/browser.rs` calls: the browser's storage, and files in and out.

import { whenReleased } from "./gesture.js";

/** Other pages of the same host share the storage. */
const PREFIX = "inkhop/";
const MAX_BYTES = 64 * 2 ** 20;

export const storage = {
  /** @param {string} name */
  read: (name) => localStorage.getItem(PREFIX + name) ?? undefined,
  /** @type {(name: string, text?: string) => void} */
  write: (name, text) =>
    text === undefined ? localStorage.removeItem(PREFIX + name) : localStorage.setItem(PREFIX + name, text),
  names: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
};

/** @type {[string, string][]} */
const given = [];

/** @param {FileList | null | undefined} list */
async function receive(list) {
  const file = list?.[0];
  if (file) given.push([file.name, await file.slice(0, MAX_BYTES).text()]);
}

export const files = {
  /** @type {(name: string, text: string) => void} */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  choose() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.addEventListener("change", () => void receive(input.files));
    whenReleased(() => input.click());
  },
  chosen: () => given.shift(),
};

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void receive(event.dataTransfer?.files);
});
