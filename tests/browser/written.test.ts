import assert from "node:assert/strict";
import { test } from "node:test";
import { finger } from "./hands.ts";
import { control, keyOf, startSite, unpainted, waitForStatus, withoutWebGl } from "./harness.ts";

const site = await startSite(withoutWebGl, unpainted);
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

test("on a phone, a strategy is built from sentences, mended, written down, and survives a reload", async (t) => {
  const page = await site.open(t, "game=heaps&heaps=20&take=1..3&task=strategy&side=second&lang=sk", phone);
  const { press } = finger(page);
  await press(control(page, "add-answer"));
  await press(control(page, "check"));
  await waitForStatus(page, "Stratégia má dieru");
  await control(page, "reply-1").fill("take(4 - k)");
  await control(page, "reply-1").press("Enter");
  await press(control(page, "check"));
  await waitForStatus(page, "Dokázané");

  const fold = page.getByText("Spíš riešenie");
  await fold.evaluate((summary) => summary.scrollIntoView({ block: "center" }));
  await press(fold);
  await control(page, "why").fill("4 − k je od 1 do 3.");
  await page.waitForURL(/why=/);
  await page.reload();
  await waitForStatus(page, "Dokázané");
  assert.equal(await control(page, "why").inputValue(), "4 − k je od 1 do 3.");
  assert.equal(await keyOf(page, "strategy"), "answer take(k) with take(4 - k)");
});

test("typing goes into the sentence that was just added", async (t) => {
  const page = await site.open(t, "game=heaps&heaps=20&take=1..3&task=strategy&side=second&strategy=answer%20k%20with%204-k", phone);
  await control(page, "reply-1").focus();
  await finger(page).press(control(page, "add-keep"));
  await page.keyboard.type("4 | n");
  assert.equal(await control(page, "blank-2").inputValue(), "4 | n");
  assert.equal(await control(page, "reply-1").inputValue(), "4-k");
});
