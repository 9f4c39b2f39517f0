// Text in and out of the game: a field to type or paste in, and the clipboard.

import { whenReleased } from "./gesture.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("prompt"));
const heading = /** @type {HTMLElement} */ (document.getElementById("heading"));
const field = /** @type {HTMLInputElement} */ (document.getElementById("field"));

/** @type {string[][]} */
const answers = [];
/** @type {string[]} */
const notices = [];

/** @type {(words: string, value: string) => void} */
function show(words, value) {
  heading.textContent = words;
  field.value = value;
  dialog.returnValue = "";
  dialog.showModal();
  field.select();
}

/** What `src/screens/prompt_in_page.rs` and `src/save/browser.rs` call. */
export const text = {
  /** @type {(words: string, old: string) => void} */
  ask: (words, old) =>
    whenReleased(() => {
      show(words, old);
      const close = () => answers.push(dialog.returnValue === "ok" ? [field.value] : []);
      dialog.addEventListener("close", close, { once: true });
    }),
  dismiss: () => dialog.close(),
  answer: () => answers.shift(),
  /** @type {(link: string, done: string) => void} */
  copy: (link, done) =>
    whenReleased(async () => {
      try {
        await navigator.clipboard.writeText(link);
        notices.push(done);
      } catch {
        // As in another site's frame, or on a host without HTTPS.
        show("Copy this link, and send it to a friend", link);
      }
    }),
  news: () => notices.shift(),
};
