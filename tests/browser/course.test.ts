// The home page, the library and a teacher's sheet, on a phone in Slovak.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { axePath } from "../../web/tools/browsers.ts";
import { fromRoot } from "../../web/tools/files.ts";
import { cell, control, keyOf, startSite, withoutWebGl } from "./harness.ts";

const { open } = await startSite(withoutWebGl);
const phone = { locale: "sk", viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
const widget = (page, id) => page.locator(`#app [data-widget="${id}"]`);

async function assertAccessible(page) {
  await page.addScriptTag({ path: axePath });
  const faults = await page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], iframes: false });
    const named = violations.map(({ id, nodes }) => `${id} ${nodes[0].target}`);
    return document.documentElement.scrollWidth > 360 ? [...named, "too wide"] : named;
  });
  assert.deepEqual(faults, []);
}

test("the home page's first screen has the games, where I left off, a lesson, the library and my own game", async (t) => {
  const page = await open(t, "game=knight&at=6.7&opponent=none", phone);
  await cell(page, "5.5").tap();
  await page.locator("a.brand").tap();
  await page.reload();
  for (const id of ["five", "knight", "square", "resume", "learn", "library", "own"]) {
    const { y, height } = await widget(page, id).boundingBox();
    assert.ok(y + height <= 640, `${id} ends at ${y + height}`);
  }
  assert.ok((await page.evaluate(() => document.documentElement.scrollHeight)) <= 2 * 640);
  await widget(page, "resume").tap();
  assert.equal(await keyOf(page, "play"), "6.7-5.5");
});

test("a problem is found without diacritics, put on a sheet, and opened from its link", async (t) => {
  const page = await open(t, "library=all", phone);
  await widget(page, "problem-race-to-23").waitFor();
  await control(page, "search").pressSequentially("veza domov");
  assert.equal(await widget(page, "problem-race-to-23").count(), 0);
  await assertAccessible(page);
  await widget(page, "problem-rook-to-the-corner").tap();
  await widget(page, "step-2").tap();
  await widget(page, "skip").tap();
  await widget(page, "for-teachers").locator("summary").tap();
  await control(page, "add-to-sheet").tap();
  await widget(page, "my-sheet").tap();
  await control(page, "sheet-title").pressSequentially("<i>Krúžok</i> 7.A");
  await page.reload();
  await control(page, "sheet-link").tap();
  await control(page, "share-host").fill("https://example.org/hry/");
  await control(page, "share-go-on").tap();
  const link = await widget(page, "share-link").locator("pre").textContent();

  const student = await open(t, link.split("#")[1], phone);
  assert.equal(await student.locator("#title").textContent(), "<i>Krúžok</i> 7.A (1/1)");
  await assertAccessible(student);
});

test("a sheet's file opens, is reordered, saved and printed, with its key apart", async (t) => {
  const page = await open(t, "mysheet=edit", phone);
  await control(page, "open-sheet").setInputFiles(fromRoot("tests/fixtures/sheet-1.json"));
  await control(page, "down-hra").tap();
  await widget(page, "words-kto").locator("summary").tap();
  await control(page, "then-kto").fill("Skoč na nulu.");
  await assertAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), control(page, "save-sheet").tap()]);
  const saved = JSON.parse(readFileSync(await download.path(), "utf8"));
  assert.deepEqual(saved.steps.map(({ id }) => id), ["kto", "hra", "tab", "tah"]);

  const printed = () =>
    page.evaluate(() => {
      dispatchEvent(new Event("beforeprint"));
      const sheet = document.getElementById("sheet");
      const { textContent: text } = sheet;
      const [figures, pages] = ["svg", '[data-widget="page"]'].map((part) => sheet.querySelectorAll(part).length);
      dispatchEvent(new Event("afterprint"));
      return { text, figures, pages };
    });
  const worksheet = await printed();
  assert.equal(worksheet.figures, 4);
  assert.doesNotMatch(worksheet.text, /Skoč na nulu/);
  const pdf = (await page.pdf({ format: "Letter" })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, worksheet.pages);

  await widget(page, "answer-key").tap();
  await widget(page, "key-4").waitFor();
  await assertAccessible(page);
  assert.match((await printed()).text, /Skoč na nulu/);
});
