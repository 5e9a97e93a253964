import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { axePath } from "../../web/tools/browsers.ts";
import { finger } from "./hands.ts";
import { cell, control, keyOf, ruleEditor, startSite, waitForStatus, withoutWebGl } from "./harness.ts";

const { open } = await startSite(withoutWebGl);
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "sk" };
const told = (page, words) => page.locator("#messages").getByText(words).waitFor();

async function downloaded(page, press) {
  const [file] = await Promise.all([page.waitForEvent("download"), press()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

test("an author types, mends an error, and loses nothing to a reload, a file or a second tab", async (t) => {
  const page = await open(t, "game=custom&show=editor");
  const { field: text, text: typed } = await ruleEditor(page);
  await told(page, /first move: take\s2/);
  await text.press("Control+End");
  await page.keyboard.type("lose if stuk");
  await page.getByText(/line 5, column 9/).waitFor();
  await cell(page, "1.3").click();
  await page.reload();
  await text.press("Control+End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("ck");
  await told(page, /first move: take\s1/);
  const written = await typed();
  assert.deepEqual(await downloaded(page, () => control(page, "save").click()), { name: "rules.game", text: written });

  await control(page, "open").click();
  for (const encoding of ["latin1", "utf16le"]) {
    await control(page, "open-file").setInputFiles({ name: "a.game", mimeType: "text/plain", buffer: Buffer.from("# z\u00E1palky", encoding) });
    await page.getByText(/not plain text/).first().waitFor();
    assert.equal(await typed(), written);
  }
  await control(page, "open-file").setInputFiles({ name: "a.game", mimeType: "text/plain", buffer: Buffer.from("n = 1\r\nmove stay: n = n\r\n") });
  await told(page, /for ever/);
  const tab = await page.context().newPage();
  await tab.goto(page.url().replace(/#.*/, "#game=custom&show=editor"));
  assert.equal(await (await ruleEditor(tab)).text(), written);
  await page.goBack();
  await told(page, /first move: take\s1/);

  await page.locator("[data-widget=sweep]").click();
  await control(page, "range-1").fill("4..5");
  await control(page, "range-1").press("Enter");
  await page.locator("[data-widget=sweep-progress]").waitFor({ state: "detached" });
  assert.equal((await downloaded(page, () => control(page, "save-csv").click())).text, "n,winner\n4,first\n5,second\n");
});

test("on a phone, an author opens an example, plays it, and goes from its pattern to a game", async (t) => {
  const page = await open(t, "game=custom&show=editor", phone);
  const hand = finger(page);
  await hand.press(control(page, "help"));
  await page.getByText("Začiatok").waitFor();
  await hand.press(control(page, "open"));
  await hand.press(control(page, "example-garden"));
  await told(page, /vyhrá hráč 1/);
  const box = await control(page, "rule-text").boundingBox();
  const replies = await page.locator("#replies").boundingBox();
  assert.ok(replies.y - box.y >= 100, "a few lines of the text are in view");
  await hand.choose("1.c7");
  await waitForStatus(page, /vysádza\s1\sstĺpec/);

  await hand.press(page.locator("[data-widget=sweep]"));
  await cell(page, "3.3").and(page.getByLabel(/hráč 2/)).waitFor();
  await hand.press(cell(page, "3.4"));
  await control(page, "hint").waitFor();
  assert.equal(await keyOf(page, "set"), "a:3,b:4");
});

test("the editor colours, completes, explains and marks errors, and axe finds no fault in any of that", async (t) => {
  const page = await open(t, "game=custom&show=editor", phone);
  const { field, text } = await ruleEditor(page);
  await page.addScriptTag({ path: axePath });
  const faults = () => page.evaluate(async () => (await axe.run()).violations.map(({ id, nodes }) => `${id} ${nodes[0].target}`));
  const start = await text();
  assert.deepEqual(await field.locator(".code-statement").allTextContents(), ["show", "move", "require"]);

  await field.press("Control+End");
  await page.keyboard.type("# 😀\nwin if pri");
  const option = page.getByRole("listbox", { name: "Návrhy" }).getByRole("option", { name: /prime.*prvočíslo/ });
  await option.waitFor();
  assert.equal(await field.locator("mark").textContent(), "pri");
  assert.deepEqual(await faults(), []);
  await option.tap();
  // A phone's keyboard composes a word before it sends it.
  const session = await page.context().newCDPSession(page);
  await page.keyboard.type("(");
  await session.send("Input.imeSetComposition", { text: "n", selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "n" });
  await page.keyboard.type(") or 0 = n\n");
  assert.equal(await text(), `${start}# 😀\nwin if prime(n) or 0 = n\n`);
  assert.equal(await field.getAttribute("aria-invalid"), null);

  await field.getByText("prime").tap();
  await page.locator(".term").getByText("Číslo je prvočíslo.").waitFor();
  assert.deepEqual(await faults(), []);
  await page.keyboard.press("Control+Home");
  await page.keyboard.press("F1");
  await page.locator(".cm-announced").getByText(/z riadka 1/).waitFor({ state: "attached" });

  await page.keyboard.type("?");
  await page.keyboard.press("Control+End");
  await page.locator(".text-area > .error").tap();
  await page.keyboard.press("Delete");
  assert.ok((await text()).startsWith(start));
  await page.keyboard.press("Tab");
  await page.locator(".cm-focused").waitFor({ state: "detached" });
});

test("without its editor the text can be typed, and typing goes on in the editor when it has come", async (t) => {
  const page = await open(t, "", { prepare: (each) => each.route("**/editor-*", (route) => route.abort()) });
  await page.evaluate(() => (location.hash = "game=custom&show=editor"));
  await page.getByRole("alert").getByText(/could not be downloaded/).waitFor();
  const plain = page.locator("textarea");
  await plain.fill("n = 7\nmove take for k in 1..2 if k <= n: n -= k");
  await told(page, /first move: take\s1/);

  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.unroute("**/editor-*");
  await page.route("**/editor-*", (route) => released.then(() => route.continue()));
  await control(page, "download-again").click();
  await plain.press("Control+Home");
  await page.keyboard.press("End");
  release();
  const { text } = await ruleEditor(page);
  await page.keyboard.type("1");
  assert.match(await text(), /^n = 71\nmove/);
  await told(page, /first move: take\s2/);
});
