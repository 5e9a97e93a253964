import assert from "node:assert/strict";
import { test } from "node:test";
import { finger, keyboard } from "./hands.ts";
import { cell, keyOf, startSite, unpainted, waitForStatus } from "./harness.ts";

const { open } = await startSite([], unpainted);
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const labelled = (page, name, words) => cell(page, name).and(page.getByRole("gridcell", { name: words })).waitFor();
const played = (page, moves) => page.waitForFunction((wanted) => decodeURIComponent(location.hash).includes(`play=${wanted}`), moves);

test("a finger lays a domino in two taps, and the computer mirrors it", async (t) => {
  const page = await open(t, "game=place&board=6x6&tile=1x2", phone);
  const hand = finger(page);
  await hand.choose("2.2");
  await labelled(page, "2.2", /would lie here/);
  assert.equal(await keyOf(page, "play"), null);
  await hand.choose("3.2");
  await played(page, "2.2_3.2,4.5_5.5");
  await labelled(page, "5.5", /tile/);
});

for (const [name, use, options] of [["a finger", finger, phone], ["the keyboard", keyboard, {}]] as const) {
  test(`${name} turns a tile and puts it down`, async (t) => {
    const page = await open(t, "game=place&board=3x3&tile=1x3&opponent=human", options);
    const hand = use(page);
    await hand.choose("2.2");
    await labelled(page, "2.1", /would lie here/);
    await hand.press(page.getByRole("button", { name: "Turn", exact: true }));
    await labelled(page, "1.2", /would lie here/);
    await hand.press(page.getByRole("button", { name: "Put it down" }));
    await played(page, "1.2_2.2_3.2");
  });
}

test("a finger wins with kings from the centre, and sees what they attack", async (t) => {
  const page = await open(t, "game=place&board=3x3&piece=king", phone);
  await finger(page).choose("2.2");
  await labelled(page, "1.1", /attacked/);
  await waitForStatus(page, /You w[io]n/);
});

test("a finger follows the pairs of a trail to a win", async (t) => {
  const page = await open(t, "game=trail&board=1x4&piece=king&at=1.1&show=pairs", phone);
  const hand = finger(page);
  await labelled(page, "1.2", /the pair/);
  await hand.choose("1.2");
  await played(page, "1.2,1.3");
  await labelled(page, "1.1", /visited/);
  await hand.choose("1.4");
  await waitForStatus(page, /You w[io]n/);
});

test("a finger plays cards by their numbers", async (t) => {
  const page = await open(t, "game=trail&cards=2,3,9&next=a | b or b | a", phone);
  await page.locator('[data-cell="3"]').tap();
  await played(page, "3,9");
  await waitForStatus(page, /No card may follow/);
});
