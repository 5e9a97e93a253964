import assert from "node:assert/strict";
import { test } from "node:test";
import { assertShows, cell, coloursOf, control, keyOf, startSite, waitForStatus } from "./harness.ts";

const { open } = await startSite();
const colour = { win: "#1a62b5", loss: "#c23a22", softWin: "#d3e6fa", softLoss: "#f4b19d", nought: "#0b7a70" };
const labelled = (page, name, words) => cell(page, name).and(page.getByRole("gridcell", { name: words })).waitFor();
const stage = (page) => page.locator("#stage");

// The link, a cell, what its label says, a colour that its picture has, and words of the legend.
const overlays = [
  ["game=knight&show=table", "5.5", /0, because all four/, colour.softLoss, /Losing for the player/],
  ["game=knight&show=left", "6.7", /wins in 3 moves/, colour.softWin, /moves from here wins/],
  ["game=rook&show=grundy", "2.3", /3: the smallest number/, colour.softWin, /Any other number/],
  ["game=knight&at=5.5&show=jumps", "6.7", /Forbidden/, "#857d6c", /Allowed/],
  ["game=knight&at=6.7&show=values", "5.5", /this move wins in 3/, colour.win, /makes this move wins/],
  ["game=knight&at=6.7,3.4&show=values", "2.2", /winning turn/, colour.win, /whole winning turn/],
  ["game=knight&show=fill&step=3", "2.2", /0, because there is no move/, colour.softLoss, /row \+ column = 4/],
  ["game=rook&board=1x8&at=1.4,1.6&move=one&show=grundy", "1.1", /^square 0/, colour.softLoss, /110 = 6/],
  ["game=lines&play=2.2&opponent=none&show=values", "1.2", /this move loses/, colour.softLoss, /leads to a draw/],
  ["game=lines&board=3x3x3&show=strength", "2.2.2", /13 lines/, "#e4ac2a", /How many lines/],
  ["game=lines&board=3x3x3&show=classes", "1.2.2", /face/, "#fad7ac", /edge: 12 cells/],
  ["game=lines&board=3x3x3&show=through", "3.3.3", /on a line with/, "#a85a00", /lies on 7 lines/],
  ["game=lines&play=2.2,3.2,2.1,2.3&show=threats", "3.1", /O makes a fork/, "#e0d0f2", /must block/],
  ["game=lines&board=3x3x3x3&show=census&step=272", "2.2.2.2", /line shown/, "#b02f78", /272 lines in all/],
  ["game=lines&o=1.1,2.2&x=3.3,1.2&show=forcing", "3.1", /move \d: O/, colour.softWin, /Odd numbers/],
  ["game=lines&board=5x5&show=pairs", "1.1", /paired with/, "#e2e2df", /Every open line holds a pair/],
];

for (const [link, name, words, shade, legend] of overlays) {
  test(link, async (t) => {
    const page = await open(t, link);
    await labelled(page, name, words);
    await assertShows(cell(page, name), shade, 8);
    await page.locator("#messages").getByText(legend).first().waitFor();
  });
}

test("pointing at a square draws its reason", async (t) => {
  const page = await open(t, "game=knight&show=table&at=1.1");
  assert.equal((await coloursOf(stage(page)))[colour.loss], undefined);
  await cell(page, "5.5").hover();
  await assertShows(stage(page), colour.loss, 200);
});

test("the table fills itself, and can be stepped", async (t) => {
  const page = await open(t, "game=knight&board=3x3&show=fill");
  await control(page, "step-next").click();
  await labelled(page, "1.1", /0, because/);
  await labelled(page, "2.2", /empty$/);
  await control(page, "step-play").click();
  await labelled(page, "3.3", /1, because/);
});

test("coordinates 0, ½, 1 are shown for the cell pointed at", async (t) => {
  const page = await open(t, "game=lines&board=3x3x3x3&show=coordinates");
  await page.getByText(/Each coordinate is 0, ½ or 1/).waitFor();
  const before = Object.keys(await coloursOf(cell(page, "2.2.3.2"))).length;
  await cell(page, "2.2.2.2").hover();
  assert.ok(Object.keys(await coloursOf(cell(page, "2.2.3.2"))).length > before + 20, "a tooltip covers the cell above");
});

