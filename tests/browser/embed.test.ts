import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dist } from "../../web/tools/serve.ts";
import { assertShows, cell, clickCells, control, keyOf, startSite, waitForStatus } from "./harness.ts";
import { hostPage, linkTo as linkToApp, overflowOf, pageWith, reach, serveFolder, temporaryFolder } from "./hosts.ts";

const { address, openAddress } = await startSite();
const nought = "#0b7a70";
const script = (site = address) => `<script src="${site}embed.js"></script>`;
const linkTo = (position, app = address) => linkToApp(app, position);
const gap = '<div style="height: 500px"></div>';

async function openHost(t, body, { language = "en", headers = {}, ...options } = {}) {
  return openAddress(t, (await hostPage(t, body, { language, headers })).address, options);
}

for (const file of ["index.html", "vidlicka.html"]) {
  test(`twenty boards of ${file} start lazily, share one download and keep their games`, async (t) => {
    const site = await serveFolder(t, dist);
    const board = linkTo("game=lines&board=3x3x3", site.address + file) + gap;
    const page = await openHost(t, board.repeat(20) + script(site.address));
    const historyLength = await page.evaluate(() => history.length);
    const first = await reach(page);
    assert.ok((await page.locator("iframe[src]").count()) <= 4);
    await cell(first, "2.2.2").click();
    await waitForStatus(first, "The computer played");
    const played = await keyOf(first, "play");

    let last;
    for (let index = 1; index < 20; ++index) last = await reach(page, index);
    await cell(last, "1.1.1").click();
    await waitForStatus(last, "The computer played");
    assert.equal(await last.getByRole("alert").count(), 0);
    await assertShows(cell(last, "1.1.1"), nought);
    await first.locator("canvas").waitFor({ state: "detached" });

    await reach(page);
    await first.locator("canvas").waitFor();
    await assertShows(cell(first, "2.2.2"), nought);
    assert.equal(await keyOf(first, "play"), played);
    assert.equal(site.requests.length, file === "index.html" ? 4 : 2, site.requests.join());
    assert.equal(await page.evaluate(() => history.length), historyLength);
    // A copy from another origin gets none of this page's rights.
    assert.equal(await last.evaluate(() => origin), "null");
    assert.match(await last.getByRole("link").getAttribute("href"), new RegExp(`^${site.address}${file}#`));
  });
}

test("from a host with caching headers, every board comes from its own address", async (t) => {
  const site = await serveFolder(t, dist, { "last-modified": new Date(0).toUTCString() });
  const page = await openHost(t, linkTo("game=knight", site.address).repeat(3) + script());
  for (const index of [0, 1, 2]) assert.ok((await reach(page, index)).url().startsWith(site.address));
  assert.equal(site.requests.length, 3, site.requests.join());
});

test("boards start on a page whose policy allows only the app's origin", async (t) => {
  const headers = { "content-security-policy": `default-src ${address}` };
  const page = await openHost(t, linkTo("game=knight").repeat(2) + script(), { headers });
  for (const index of [0, 1]) await waitForStatus(await reach(page, index), "Your turn");
});

test("a board starts when its <details> opens, light and in its page's language", async (t) => {
  const hidden = `<details><summary>Zadanie</summary>${linkTo("game=knight&at=6.7")}</details>`;
  const others = `<div lang="cs">${linkTo("game=knight")}</div>${linkTo("game=knight&lang=en&theme=dark&embed=1")}`;
  const page = await openHost(t, script() + hidden + others + script(), { language: "sk-SK", colorScheme: "dark" });
  await waitForStatus(await reach(page, 1), "Jsi na tahu");
  const told = await reach(page, 2);
  await waitForStatus(told, "Your turn");
  await assertShows(told.locator("#app"), "#1c1b19");
  assert.equal(await page.locator("iframe").count(), 3);
  assert.equal(await page.locator("details iframe[src]").count(), 0);

  // By key, since a click just after a scroll can still be routed to the frame that was at that spot.
  await page.locator("summary").press("Enter");
  await page.locator("details[open]").waitFor();
  const frame = await reach(page);
  await waitForStatus(frame, "Si na ťahu");
  await assertShows(frame.locator("#app"), "#faf8f3");
  const full = await frame.getByRole("link", { name: "Otvoriť celé" }).getAttribute("href");
  assert.equal(full, `${address}#game=knight&board=8x8&at=6.7&lang=sk`);
});

