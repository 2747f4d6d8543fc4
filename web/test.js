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

test("load, drag, step, and reload with progress kept", async (t) => {
  const { page, until, steady, fetched } = await visit(t, "lesson=sat&page=2");
  const start = await steady(inLesson);
  assert.equal(start.lesson, "sat");
  assert.equal(await page.locator("#loading").count(), 0);

  const [x, y] = start.shapes[0].screen;
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y, { steps: 3 });
  await page.mouse.up();
  await until(movedRight(start, 60));
  await page.keyboard.press("Meta+z");
  await until(movedRight(start, 0));

  await page.keyboard.press(start.step === 0 ? "ArrowRight" : "ArrowLeft");
  await until((now) => Math.abs(now.step - start.step) === 1);

  await page.reload();
  assert.equal(new URL(page.url()).hash, "");
  await until((now) => now.lesson === "sat" && now.page === start.page);
  const kept = await page.evaluate(() => JSON.parse(localStorage["shadowgap.progress"]));
  assert.deepEqual(kept.progress.sat.seen, [1]);
  assert.ok(!fetched.includes("japanese.ttf"));
});

test("a finger drags a shape on a dense screen", async (t) => {
  const tablet = { hasTouch: true, deviceScaleFactor: 2, viewport: { width: 1024, height: 768 } };
  const { page, until, steady } = await visit(t, "lesson=sat", tablet);
  const start = await steady(inLesson);
  const [x, y] = start.shapes[0].screen;
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  await touch("touchMove", { x: x + 60, y });
  await touch("touchEnd");
  await until(movedRight(start, 60));
});

test("a bad link gives the course map", async (t) => {
  const { until } = await visit(t, "lesson=sat&scene=eNp");
  assert.equal((await until()).lesson, null);
});
