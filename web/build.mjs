// Builds `dist/`, prints its size, and fails if that is over the budget.

import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";

const BUDGET_BYTES = 4_000_000;
const TARGET = "wasm32-unknown-unknown";
// Functions that are alike pack best left whole and side by side, though the raw file is larger.
const PACKS_WELL = [
  "--skip-pass=merge-similar-functions",
  "--skip-pass=inlining-optimizing",
  "--reorder-functions-by-name",
];
const COPIED = [
  "web/page.js",
  "web/files.js",
  "web/gesture.js",
  "web/text.js",
  "web/page.css",
  "web/icon.png",
  "assets/sprites/logo.png",
  "assets/fonts/tiny5.ttf",
  "assets/fonts/tiny5-LICENSE.txt",
];

/** @type {(program: string, ...args: string[]) => void} */
const run = (program, ...args) => void execFileSync(program, args, { stdio: "inherit" });

process.chdir(path.dirname(import.meta.dirname));
run("cargo", "build", "--locked", "--profile", "web", "--target", TARGET);
const compiled = path.join(process.env.CARGO_TARGET_DIR ?? "target", TARGET, "web/inkhop.wasm");

fs.rmSync("dist", { recursive: true, force: true });
const wasm = "dist/inkhop_bg.wasm";
run("wasm-bindgen", "--target", "web", "--no-typescript", "--out-dir", "dist", compiled);
run("wasm-opt", "-Oz", ...PACKS_WELL, "--strip-debug", "--strip-producers", wasm, "-o", wasm);

for (const file of COPIED) fs.copyFileSync(file, path.join("dist", path.basename(file)));
const bytes = fs.readFileSync(wasm);
const page = fs
  .readFileSync("web/index.html", "utf8")
  .replaceAll("BUILD_ID", hash("sha256", bytes).slice(0, 12))
  .replace("WASM_BYTES", String(bytes.length));
fs.writeFileSync("dist/index.html", page);

const files = fs
  .readdirSync("dist", { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name)));
/** @param {(file: Buffer) => Buffer} pack */
const total = (pack) => files.reduce((sum, file) => sum + pack(file).length, 0);
// The settings of the `brotli` command.
const params = { [zlib.constants.BROTLI_PARAM_LGWIN]: 24 };
const sizes = {
  raw: total((file) => file),
  gzip: total((file) => zlib.gzipSync(file, { level: 9 })),
  brotli: total((file) => zlib.brotliCompressSync(file, { params })),
};
for (const [name, size] of Object.entries(sizes)) {
  console.log(`dist/ ${name.padEnd(6)} ${(size / 1e6).toFixed(3).padStart(7)} MB`);
}
if (sizes.brotli > BUDGET_BYTES) {
  console.error(`error: that is over the budget of ${BUDGET_BYTES / 1e6} MB with brotli`);
  process.exit(1);
}
