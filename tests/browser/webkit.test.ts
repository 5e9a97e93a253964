import assert from "node:assert/strict";
import { after, test } from "node:test";
import { dist } from "../../web/tools/serve.ts";
import { WebKit } from "../../web/tools/webkit.ts";
import { countNoughtPixels, winningCells } from "./engines.ts";
import { hostPage, serveFolder } from "./hosts.ts";

const hasWebKit = { skip: process.platform !== "linux" && "WebKitGTK runs on Linux only" };
const browser = hasWebKit.skip ? undefined : await WebKit.launch();
after(() => browser?.close());

const cube = "game=lines&board=3x3x3&lang=en";

/** The cube's reply comes from a worker, and an alert would say if there was none. */
async function playOnCube() {
  await browser.click('[data-cell="2.2.2"]');
  await browser.waitForText("[role=status]", /The computer played/);
  assert.equal(await browser.evaluate(() => document.querySelector("[role=alert]")?.textContent ?? ""), "");
}

test("a whole game on the cube in WebKit", hasWebKit, async (t) => {
  await browser.goto(`${(await serveFolder(t, dist)).address}#${cube}&show=values`);
  for (const cell of winningCells) await browser.click(cell);
  await browser.waitForText("[role=status]", /You win!/);
  // The board is drawn in the frame after the status is written.
  await browser.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const noughtPixels = await browser.evaluate(countNoughtPixels, await browser.screenshot("body"));
  assert.ok(noughtPixels > 50, `${noughtPixels} pixels of the O`);
});

test("the one file and its worker run from a disk in WebKit", hasWebKit, async () => {
  await browser.goto(`file://${dist}/vidlicka.html#${cube}`);
  await playOnCube();
});

test("embeds from another origin play in WebKit", hasWebKit, async (t) => {
  const { address } = await serveFolder(t, dist);
  const board = (id) => `<div id="${id}" style="width: 45%"><a class="vidlicka" href="${address}#${cube}">Play</a></div>`;
  const body = `<body style="display: flex">${board("first")}${board("second")}<script src="${address}embed.js"></script>`;
  await browser.goto((await hostPage(t, body)).address);
  for (const id of ["first", "second"]) {
    await browser.enterFrame(`#${id} .vidlicka-live iframe`);
    await playOnCube();
    await browser.leaveFrame();
  }
});
