// Serves target/site from localhost, and opens it in the Chromium on PATH or in $CHROMIUM.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { chromium } from "playwright-core";

const SITE = fileURLToPath(new URL("../target/site", import.meta.url));
// A folder, because a school's site will seldom be at the root of its host.
const FOLDER = "/course/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
// The software renderer's remark on how Chromium itself composes the page.
const NOT_OURS = /GPU stall due to ReadPixels/;

function serve(request, response) {
  const name = request.url.slice(FOLDER.length) || "index.html";
  if (!fs.readdirSync(SITE).includes(name)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[path.extname(name)] ?? "text/plain" });
  response.end(fs.readFileSync(path.join(SITE, name)));
}

export async function startBrowser() {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => `${folder}/chromium`);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find((file) => fs.existsSync(file)),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
  const server = createServer(serve).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;

  // A first visit, which fails its test if anything is written to the console.
  async function visit(test, fragment, options = {}) {
    const viewport = { width: 1440, height: 860 };
    const context = await browser.newContext({ viewport, locale: "en-GB", ...options });
    await context.addInitScript(() => (window.shadowgapReport = null));
    const [page, messages, fetched] = [await context.newPage(), [], []];
    page.on("console", (message) => NOT_OURS.test(message.text()) || messages.push(message.text()));
    page.on("pageerror", (error) => messages.push(error.stack));
    page.on("request", (request) => fetched.push(path.basename(request.url())));
    test.after(async () => {
      await context.close();
      assert.deepEqual(messages, []);
    });
    await page.goto(`${address}#${fragment}`);
    return {
      page,
      fetched,
      until: (holds) => until(page, holds),
      steady: (holds) => steady(page, holds),
    };
  }

  return { address, visit, stop: () => browser.close().then(() => server.close()) };
}

// Waits for the app's report to satisfy `holds`, and returns it.
async function until(page, holds = () => true) {
  let report;
  for (const end = Date.now() + 60_000; Date.now() < end; await page.waitForTimeout(50)) {
    // There is nothing to ask while the page reloads.
    report = await page.evaluate(() => window.shadowgapReport).catch(() => null);
    if (report && holds(report)) return report;
  }
  assert.fail(`gave up waiting for ${holds}: ${JSON.stringify(report)}`);
}

// Also waits for the report to stop changing.
async function steady(page, holds) {
  const before = await until(page, holds);
  await page.waitForTimeout(500);
  return isDeepStrictEqual(before, await until(page)) ? before : steady(page, holds);
}
