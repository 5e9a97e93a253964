import assert from "node:assert/strict";
import { test } from "node:test";
import { assertShows, cell, clickCells, control, keyOf, startSite, waitForStatus, withoutWebGl } from "./harness.ts";

const { address, open, openAddress } = await startSite();
const software = await startSite(withoutWebGl);
const nought = "#0b7a70";
const cube = "game=lines&board=3x3x3";

/** Each of the first `count` workers runs `script` in place of the engine. */
function withWorkers(script, count = 1000) {
  return (page) =>
    page.addInitScript(
      ([source, spoiled]) => {
        const Real = Worker;
        let made = 0;
        window.Worker = function (url) {
          if (made++ >= spoiled) return new Real(url);
          if (source === null) throw new DOMException("refused", "SecurityError");
          return new Real(URL.createObjectURL(new Blob([source])));
        };
      },
      [script, count],
    );
}

test("without WebGL the board is drawn in software, at one pixel a point", async (t) => {
  const page = await software.open(t, "game=lines&opponent=human", { deviceScaleFactor: 2 });
  await clickCells(page, "1.1", "2.1", "1.2", "2.2", "1.3");
  await waitForStatus(page, "O wins");
  await assertShows(cell(page, "1.2"), nought);
  assert.ok(await page.locator("canvas").evaluate((canvas) => canvas.getContext("2d") && canvas.width === canvas.clientWidth));
  await page.evaluate(() => (location.hash = "game=knight&board=1000x1000&show=table"));
  await control(page, "zoom-in").click();
  await control(page, "zoom-in").click();
  await assertShows(page.locator("#stage"), "#c23a22", 5000);
});

test("a lost WebGL context is replaced, with the game intact", async (t) => {
  const page = await open(t, "game=lines&opponent=human&play=2.2");
  const lost = await page.waitForSelector("canvas");
  await lost.evaluate((canvas) => canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
  await lost.waitForElementState("hidden");
  await clickCells(page, "1.1", "3.3");
  await assertShows(cell(page, "2.2"), nought);
  await assertShows(cell(page, "3.3"), nought);
});

test("after two quick losses the board is drawn in software, and later with WebGL again", async (t) => {
  const page = await open(t, "game=lines&opponent=human&play=2.2");
  const waitForKind = (kind) => page.waitForFunction((name) => document.querySelector("canvas")?.getContext(name), kind);
  // The clock stands still, so that the losses are quick on any machine.
  const setClock = (time) => page.evaluate((now) => (performance.now = () => now), time);
  await setClock(1e6);
  for (const _ of ["first", "second"]) {
    const lost = await page.waitForSelector("canvas");
    await lost.evaluate((canvas) => canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
    await lost.waitForElementState("hidden");
  }
  await waitForKind("2d");
  await setClock(2e6);
  await cell(page, "1.1").click();
  await waitForKind("webgl");
  await assertShows(cell(page, "2.2"), nought);
});

test("a worker that dies is replaced without a word", async (t) => {
  const page = await open(t, cube, { prepare: withWorkers("onmessage = (e) => { if (e.data.job) throw 1; }", 1) });
  await cell(page, "2.2.2").click();
  await waitForStatus(page, "The computer played");
  assert.equal(await page.getByRole("alert").count(), 0);
});

for (const [trouble, script] of [
  ["cannot be made", null],
  ["cannot start", "syntax error"],
  ["run out of memory", "onmessage = (e) => e.data.job && postMessage({ failed: true })"],
]) {
  test(`the game goes on, with a message, if workers ${trouble}`, async (t) => {
    const page = await open(t, cube, { prepare: withWorkers(script) });
    await cell(page, "2.2.2").click();
    await waitForStatus(page, "The computer played");
    assert.match(await page.getByRole("alert").textContent(), /cannot think in the background/);
  });
}

test("clicks, a language change, undo and a new link all work while the computer thinks", async (t) => {
  const page = await open(t, cube, { prepare: withWorkers("/* thinks for ever */") });
  await clickCells(page, "2.2.2", "1.1.1");
  assert.equal(await keyOf(page, "play"), "2.2.2");
  await control(page, "language").selectOption("sk");
  await waitForStatus(page, "Počítač rozmýšľa");
  await control(page, "undo").click();
  await cell(page, "1.1.1").click();
  assert.equal(await keyOf(page, "play"), "1.1.1");
  await page.evaluate(() => (location.hash = "game=knight&at=3.4&side=second&lang=en"));
  await waitForStatus(page, "The computer wins");
});

test("a failed download says so, and keeps the game's address", async (t) => {
  const link = `${address}#${cube}&play=2.2.2&lang=cs`;
  const prepare = (page) => page.route("**/engine-*", (route) => route.abort());
  const page = await openAddress(t, link, { prepare, allowErrors: true });
  assert.match(await page.getByRole("alert").textContent(), /nepodařilo stáhnout/);
  await page.unroute("**/engine-*");
  await page.reload();
  await waitForStatus(page, "Počítač zahrál");
});

test("a browser that is too old is told so", async (t) => {
  const prepare = (page) => page.addInitScript(() => delete String.prototype.toWellFormed);
  const page = await openAddress(t, address, { prepare, allowErrors: true });
  await page.waitForLoadState("networkidle");
  assert.match(await page.getByRole("alert").textContent(), /too old/);
});

test("blocked storage does not stop the app", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      }),
    );
  const page = await open(t, "game=knight", { prepare });
  await control(page, "language").selectOption("cs");
  await waitForStatus(page, "Jsi na tahu");
});

test("with storage full and damaged, a lesson goes on and counts its steps", async (t) => {
  const page = await open(t, "lesson=cube");
  await page.evaluate(() => {
    localStorage.setItem("vidlicka.language", "\uD800<b>");
    localStorage.setItem("vidlicka.progress.1.cube.corner", "{");
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await page.reload();
  await cell(page, "3.3.3").click();
  await page.getByRole("link", { name: "Next step" }).click();
  await page.getByRole("link", { name: "Step 1, done" }).waitFor();
  assert.equal(await page.evaluate(() => localStorage.getItem("vidlicka.progress.1.cube.layers")), null);
  assert.equal(await page.getByRole("link", { name: "Step 2, done" }).count(), 0);
});

test("a link past a limit, or with broken text, gets a message", async (t) => {
  const page = await open(t, "game=knight&board=1001x1001");
  await page.getByRole("alert").getByText(/limit of 1000x1000/).waitFor();
  await page.evaluate(() => (location.hash = `game=knight&blocked=${"1.1,".repeat(300000)}1.1`));
  await page.getByRole("alert").getByText(/limit of 1 MB/).waitFor();
  await page.evaluate(() => (location.hash = "game=%FF%C3%00%"));
  await page.getByRole("alert").getByText(/^game: /).waitFor();
});
