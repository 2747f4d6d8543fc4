// The built site in a real browser: node --test web/test.js

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startBrowser } from "./browser.js";

const { visit, stop } = await startBrowser();
after(stop);

const inLesson = (report) => report.shapes?.[0]?.screen;

// Whether shape A is so many points to the right of where it was, and no higher or lower.
const movedRight = (start, points) => (now) => {
  const [[x, y], [oldX, oldY]] = [now, start].map((report) => report.shapes[0].position);
  return Math.hypot((x - oldX) * start.zoom - points, (y - oldY) * start.zoom) < 3;
};

async function dragRight(page, report, points) {
  const [x, y] = report.shapes[0].screen;
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + points, y, { steps: 3 });
  await page.mouse.up();
}

test("a loading indicator shows until the app has arrived", async (t) => {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const before = (page) => page.route("**/*.wasm", (route) => arrival.then(() => route.continue()));
  const { page, shows } = await visit(t, "", { before });
  assert.ok(await page.getByRole("progressbar").isVisible());
  arrive();
  await shows("Shadowgap");
  assert.ok(await page.getByRole("progressbar").isHidden());
});

test("load, drag, step, and reload with progress kept", async (t) => {
  const { page, until, fetched } = await visit(t, "lesson=sat&page=2");
  const start = await until(inLesson);
  assert.equal(start.lesson, "sat");

  await dragRight(page, start, 60);
  await until(movedRight(start, 60));
  await page.keyboard.press("Meta+z");
  await until(movedRight(start, 0));

  await page.keyboard.press(start.step === 0 ? "ArrowRight" : "ArrowLeft");
  await until((now) => Math.abs(now.step - start.step) === 1);

  await page.reload();
  assert.equal(new URL(page.url()).hash, "#lesson=sat&page=2");
  await until((now) => now.lesson === "sat" && now.page === start.page);
  const kept = await page.evaluate(() => JSON.parse(localStorage["shadowgap.progress"]));
  assert.deepEqual(kept.progress.sat.seen, [1]);
  assert.ok(!fetched.includes("japanese.ttf"));
});

test("a finger drags a shape on a dense screen", async (t) => {
  const tablet = { hasTouch: true, deviceScaleFactor: 2, viewport: { width: 1024, height: 768 } };
  const { page, until } = await visit(t, "lesson=sat", tablet);
  const start = await until(inLesson);
  const [x, y] = start.shapes[0].screen;
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  await touch("touchMove", { x: x + 60, y });
  await touch("touchEnd");
  await until(movedRight(start, 60));
});

test("a click counts on a machine that draws one frame a second", async (t) => {
  const { page, until, click } = await visit(t, "lesson=sat");
  await until(inLesson);
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request(() => setTimeout(draw, 1000));
  });
  await click("Next");
  await until((now) => now.page === 1);
});

test("a link sets lesson, page and language, and Japanese fetches its font", async (t) => {
  const { page, until, fetched } = await visit(t, "lesson=aabb&page=3&lang=ja");
  const place = (report) => [report.lesson, report.page, report.language];
  assert.deepEqual(place(await until(() => fetched.includes("japanese.ttf"))), ["aabb", 2, "ja"]);
  await page.reload();
  assert.deepEqual(place(await until()), ["aabb", 2, "ja"]);
});

test("a copied link brings the shapes to another visitor", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page, until, click, shows } = await visit(t, "lesson=sat&page=2", { permissions });
  const start = await until(inLesson);
  await dragRight(page, start, 60);
  const sent = await until(movedRight(start, 60));
  await click("Copy link");
  await shows("copied");
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  const other = await visit(t, link.hash.slice(1));
  const arrangement = (report) => [report.page, report.shapes.map((shape) => shape.position)];
  assert.deepEqual(arrangement(await other.until(inLesson)), arrangement(sent));
  await other.page.reload();
  assert.deepEqual(arrangement(await other.until(inLesson)), arrangement(sent));
});

test("the address follows the page, and Back returns to the course map", async (t) => {
  const { page, until, click } = await visit(t, "");
  await click("Circle and circle");
  await until(inLesson);
  await click("Next");
  await until((now) => now.page === 1);
  assert.equal(new URL(page.url()).hash, "#lesson=circle-circle&page=2");
  await page.goBack();
  await until((now) => now.lesson === null);
  await page.goForward();
  await until((now) => now.lesson === "circle-circle" && now.page === 1);
});

test("a bad link gives a message and the course map", async (t) => {
  const { page, shows } = await visit(t, "lesson=sat&scene=eNp");
  assert.equal((await shows("The shapes in this link are damaged")).lesson, null);
  await page.evaluate(() => (location.hash = "lesson=nonesuch"));
  assert.equal((await shows("nonesuch")).lesson, null);
});

test("a figure is downloaded as SVG", async (t) => {
  const { download } = await visit(t, "lesson=sat&page=2");
  const { name, text } = await download("Export", "SVG drawing…");
  assert.match(name, /^sat-2-\d+\.svg$/);
  assert.match(text, /<svg .*<\/svg>/s);
});

const SCENE = `# For Tuesday
format = 1

[[shape]]
name = "Zeď"
kind = "rect"
size = [2, 2]

[[shape]]
name = "B"
kind = "point"
position = [4, 0]
`;

test("a file is opened, changed and saved, and an unsaved change outlasts a reload", async (t) => {
  const { page, until, shows, upload, download } = await visit(t, "");
  await upload("úkol.toml", SCENE, "Open a file…");
  const start = await until(inLesson);
  await dragRight(page, start, 60);
  await until(movedRight(start, 60));
  const { name, text } = await download("File", "Save");
  assert.equal(name, "úkol.toml");
  assert.equal(text.replace(/position = .*\n/, ""), SCENE);

  await dragRight(page, await until(), 60);
  await until(movedRight(start, 120));
  page.once("dialog", (question) => question.accept());
  await page.reload();
  assert.ok(movedRight(start, 120)(await shows("recovered")));
});

test("an edited sandbox outlasts a reload, and Back, even if it came from a link", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const sender = await visit(t, "lesson=sandbox", { permissions });
  await sender.click("Copy link");
  await sender.shows("copied");
  const link = new URL(await sender.page.evaluate(() => navigator.clipboard.readText()));
  const { page, until, click } = await visit(t, link.hash.slice(1));
  const start = await until(inLesson);
  await dragRight(page, start, 60);
  const isEdited = (now) => inLesson(now) && movedRight(start, 60)(now);
  await until(isEdited);
  await click("☰");
  await until((now) => now.lesson === null);
  await page.goBack();
  await until(isEdited);
  page.once("dialog", (question) => question.accept());
  await page.reload();
  await until(isEdited);
});

test("a file that is too large is refused by name", async (t) => {
  const { shows, upload } = await visit(t, "");
  await upload("big.toml", "#".repeat(2_000_000), "Open a file…");
  await shows("big.toml: The file is larger than the limit");
});

test("a file opens even if garbage is collected while it is being chosen", async (t) => {
  const { page, until, upload } = await visit(t, "");
  await page.evaluate(() => {
    const click = HTMLElement.prototype.click;
    HTMLInputElement.prototype.click = function () {
      click.call(this);
      setTimeout(window.gc);
    };
  });
  await upload("wall.toml", SCENE, "Open a file…");
  assert.equal((await until(inLesson)).shapes.length, 2);
});
