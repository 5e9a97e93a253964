import assert from "node:assert/strict";
import { test } from "node:test";
import { finger } from "./hands.ts";
import { control, keyOf, startSite, unpainted, waitForStatus, withoutWebGl } from "./harness.ts";

const site = await startSite(withoutWebGl, unpainted);
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function check(page, result) {
  await finger(page).press(control(page, "check"));
  await waitForStatus(page, result);
}

async function tapCells(page, ...names) {
  for (const name of names) await finger(page).choose(name);
}

test("on a phone, bishops fail through the centre and hold across the middle", async (t) => {
  const page = await site.open(t, "game=place&board=8x8&piece=bishop&task=reply", phone);
  await control(page, "method").selectOption("centre");
  await check(page, "left with no answer");
  await page.getByText(/belongs on \(8,\s8\)/).first().waitFor();
  await control(page, "method").selectOption("rows");
  await check(page, "This always works");
  await finger(page).press(control(page, "play"));
  await tapCells(page, "2.3");
  await waitForStatus(page, /\(7,\s3\)/);
});

test("on a phone, an opening and pairs are drawn, kept over a reload, and mended", async (t) => {
  const page = await site.open(t, "game=trail&board=2x3&piece=king&at=1.1&task=reply", phone);
  await control(page, "method").selectOption("pairs");
  await finger(page).press(page.locator("label:has([data-act=turn-order][value=first])"));
  await tapCells(page, "2.1", "1.2", "1.3");
  await check(page, "left with no answer");
  await page.reload();
  await waitForStatus(page, "left with no answer");
  await tapCells(page, "2.2", "2.3");
  await check(page, "This always works");
  assert.equal(await keyOf(page, "open"), "2.1");
  assert.equal(await keyOf(page, "reply"), "1.2-1.3,2.2-2.3");
});
