import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { finger } from "./hands.ts";
import { cell, control, keyOf, startSite, waitForStatus, withoutWebGl } from "./harness.ts";

const { open } = await startSite(withoutWebGl);
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "sk" };
const told = (page, words) => page.locator("#messages").getByText(words).waitFor();

async function downloaded(page, press) {
  const [file] = await Promise.all([page.waitForEvent("download"), press()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

test("an author types, mends an error, and loses nothing to a reload, a file or a second tab", async (t) => {
  const page = await open(t, "game=custom&show=editor");
  const text = control(page, "rule-text");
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
  const written = await text.inputValue();
  assert.deepEqual(await downloaded(page, () => control(page, "save").click()), { name: "rules.game", text: written });

  await control(page, "open").click();
  for (const encoding of ["latin1", "utf16le"]) {
    await control(page, "open-file").setInputFiles({ name: "a.game", mimeType: "text/plain", buffer: Buffer.from("# z\u00E1palky", encoding) });
    await page.getByText(/not plain text/).first().waitFor();
    assert.equal(await control(page, "rule-text").inputValue(), written);
  }
  await control(page, "open-file").setInputFiles({ name: "a.game", mimeType: "text/plain", buffer: Buffer.from("n = 1\r\nmove stay: n = n\r\n") });
  await told(page, /for ever/);
  const tab = await page.context().newPage();
  await tab.goto(page.url().replace(/#.*/, "#game=custom&show=editor"));
  assert.equal(await control(tab, "rule-text").inputValue(), written);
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
