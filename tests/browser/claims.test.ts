import assert from "node:assert/strict";
import { test } from "node:test";
import { finger } from "./hands.ts";
import { cell, control, keyOf, startSite, unpainted, waitForStatus, withoutWebGl } from "./harness.ts";

const site = await startSite(withoutWebGl, unpainted);
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

test("on a phone, a claim is built from menus, refuted, mended and proved for all numbers", async (t) => {
  const page = await site.open(t, "game=heaps&heaps=20&take=1,3,4&task=claim&lang=sk", phone);
  const { press } = finger(page);
  await control(page, "divisor-1").selectOption("7");
  await press(control(page, "remainder-1-0"));
  await press(control(page, "check"));
  await waitForStatus(page, /Najmenší protipríklad je n\s=\s2/);
  assert.match(await cell(page, "7").getAttribute("aria-label"), /podľa teba prehrávajúca/);

  await press(page.getByRole("button", { name: "Zahraj si odtiaľto" }));
  await press(page.getByRole("button", { name: "Späť k vzorcu" }));
  await press(control(page, "remainder-1-2"));
  await page.getByText("n dáva po delení 7 zvyšok 0 alebo 2").first().waitFor();
  await press(control(page, "check"));
  await waitForStatus(page, "v každej pozícii tejto hry");

  await press(page.getByRole("link", { name: "Skús všetky veľkosti" }));
  await waitForStatus(page, "dokázané pre všetky čísla");
});

test("on a phone, a formula is typed in Slovak, and its reason is given by cases", async (t) => {
  const page = await site.open(t, "problem=powers-of-two&step=3&lang=sk", phone);
  const { pick, press } = finger(page);
  await pick("way", "typed");
  await control(page, "formula").pressSequentially("n je deliteľné 3");
  await page.waitForURL(/formula=3%20%7C%20n/);
  assert.equal(await control(page, "formula").inputValue(), "n je deliteľné 3");
  await press(control(page, "check"));
  await waitForStatus(page, "Teraz povedz prečo");
  await control(page, "case-1").selectOption({ label: "vezmem 1" });
  await control(page, "case-2").selectOption({ label: "vezmem 8" });
  await press(control(page, "check"));
  await waitForStatus(page, "Z 2 sa tak potiahnuť nedá");
  await control(page, "case-2").selectOption({ label: "vezmem 2" });
  await press(control(page, "check"));
  await page.getByText("Keď n dáva po delení 3 zvyšok 2, vezmem 2.").waitFor();
});

test("on a phone, a typed invariant goes from unreadable to wrong to right, and survives a reload", async (t) => {
  const page = await site.open(t, "game=heaps&heaps=3,4,5&task=invariant&all=1", phone);
  await finger(page).pick("way", "typed");
  const field = control(page, "formula");
  await field.fill("even(a + b + d)");
  await page.getByText("“d” is not known").waitFor();
  await field.fill("even(a + b + c)");
  await control(page, "check").tap();
  await waitForStatus(page, "The smallest counterexample");
  await page.getByText("the player to move should lose").waitFor();
  await field.fill("a xor b = c");
  await control(page, "check").tap();
  await waitForStatus(page, "proved for all numbers");
  await page.waitForURL(/formula=a%20xor/);
  await page.reload();
  await waitForStatus(page, "proved for all numbers");
  assert.equal(await keyOf(page, "formula"), "a xor b = c");
  await page.getByText("So player 1 wins this game.").waitFor();
});