test("a board sets its own height, and has nothing to scroll from 320 to 600 px", async (t) => {
  const page = await openHost(t, `<body style="margin: 0">${linkTo("game=knight&at=5.5&controls=overlays")}${script()}`);
  const frame = await reach(page);
  const fits = () => frame.waitForFunction(() => Math.abs(document.getElementById("app").offsetHeight - innerHeight) <= 1);
  const heights = [];
  for (const width of [320, 600, 320]) {
    // Tall, because a frame never grows past its page's window.
    await page.setViewportSize({ width, height: 2000 });
    await frame.waitForFunction((wanted) => document.getElementById("stage").style.width === `${wanted - 12}px`, width);
    await fits();
    assert.equal(await overflowOf(frame), 0);
    heights.push(await frame.evaluate(() => innerHeight));
  }
  assert.equal(heights[2], heights[0]);
  await control(frame, "show-tree").click();
  await frame.waitForFunction((before) => innerHeight > before + 100, heights[0]);
  await control(frame, "show-tree").click();
  await frame.waitForFunction((before) => innerHeight === before, heights[0]);
});

test("a plain iframe needs no script, and fits its board to its height", async (t) => {
  const iframe = (size) => `<iframe src="${address}#game=knight&at=6.7&embed=1" ${size} style="border: 0"></iframe>`;
  const page = await openHost(t, iframe("width=320 height=500") + iframe("width=600 height=420"));
  for (const frame of page.mainFrame().childFrames()) {
    await waitForStatus(frame, "Your turn");
    await control(frame, "show-verdict").click();
    await cell(frame, "5.5").click();
    await waitForStatus(frame, "The computer played");
    assert.equal(await overflowOf(frame), 0);
  }
});

test("a plain iframe of the page's own origin follows its language", async (t) => {
  const files = {
    "index.html": pageWith('<iframe src="vidlicka.html#game=knight&embed=1"></iframe>', "cs"),
    "vidlicka.html": readFileSync(`${dist}/vidlicka.html`),
  };
  const page = await openAddress(t, (await serveFolder(t, temporaryFolder(t, files))).address);
  await waitForStatus(page.frameLocator("iframe"), "Jsi na tahu");
});

test("a board leaves the page its focus, keys, wheel and Back button", async (t) => {
  const boards = linkTo("game=knight&board=100x100&show=table") + linkTo("game=knight&at=3.4");
  const page = await openHost(t, `<input autofocus>${boards}${gap}${script()}`, { viewport: { width: 700, height: 1300 } });
  const [large, small] = [await reach(page), await reach(page, 1)];
  await page.keyboard.type("ab");
  await cell(small, "2.2").click();
  await control(small, "rematch").click();
  await cell(small, "1.1").focus();
  await page.locator("input").focus();
  await page.evaluate(() => Vidlicka.upgrade()[1].setPosition("game=lines&side=second"));
  await waitForStatus(small, "Place an X");
  await page.keyboard.type("c");
  assert.equal((await page.locator("input").inputValue()).length, 3);

  await page.evaluate(() => scrollTo(0, 0));
  await large.locator("#stage").hover();
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 100);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("more boards in view than a browser has WebGL contexts are all drawn", async (t) => {
  const link = linkTo("game=lines&play=2.2&opponent=none&controls=none");
  const board = `<div style="float: left; width: 240px">${link}</div>`;
  const page = await openHost(t, board.repeat(20) + script(), { viewport: { width: 1720, height: 1200 } });
  for (let index = 0; index < 20; ++index) await reach(page, index);
  const isSteady = () => {
    const canvas = document.querySelector("canvas");
    const wasThere = canvas && canvas === window.seen;
    window.seen = canvas;
    return wasThere;
  };
  const frames = page.mainFrame().childFrames();
  await Promise.all(frames.map((frame) => frame.waitForFunction(isSteady, null, { polling: 1000 })));
  for (const frame of [frames[0], frames[10], frames[19]]) await assertShows(cell(frame, "2.2"), nought);
});

test("the link and its figure stay without the app, and on paper", async (t) => {
  const apps = [`${address}missing.html`, "javascript:alert(1)//", address];
  const page = await openHost(t, apps.map((app) => linkTo("game=knight", app)).join("") + script());
  await reach(page, 1);
  const shown = () => page.locator("a.vidlicka").evaluateAll((all) => all.map((link) => link.checkVisibility()));
  assert.deepEqual(await shown(), [true, true, false]);
  assert.equal(await page.locator("iframe").count(), 2);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await shown(), [true, true, true]);
  assert.equal(await page.locator("iframe:visible").count(), 0);
});

