// A student's work in a real browser's storage and history, on a phone in Slovak.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cell, control, keyOf, ruleEditor, startSite, unpainted, withoutWebGl } from "./harness.ts";

const { address, open } = await startSite(withoutWebGl, unpainted);
const phone = { locale: "sk", viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
const widget = (page, id) => page.locator(`#app [data-widget="${id}"]`);
const marks = async (page) => (await keyOf(page, "table")).replaceAll(/[^01]/g, "").length;

async function tapCells(page, names) {
  for (const name of names.split(",")) await cell(page, name).tap();
}

function fillStorage() {
  for (let size = 1 << 22, index = 0; size >= 1; ++index) {
    try {
      localStorage.setItem(String.fromCharCode(256 + index), "x".repeat(size - 1));
    } catch {
      size >>= 1;
    }
  }
}

function blockStorage() {
  Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
}

test("Back, a second tab and a reload keep a step's work and its undo", async (t) => {
  const page = await open(t, "lesson=table&step=7", phone);
  await tapCells(page, "1.1,1.2");
  await widget(page, "step-6").tap();
  await widget(page, "step-7").tap();
  await tapCells(page, "1.3,1.4,2.1,2.2,2.3,2.4");
  await page.goBack();
  await page.goBack();
  await tapCells(page, "3.1");
  assert.equal(await marks(page), 9);

  const second = await page.context().newPage();
  await second.goto(`${address}#lesson=table&step=7`);
  await tapCells(second, "3.2");
  const inSecond = await second.evaluate(() => location.hash);
  await second.close();
  await page.waitForFunction((hash) => location.hash === hash, inSecond);
  await page.reload();
  await control(page, "undo").tap();
  assert.equal(await marks(page), 9);
});

test("with a full storage a sheet is not called kept, and its file opens in another browser", async (t) => {
  const page = await open(t, "mysheet=edit", phone);
  await widget(page, "kept").waitFor();
  await page.evaluate(fillStorage);
  await control(page, "sheet-title").fill("Krúžok");
  await widget(page, "unsaved").waitFor();
  assert.equal(await widget(page, "kept").count(), 0);
  const [download] = await Promise.all([page.waitForEvent("download"), control(page, "save-unsaved").tap()]);

  await page.evaluate(() => localStorage.removeItem(String.fromCharCode(256)));
  await control(page, "sheet-about").fill("Pondelok");
  await widget(page, "kept").waitFor();

  const other = await open(t, "", phone);
  const buffer = Buffer.from(`\uFEFF${readFileSync(await download.path(), "utf8")}`);
  await control(other, "open-work").setInputFiles({ name: download.suggestedFilename(), mimeType: "application/json", buffer });
  await widget(other, "work-outcome").filter({ hasText: "hry: 1" }).waitFor();
  await other.getByText("Pre učiteľov a autorov").tap();
  await widget(other, "my-sheet").tap();
  assert.equal(await control(other, "sheet-title").inputValue(), "Krúžok");
});

test("with a blocked storage nothing is called kept, and a step says so at the first tap", async (t) => {
  const page = await open(t, "mysheet=edit", { ...phone, prepare: (fresh) => fresh.addInitScript(blockStorage) });
  assert.equal(await widget(page, "kept").count(), 0);
  await page.goto(`${address}#lesson=table&step=7`);
  await tapCells(page, "1.1");
  await widget(page, "unsaved").waitFor();
  await page.reload();
  await tapCells(page, "1.2");
  assert.equal(await marks(page), 2);
});

test("typing changes the address once a pause, and a reload in the middle has the last key", async (t) => {
  const page = await open(t, "game=custom&show=editor", phone);
  const { field, text } = await ruleEditor(page);
  await field.focus();
  await page.keyboard.press("Control+End");
  let changes = 0;
  page.on("framenavigated", () => ++changes);
  await page.keyboard.type("# a comment of many keys");
  for (let presses = 0; presses < 5; ++presses) await page.keyboard.down("Backspace");
  const typed = await text();
  assert.ok(changes <= 3, `${changes} changes`);
  await page.reload();
  await field.waitFor();
  assert.equal(await text(), typed);
  assert.equal(await keyOf(page, "text"), typed);
  await control(page, "open").tap();
  assert.equal(await control(page, "open-file").getAttribute("accept"), null);
});

test("a flood of moves stays under the browser's limit, and the address catches up", async (t) => {
  const page = await open(t, "game=knight&at=6.7&opponent=none&play=6.7-5.5", phone);
  const changes = await page.evaluate(() => {
    let count = 0;
    navigation.addEventListener("currententrychange", () => ++count);
    for (let press = 0; press < 221; ++press) document.querySelector(`[data-act=${press % 2 ? "redo" : "undo"}]`).click();
    return count;
  });
  assert.ok(changes < 100, `${changes} changes`);
  await page.waitForFunction(() => location.hash.includes("redo="));
});

test("Restart in an embed is undone, also after a reload", async (t) => {
  const page = await open(t, "game=lines&opponent=human&embed=1", phone);
  await tapCells(page, "2.2,1.1");
  await control(page, "restart").tap();
  await page.reload();
  await control(page, "undo").tap();
  assert.equal(await keyOf(page, "play"), "2.2,1.1");
});
