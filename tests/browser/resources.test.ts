// The app's files from hosts of every kind, and the data that comes on demand.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { dist } from "../../web/tools/serve.ts";
import { cell, control, keyOf, startSite, unpainted, unfoldLessons, waitForStatus } from "./harness.ts";
import { documentedPolicy, playOnCube, serveFolder } from "./hosts.ts";

const { address, open, openAddress } = await startSite([], unpainted);
const cube = "game=lines&board=3x3x3";
const withoutHash = (request) => request.replace(/-\w{12}\.bin$/, "");

/** The file fails until the function that this returns is called. */
async function cutOff(page, file) {
  await page.route(`**/${file}-*`, (route) => route.abort());
  return () => page.unroute(`**/${file}-*`);
}

test("every downloaded file is named after its content, with an ending that hosts know", () => {
  const packed = readdirSync(dist).filter((name) => /-\w{12}\./.test(name));
  assert.ok(packed.length > 4);
  for (const name of packed) {
    const hash = createHash("sha256").update(readFileSync(`${dist}/${name}`)).digest("hex");
    assert.ok(name.endsWith(`-${hash.slice(0, 12)}.bin`), name);
  }
});

test("the home page and a first board need only the engine and one language, which are asked for together", async (t) => {
  const site = await serveFolder(t, dist);
  const prepare = async (page) => {
    const language = page.waitForRequest("**/language-*");
    await page.route("**/engine-*", (route) => language.then(() => route.continue()));
  };
  const page = await openAddress(t, site.address, { locale: "sk", prepare });
  await unfoldLessons(page);
  await page.locator('a[href*="lesson=cube"]').waitFor();
  await page.evaluate((link) => (location.hash = link), cube);
  await playOnCube(page);
  assert.deepEqual(site.requests.map(withoutHash).toSorted(), ["/", "/engine", "/language-sk"]);
});

test("a language that does not come leaves the game going, and can be tried again", async (t) => {
  const page = await open(t, "game=knight");
  const mend = await cutOff(page, "language-cs");
  await control(page, "language").selectOption("cs");
  await page.getByRole("alert").getByText(/could not be downloaded/).waitFor();
  await waitForStatus(page, "Your turn");
  await mend();
  await control(page, "download-again").click();
  await waitForStatus(page, "Jsi na tahu");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a lesson that does not come keeps its address, and opens after a retry", async (t) => {
  let mend;
  const prepare = async (page) => (mend = await cutOff(page, "lessons"));
  const page = await open(t, "lesson=cube&step=2", { prepare });
  await page.getByRole("alert").getByText(/could not be downloaded/).waitFor();
  await mend();
  await control(page, "download-again").click();
  await cell(page, "2.2.2").waitFor();
  assert.equal(await keyOf(page, "step"), "2");
});

test("a download is tried again when the network is back", async (t) => {
  const page = await open(t, "");
  await page.context().setOffline(true);
  await page.evaluate(() => (location.hash = "library=all"));
  await control(page, "download-again").waitFor();
  assert.equal(await page.getByRole("progressbar").count(), 0);
  await page.context().setOffline(false);
  await page.locator('a[href*="problem=nim"]').waitFor();
});

test("on a slow network the page says that it loads, and then needs no more code", async (t) => {
  const { promise, resolve } = Promise.withResolvers();
  const prepare = (page) => page.route("**/engine-*", (route) => promise.then(() => route.continue()));
  const page = await openAddress(t, `${address}#game=lines&opponent=human`, { prepare });
  assert.match(await page.locator("#notice-text").textContent(), /Setting up the board/);
  resolve();
  await cell(page, "1.1").waitFor();
  await page.context().setOffline(true);
  await cell(page, "1.1").click();
  await control(page, "show-tree").dispatchEvent("click");
  await page.waitForURL(/show=tree/);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a worker gets the book that it asks for, and plays on without one that does not come", async (t) => {
  const qubic = "game=lines&board=4x4x4";
  const site = await serveFolder(t, dist);
  const page = await openAddress(t, `${site.address}#${qubic}&opponent=none&show=verdict`);
  await page.getByText(/O wins/).first().waitFor();
  assert.equal(site.requests.filter((request) => request.startsWith("/books-qubic")).length, 1);

  const without = await open(t, `${qubic}&side=second`, { prepare: (each) => cutOff(each, "books") });
  await waitForStatus(without, "The computer played");
  await control(without, "download-again").waitFor();
});

test("a host's own page in place of the engine, or a damaged engine, is a failed download", async (t) => {
  const damaged = readFileSync(`${dist}/${readdirSync(dist).find((name) => name.startsWith("engine-"))}`).fill(0, 5000, 5100);
  for (const body of ["<h1>Log in</h1>", damaged]) {
    const prepare = (page) => page.route("**/engine-*", (route) => route.fulfill({ body }));
    const page = await openAddress(t, address, { prepare, allowErrors: true });
    assert.match(await page.getByRole("alert").textContent(), /could not be downloaded/);
  }
});

test("a policy or a browser's setting that forbids WebAssembly is named as the cause", async (t) => {
  const site = await serveFolder(t, dist, { "content-security-policy": "script-src 'unsafe-inline'" });
  const prepare = (page) => page.addInitScript(() => delete window.WebAssembly);
  for (const [url, options] of [[site.address, {}], [address, { prepare }]]) {
    const page = await openAddress(t, url, { allowErrors: true, ...options });
    assert.match(await page.getByRole("alert").textContent(), /WebAssembly, which is turned off/);
  }
});

for (const file of ["index.html", "vidlicka.html"]) {
  test(`${file} breaks nothing in the documented security policy`, async (t) => {
    const site = await serveFolder(t, dist, { "content-security-policy": documentedPolicy(0) });
    const broken = [];
    const prepare = (page) => page.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && broken.push(line.text()));
    const page = await openAddress(t, site.address + file, { prepare });
    await unfoldLessons(page);
    await page.locator('a[href*="lesson=cube"]').first().click();
    await cell(page, "2.2.2").waitFor();
    await page.evaluate((link) => (location.hash = link), cube);
    await waitForStatus(page, "Your turn");
    await playOnCube(page);
    await control(page, "share").click();
    await page.locator("dialog").waitFor();
    await page.evaluate(() => (location.hash = "game=custom&show=editor"));
    await page.locator(".cm-line .code-statement").first().waitFor();
    assert.deepEqual(broken, []);
  });
}

test("the searches of all workers together keep within a phone's memory", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: 8 });
      window.allowed = [];
      window.Worker = class extends EventTarget {
        postMessage = ({ memory }) => memory && allowed.push(memory);
      };
    });
  const page = await open(t, "game=lines&board=9x9&show=values", { prepare, hasTouch: true, isMobile: true });
  await page.waitForFunction(() => allowed.length > 0);
  assert.deepEqual(await page.evaluate(() => allowed), [80 << 20, 80 << 20]);
});

test("the home page's link to the one file saves it", async (t) => {
  const page = await open(t, "");
  await page.getByText("For teachers and authors").click();
  const download = page.waitForEvent("download");
  await page.locator('a[href="vidlicka.html"]').click();
  assert.equal((await download).suggestedFilename(), "vidlicka.html");
});
