import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { dist } from "../../web/tools/serve.ts";
import { cell, control, startSite, withoutWebGl } from "./harness.ts";

const { address, open, openAddress } = await startSite(withoutWebGl);
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** The heading that an address of the manual leads to. */
function headingAt(url) {
  const { pathname, hash } = new URL(url);
  const html = readFileSync(dist + pathname, "utf8");
  const start = hash ? html.indexOf(` id="${decodeURIComponent(hash.slice(1))}"`) : html.indexOf("<h1");
  assert.ok(start >= 0, url);
  return />([^<]+)<\/h\d>/.exec(html.slice(start))[1];
}

async function helpOf(page, widget) {
  const links = page.locator(`[data-widget=${widget}] a[href^="manual/"]`);
  await links.first().waitFor({ state: "attached" });
  return (await links.evaluateAll((all) => all.map((link) => link.href))).map(headingAt);
}

test("Help leads from each screen to its part of the manual, and a Czech reader to the Slovak", async (t) => {
  const page = await open(t, "lang=en");
  assert.deepEqual(await helpOf(page, "authors"), ["The teacher's guide", "The author's tutorial", "The rule language"]);
  const go = async (link, widget) => {
    await page.goto(`${address}#${link}`);
    await page.locator(`[data-widget="${widget}"]`).waitFor({ state: "attached" });
  };
  await go("mysheet=edit&lang=en", "help.sheets");
  assert.deepEqual(await helpOf(page, "manual"), ["Sheets"]);
  await go("game=heaps&heaps=5&show=sweep&lang=sk", "help.sweeps");
  assert.deepEqual(await helpOf(page, "manual"), ["Prehľad pre rôzne čísla"]);
  await go("game=knight&at=6.7&task=move&lang=cs", "help.exercises");
  assert.deepEqual(await helpOf(page, "manual"), ["Úlohy"]);
  await control(page, "share").click();
  assert.deepEqual(await helpOf(page, "share-manual"), ["Zdieľanie", "Zverejnenie"]);
  await page.goto(`${address}#game=custom&show=editor&lang=sk`);
  await control(page, "help").click();
  assert.deepEqual(await helpOf(page, "reference"), ["Návod pre autorov", "Jazyk pravidiel"]);

  await page.goto(`${address}vidlicka.html#mysheet=edit&lang=en`);
  await page.locator("[data-widget=manual] summary").click();
  await page.getByText("The manual is not in this one file").waitFor();
});

test("every page fits a phone, and its links lead somewhere", async (t) => {
  const page = await openAddress(t, "about:blank", { ...phone, prepare: (blank) => blank.route("**/embed.js", (route) => route.abort()) });
  const files = globSync("manual/**/*.html", { cwd: dist });
  assert.ok(files.length > 12);
  for (const file of files) {
    await page.goto(address + file);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360, file);
    const links = await page.locator("a").evaluateAll((all) => all.map((link) => link.href));
    for (const link of links.filter((url) => url.startsWith(`${address}manual/`))) headingAt(link);
  }
});

test("an example is a live board, in the page's language and theme", async (t) => {
  const page = await openAddress(t, `${address}manual/sk/teachers.html`, { ...phone, colorScheme: "dark" });
  const example = page.locator(".example").first();
  await example.locator(".vidlicka-live").scrollIntoViewIfNeeded();
  const board = example.frameLocator("iframe");
  await cell(board, "5.5").tap();
  await board.getByText(/Správne|Áno/).first().waitFor();
  assert.equal(await board.locator("html.dark").count(), 1);
});