test("a board whose app is missing reports an error", async (t) => {
  const page = await openHost(t, `<main></main>${script()}`);
  const failure = (app) => new Promise((done) => Vidlicka.mount(document.body, { app, position: "game=knight" }).on("error", done));
  assert.match((await page.evaluate(failure, `${address}missing.html`)).message, /did not start at .*missing\.html/);
});

async function mounted(t, position, more = "") {
  const page = await openHost(t, `<main></main>${script()}${more}`);
  await page.evaluate((start) => {
    window.heard = [];
    window.board = Vidlicka.mount(document.querySelector("main"), { position: start });
    for (const name of ["ready", "move", "end", "solved", "error"]) board.on(name, (event) => heard.push({ name, ...event }));
  }, position);
  return [page, await reach(page)];
}

async function hear(page, name) {
  await page.waitForFunction((wanted) => heard.some((event) => event.name === wanted), name);
  return page.evaluate(() => heard.splice(0));
}

test("the API mounts, reports, sets the position and destroys, across origins", async (t) => {
  const [page, frame] = await mounted(t, "game=knight&at=3.4");
  await cell(frame, "2.2").click();
  const position = "game=knight&board=8x8&at=3.4&play=3.4-2.2&embed=1";
  assert.deepEqual(await hear(page, "end"), [
    { name: "ready", position: "game=knight&board=8x8&at=3.4&embed=1" },
    { name: "move", position, move: "3.4-2.2" },
    { name: "end", position, result: "win" },
  ]);

  await page.evaluate(() => board.setPosition("game=<img src=x onerror=alert(1)>"));
  assert.match((await hear(page, "error"))[0].message, /^game: .*<img/);
  assert.match(await frame.getByRole("alert").textContent(), /<img/);
  assert.equal(await frame.locator("img").count(), 0);

  await page.evaluate(() => board.setPosition("game=lines&opponent=human"));
  await clickCells(frame, "2.2");
  await hear(page, "move");
  await page.evaluate(() => document.body.append(board.element));
  await page.frameLocator("iframe").getByLabel(/row 2, column 2.*last move/).waitFor();

  await page.evaluate(() => board.destroy());
  assert.equal(await page.locator("iframe, .vidlicka-board").count(), 0);
});

test("the API reports the first page's moves, a late fault, and only the reader's own solution", async (t) => {
  const [page, frame] = await mounted(t, "game=knight&at=3.4&side=second");
  assert.deepEqual((await hear(page, "end")).map(({ name }) => name), ["ready", "move", "end"]);

  for (const position of ["game=lines&board=4x4&task=move", "game=lines&board=4x4&task=move"]) {
    await page.evaluate((link) => board.setPosition(link), position);
    assert.match((await hear(page, "error"))[0].message, /does not suit/);
  }

  await page.evaluate(() => board.setPosition("game=lines&board=3x3x3&task=move&play=2.2.2&from=0"));
  await waitForStatus(frame, "Yes");
  await page.evaluate(() => board.setPosition("game=knight&at=3.4&task=move"));
  await frame.getByLabel(/row 3, column 4.*knight/).waitFor();
  await cell(frame, "2.2").click();
  const solved = (await hear(page, "solved")).filter(({ name }) => name === "solved");
  assert.deepEqual(solved.map(({ task, position }) => [task, /at=3\.4/.test(position)]), [["move", true]]);
});

test("neither side heeds a message from anybody else", async (t) => {
  const stranger = await hostPage(t, "");
  const [page, frame] = await mounted(t, "game=knight&at=3.4", `<iframe name="other" src="${stranger.address}"></iframe>`);
  const forge = () => {
    parent.postMessage({ vidlicka: "event", name: "solved", detail: {} }, "*");
    for (const index of [0, 1]) parent[index].postMessage({ vidlicka: "open", position: "game=lines" }, "*");
  };
  const arrival = (target) => target.evaluate(() => void addEventListener("message", ({ data }) => {
    if (data.name === "solved" || data.vidlicka === "open") window.forged = true;
  }));
  await Promise.all([arrival(page), arrival(frame)]);
  await page.frame("other").evaluate(forge);
  await Promise.all([page, frame].map((target) => target.waitForFunction(() => window.forged)));
  assert.equal(await keyOf(frame, "game"), "knight");

  // The board's own frame, once it shows another origin, is somebody else too.
  await page.evaluate(() => (window.forged = false));
  await frame.goto(stranger.address);
  await frame.evaluate(forge);
  await page.waitForFunction(() => window.forged);
  assert.deepEqual((await hear(page, "ready")).map(({ name }) => name), ["ready"]);
});
