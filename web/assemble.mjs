// Joins the module, the scripts, the styles and the licences into one page.
//
//     node assemble.mjs FOLDER VERSION
//
// FOLDER holds `page.wasm`, wasm-bindgen's `turbosnake.js` and `licences.txt`, and gets the page.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const MOST_BYTES = 4_000_000;
const web = dirname(fileURLToPath(import.meta.url));
const [folder = ".", version = ""] = process.argv.slice(2);

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8");

/**
 * It is a third smaller than with gzip, which browsers could unpack by themselves.
 * @param {Buffer | string} input
 */
function packed(input) {
  const options = ["--threads=1", "--check=crc32", "--lzma2=preset=6,pb=0"];
  return execFileSync("xz", options, { input, maxBuffer: 2 * MOST_BYTES }).toString("base64");
}

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: web,
    entryPoints: [entry],
    alias: { bindings: join(folder, "bindings.js") },
    bundle: true,
    minify: true,
    target: ["chrome108", "firefox121", "safari16.4"],
    metafile: true,
    write: false,
  });
  return { text: outputFiles[0]?.text ?? "", inputs: Object.keys(metafile.inputs) };
}

/** @param {string[]} inputs The files that are in the script. */
function packageLicences(inputs) {
  const names = new Set(
    inputs.flatMap((path) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []),
  );
  return [...names].sort().map((name) => {
    const home = join(web, "node_modules", name);
    const file = readdirSync(home).find((it) => /^licen[cs]e/i.test(it));
    const { license, author } = JSON.parse(read(home, "package.json"));
    const text = file ? read(home, file) : `By ${author}, under the ${license} licence.\n`;
    return `\n${"=".repeat(79)}\n${name}\n\n${text}`;
  });
}

// wasm-bindgen's script holds one instance, and finds its imports under the name `page`.
const glue = read(folder, "turbosnake.js");
writeFileSync(
  join(folder, "bindings.js"),
  `export default (page) => {\n${glue}\nreturn wasm_bindgen;\n};\n`,
);

const [script, style] = await Promise.all([bundle("src/main.ts"), bundle("src/style/page.css")]);
/** @type {Record<string, string>} */
const parts = {
  version,
  style: style.text,
  script: script.text,
  hash: `sha256-${createHash("sha256").update(script.text).digest("base64")}`,
  module: packed(readFileSync(join(folder, "page.wasm"))),
  licences: packed([read(folder, "licences.txt"), ...packageLicences(script.inputs)].join("")),
};
const page = read(web, "src/page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? "");
const size = Buffer.byteLength(page);
writeFileSync(join(folder, "turbosnake.html"), page);
console.log(`${join(folder, "turbosnake.html")}: ${size} bytes`);
if (size > MOST_BYTES) throw new Error(`the page may have at most ${MOST_BYTES} bytes`);
