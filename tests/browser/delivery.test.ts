import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot } from "../../web/tools/files.ts";
import { dist } from "../../web/tools/serve.ts";
import { cell, startSite, waitForStatus } from "./harness.ts";
import { playOnCube, reach, serveFolder, temporaryFolder } from "./hosts.ts";

const { address, open, openAddress } = await startSite();

/** An example as a seminar would have it: on its own origin, with the app on another. */
async function onSecondOrigin(t, name) {
  const html = readFileSync(`${dist}/examples/${name}.html`, "utf8").replaceAll('"../', `"${address}`);
  const folder = temporaryFolder(t, { "index.html": html });
  cpSync(`${dist}/examples`, folder, { recursive: true });
  return (await serveFolder(t, folder)).address;
}

for (const [where, addressOf] of [
  ["a second origin", onSecondOrigin],
  ["a disk", (_, name) => `file://${dist}/examples/${name}.html`],
]) {
  test(`the knight's solution plays from ${where}`, async (t) => {
    const page = await openAddress(t, await addressOf(t, "kon"));
    assert.ok((await page.locator(".katex").count()) > 10);
    const board = await reach(page);
    // The argument of the page's own text.
    for (const replies of [["5.5"], ["1.5", "5.1"], ["1.1"]]) {
      const squares = board.locator(replies.map((name) => `[data-cell="${name}"]`).join());
      await squares.and(board.getByLabel("sem môžeš potiahnuť")).click();
    }
    await waitForStatus(board, "Vyhrávaš");
  });

  test(`the tic-tac-toe solution plays from ${where}`, async (t) => {
    const page = await openAddress(t, await addressOf(t, "piskvorky"));
    await page.evaluate(() => addEventListener("vidlicka:solved", () => (window.solved = true)));
    await cell(await reach(page, 2), "3.1").click();
    await page.waitForFunction(() => window.solved);
    await playOnCube(await reach(page, 4));
  });
}

test("the solution with its own rule text takes a reader's formula", async (t) => {
  const page = await openAddress(t, await onSecondOrigin(t, "kopky"));
  await page.evaluate(() => addEventListener("vidlicka:solved", () => (window.solved = true)));
  const board = await reach(page, 1);
  await board.locator("label:has([data-act=way][value=typed])").click();
  await board.locator("[data-act=formula]").fill("odd(a) and odd(b)");
  await board.locator("[data-act=check]").click();
  await page.waitForFunction(() => window.solved);
});

test("every link of the home page's corner for authors leads somewhere, and the one file has none", async (t) => {
  const page = await open(t, "");
  const links = await page.locator("[data-widget=authors] a").evaluateAll((all) => all.map((link) => link.href));
  assert.ok(links.includes(`${address}examples/kon.html`) && links.includes(`${address}examples/piskvorky.html`));
  for (const link of links) assert.ok((await fetch(link)).ok, link);
  await page.goto(`${address}vidlicka.html`);
  await page.locator("[data-widget=authors]").waitFor({ state: "attached" });
  assert.equal(await page.locator("[data-widget=authors] a").count(), 0);
});

test("the one file runs alone from a disk, with no network, and carries its notices", async (t) => {
  const file = readFileSync(`${dist}/vidlicka.html`, "utf8");
  const folder = temporaryFolder(t, { "vidlička (1).html": file });
  const page = await openAddress(t, `file://${folder}/vidlička (1).html#game=lines&board=3x3x3`, { offline: true });
  await playOnCube(page);
  for (const notice of [/Omar Cornut/, /Sam Lantinga/, /Niels Lohmann/, /SIL OPEN FONT LICENSE/i]) {
    assert.match(file, notice);
  }
  assert.doesNotMatch(await page.locator("body").innerText(), /Copyright/);
});

test("the archive's site runs from a sub-folder, and its program with no toolchain", async (t) => {
  const folder = temporaryFolder(t);
  execFileSync(fromRoot("scripts/pack"), ["--as-built", "packed.tar.gz"], { cwd: folder, stdio: "pipe" });
  execFileSync("tar", ["-xzf", "packed.tar.gz"], { cwd: folder });
  const answer = execFileSync("vidlicka/bin/vidlicka", ["solve", "game=knight&at=6.7", "--json"], { cwd: folder, env: {} });
  assert.equal(JSON.parse(answer).best, "6.7-5.5");
  assert.match(readFileSync(`${folder}/vidlicka/NOTICES.txt`, "utf8"), /University of Cincinnati/);
  const site = await serveFolder(t, folder);
  await playOnCube(await openAddress(t, `${site.address}vidlicka/site/#game=lines&board=3x3x3`));
});