test("with a finger, the first tap points and the second plays", async (t) => {
  const page = await open(t, "game=lines&board=3x3x3&show=through&opponent=none", { hasTouch: true });
  await cell(page, "2.2.2").tap();
  await page.getByText(/lies on 13 lines/).waitFor();
  assert.equal(await keyOf(page, "play"), null);
  await cell(page, "2.2.2").tap();
  await waitForStatus(page, "Last move");
});

test("a large board shows its pattern, zooms and pans", async (t) => {
  const page = await open(t, "game=queen&board=1000x1000&show=table");
  await assertShows(stage(page), colour.loss, 1500);
  assert.ok((await page.getByRole("gridcell").count()) <= 121);
  await control(page, "zoom-close").click();
  await labelled(page, "1000.1000", /1 queen/);
  const { x, y, width } = await cell(page, "995.995").boundingBox();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 3 * width, y, { steps: 4 });
  await page.mouse.up();
  assert.equal(Math.round((await cell(page, "995.992").boundingBox()).x), Math.round(x));
  await cell(page, "992.992").click();
  await waitForStatus(page, "The computer wins");
});

test("the view in space plays, turns, and shows the same marks", async (t) => {
  const page = await open(t, "game=lines&board=3x3x3&show=space&opponent=none");
  const whole = await stage(page).boundingBox();
  const flat = await cell(page, "1.1.1").boundingBox();
  // The cube's centre is the middle of the room under the layers and their labels.
  const top = flat.y + flat.height + 34;
  const centre = [whole.x + whole.width / 2, (top + whole.y + whole.height) / 2];
  await page.mouse.click(...centre);
  await labelled(page, "2.2.2", /: O/);
  await page.mouse.move(0, 0);
  const clip = { x: centre[0] - 150, y: centre[1] - 120, width: 300, height: 240 };
  const ringsFlat = (await coloursOf(cell(page, "2.2.2")))[colour.nought];
  await assertShows(stage(page), colour.nought, ringsFlat + 50);

  const before = await page.screenshot({ clip });
  await page.mouse.move(centre[0] - 200, centre[1]);
  await page.mouse.down();
  await page.mouse.move(centre[0] - 150, centre[1] + 20, { steps: 3 });
  await page.mouse.up();
  await coloursOf(stage(page));
  assert.notDeepEqual(await page.screenshot({ clip }), before);
  assert.equal(await keyOf(page, "play"), "2.2.2");
});

test("the tree opens on demand, and a node leads to its position", async (t) => {
  const page = await open(t, "game=lines&board=3x3x3&show=tree");
  const replies = page.getByRole("button", { name: /^The reply/ });
  await replies.nth(3).waitFor();
  assert.equal(await page.getByRole("button", { name: /standing for (6|8|12) moves/ }).count(), 3);
  await page.getByRole("button", { name: /^What follows/ }).first().click();
  await replies.nth(5).waitFor();
  await assertShows(stage(page), colour.win, 500);
  await replies.nth(1).click();
  assert.equal((await keyOf(page, "play")).split(",").length, 3);
});

test("a review shows the mistake, and the student tries again", async (t) => {
  const page = await open(t, "game=lines&side=second&play=2.2,3.2,2.1,2.3,3.1,1.1,1.3");
  await control(page, "show-review").click();
  await page.getByText(/turned a draw into a loss/).waitFor();
  await page.getByRole("button", { name: /^After move 2\./ }).click();
  assert.equal(await keyOf(page, "play"), "2.2,3.2");
  await control(page, "retry-2").click();
  await cell(page, "2.1").click();
  await waitForStatus(page, "Try again");
  await cell(page, "3.3").click();
  await waitForStatus(page, "works!");
});

test("on a hard board, values appear as they are proved, and the search can be stopped", async (t) => {
  const page = await open(t, "game=lines&board=15x15&o=8.8,8.9,8.10&x=1.1,1.3,15.15&show=values");
  await labelled(page, "8.7", /this move wins/);
  await control(page, "stop").click();
  await control(page, "stop").waitFor({ state: "detached" });
  await labelled(page, "15.1", /not known/);
});
