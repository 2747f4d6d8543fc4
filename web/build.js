// Builds the browser version into target/site, a folder for any web host.

import { execFileSync, execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
const MOST_GZIPPED_BYTES = 4_000_000;

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const site = "target/site";
const japanese = "web/node_modules/@expo-google-fonts/m-plus-1";
const read = (file) => fs.readFileSync(file, "utf8");

function cargo(words) {
  const options = { stdio: ["ignore", "pipe", "inherit"], maxBuffer: Infinity };
  return execFileSync("cargo", words.split(" "), options);
}

const metadata = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${TARGET}`));

function inCrate(name, file) {
  const crate = metadata.packages.find((crate) => crate.name === name);
  return path.join(crate.manifest_path, "..", file);
}

// The one message that has to be shown when the app cannot run, by language.
function words() {
  const messages = {};
  for (const language of fs.readdirSync("assets/words")) {
    const file = `assets/words/${language}/platform.ftl`;
    const found = fs.existsSync(file) && /^browser-cannot-start = (.+)$/m.exec(read(file));
    if (found) messages[language] = found[1];
  }
  return `export default ${JSON.stringify(messages)};\n`;
}

function notices() {
  const ofEgui = (file) => read(inCrate("epaint_default_fonts", `fonts/${file}`));
  const mit = ofEgui("emoji-icon-font-mit-license.txt");
  const licences = {
    DejaVu: read(inCrate("dejavu", "assets/dejavu-fonts-ttf-2.37/LICENSE")),
    "M PLUS 1": read(`${japanese}/LICENSE_FONT`),
    // egui and macroquad embed the rest, though they are never shown.
    Hack: ofEgui("Hack-Regular.txt"),
    "Noto Emoji": `Copyright 2013 Google Inc. All Rights Reserved.\n\n${ofEgui("OFL.txt")}`,
    "Ubuntu Light": `Copyright 2011 Canonical Ltd.\n\n${ofEgui("UFL.txt")}`,
    "emoji-icon-font": mit,
    ProggyClean: mit.replace(/^Copyright.*/m, "Copyright (c) 2004, 2005 Tristan Grimmer"),
  };
  return Object.entries(licences)
    .map(([font, text]) => `===== ${font} =====\n\n${text}\n`)
    .join("\n");
}

if (!fs.existsSync(japanese)) execSync("npm ci --omit=dev", { cwd: "web", stdio: "inherit" });
// The functions left undefined are the page's.
cargo(`rustc --bin shadowgap --profile web --target ${TARGET} -- -C link-arg=--allow-undefined`);

fs.rmSync(site, { recursive: true, force: true });
fs.cpSync("assets/web", site, { recursive: true });
const copies = {
  "shadowgap.wasm": path.join(metadata.target_directory, TARGET, "web/shadowgap.wasm"),
  "gl.js": inCrate("miniquad", "js/gl.js"),
  "sapp_jsutils.js": inCrate("sapp-jsutils", "js/sapp_jsutils.js"),
  "quad-url.js": inCrate("quad-url", "js/quad-url.js"),
  "japanese.ttf": `${japanese}/400Regular/MPLUS1_400Regular.ttf`,
};
for (const [name, source] of Object.entries(copies)) fs.copyFileSync(source, `${site}/${name}`);
fs.writeFileSync(`${site}/words.js`, words());
fs.writeFileSync(`${site}/notices.txt`, notices());

// The font is fetched only for Japanese, so it is counted apart.
const gzipped = (name) => gzipSync(fs.readFileSync(`${site}/${name}`)).length;
const font = gzipped("japanese.ttf");
const app = fs.readdirSync(site).reduce((sum, name) => sum + gzipped(name), -font);
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
console.log(`${site}: ${megabytes(app)} gzipped, and ${megabytes(font)} for the Japanese font`);
if (app > MOST_GZIPPED_BYTES) throw new Error(`the limit is ${megabytes(MOST_GZIPPED_BYTES)}`);
