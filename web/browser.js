// Serves target/site from localhost, and opens it in the Chromium on PATH or in $CHROMIUM.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const SITE = fileURLToPath(new URL("../target/site", import.meta.url));
// A folder, because a school's site will seldom be at the root of its host.
const FOLDER = "/course/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
// The software renderer's remark on how Chromium itself composes the page.
const NOT_OURS = /GPU stall due to ReadPixels/;
// Only a failing test waits so many milliseconds.
const PATIENCE = 60_000;

function serve(request, response) {
  const name = request.url.slice(FOLDER.length) || "index.html";
  if (!fs.readdirSync(SITE, { recursive: true }).includes(path.normalize(name)))
    return response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[path.extname(name)] ?? "text/plain" });
  response.end(fs.readFileSync(path.join(SITE, name)));
}

export async function startBrowser() {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => `${folder}/chromium`);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find((file) => fs.existsSync(file)),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--js-flags=--expose-gc"],
  });
  const server = createServer(serve).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;

  // A first visit, which fails its test if anything not `expected` is written to the console.
  async function visit(test, fragment, { before, expected, ...options } = {}) {
    const viewport = { width: 1440, height: 860 };
    const context = await browser.newContext({ viewport, locale: "en-GB", ...options });
    context.setDefaultTimeout(PATIENCE);
    await context.addInitScript(() => (window.shadowgapReport = null));
    const messages = [];
    test.after(async () => {
      await context.close();
      assert.deepEqual(messages, []);
    });

    async function openTab(fragment) {
      const [page, fetched] = [await context.newPage(), []];
      const note = (text) => NOT_OURS.test(text) || expected?.test(text) || messages.push(text);
      page.on("console", (message) => note(message.text()));
      page.on("pageerror", (error) => messages.push(error.stack));
      page.on("request", (request) => fetched.push(path.basename(request.url())));
      await before?.(page);
      await page.goto(`${address}#${fragment}`);
      return { page, fetched, openTab, ...controls(page) };
    }

    return openTab(fragment);
  }

  return { visit, stop: () => browser.close().then(() => server.close()) };
}

const unspaced = (text) => text.replaceAll(" ", "");

// The words may run over two lines.
export const says = (report, words) =>
  unspaced(report.texts.map((run) => run.text).join("")).includes(unspaced(words));

function controls(page) {
  // Waits for the app to come to rest in a state that satisfies `holds`, and returns its report.
  async function until(holds = () => true) {
    let report;
    for (const end = Date.now() + PATIENCE; Date.now() < end; await page.waitForTimeout(50)) {
      // There is nothing to ask while the page reloads.
      report = await page.evaluate(() => window.shadowgapReport).catch(() => null);
      if (report?.still && holds(report)) return report;
    }
    assert.fail(`gave up waiting for ${holds}: ${JSON.stringify(report)}`);
  }

  const shows = (words) => until((now) => says(now, words));

  async function click(...labels) {
    for (const label of labels) {
      const fits = ({ text }) => (label instanceof RegExp ? label.test(text) : text === label);
      const find = (report) => report.texts.findLast(fits);
      await page.mouse.click(...find(await until(find)).screen);
    }
  }

  async function download(...labels) {
    const [file] = await Promise.all([page.waitForEvent("download"), click(...labels)]);
    return { name: file.suggestedFilename(), text: fs.readFileSync(await file.path(), "utf8") };
  }

  async function upload(name, text, ...labels) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(...labels)]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  return { until, shows, click, download, upload };
}
