import assert from "node:assert/strict";
import { test } from "node:test";
import { assertShows, cell, clickCells, coloursOf, control, keyOf, startSite, status, waitForStatus } from "./harness.ts";

const { open } = await startSite();
const ink = "#26231e";
const nought = "#0b7a70";
const cross = "#73398f";

/** Plays the winning move that the page itself shows, until the game is won. */
async function winByMoveValues(page) {
  const winning = page.locator('[role=gridcell][aria-label*="this move wins"]');
  const won = status(page).filter({ hasText: "You win!" });
  while (true) {
    await winning.or(won).first().waitFor();
    if (await won.isVisible()) return;
    const labels = await winning.evaluateAll((cells) => cells.map((each) => [each.ariaLabel, each.dataset.cell]));
    const length = ([label]) => Number(/wins in (\d+)/.exec(label)[1]);
    await cell(page, labels.toSorted((one, other) => length(one) - length(other))[0][1]).click();
    await waitForStatus(page, /Your turn|win/);
  }
}

test("a card starts the knight game, which can be won by clicks, and Back goes home", async (t) => {
  const page = await open(t, "");
  await page.getByRole("link", { name: /^The knight Jump/ }).click();
  await assertShows(cell(page, "6.7"), ink, 500);
  assert.equal((await coloursOf(cell(page, "4.4")))[ink], undefined);
  await page.getByText("Show why").click();
  await control(page, "show-values").click();
  await winByMoveValues(page);
  assert.match(await keyOf(page, "play"), /^6\.7-5\.5,/);
  await page.goBack();
  await page.getByText("More games").waitFor();
});

test("Back returns to the same place on the home page", async (t) => {
  const page = await open(t, "", { viewport: { width: 360, height: 640 } });
  await page.getByText("More games").click();
  const card = page.getByRole("link", { name: /^Qubic/ });
  await card.scrollIntoViewIfNeeded();
  const { y } = await card.boundingBox();
  await card.click();
  await waitForStatus(page, "Your turn");
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.goBack();
  assert.equal((await card.boundingBox()).y, y);
});

for (const board of ["3x3x3", "3x3x3x3"]) {
  test(`the perfect opponent on ${board} is beaten in four moves`, async (t) => {
    const page = await open(t, `game=lines&board=${board}&show=values`);
    await winByMoveValues(page);
    const moves = (await keyOf(page, "play")).split(",");
    assert.equal(moves.length, 7);
    await assertShows(cell(page, moves[0]), nought);
    await assertShows(cell(page, moves[1]), cross);
    assert.equal(await page.locator('[aria-label*="completed line"]').count() >= 3, true);
  });
}

test("the computer starts the rematch, and the score is kept", async (t) => {
  const page = await open(t, "game=lines&play=2.2,3.2,2.1,2.3,3.1,1.1");
  await cell(page, "1.3").click();
  await control(page, "rematch").click();
  await waitForStatus(page, "Place an X");
  await page.locator("[data-widget=scoreboard]").filter({ hasText: /You\s*X\s*1 : 0\s*Computer\s*O/ }).waitFor();
});

test("two friends play 3x3 to a draw by keys alone", async (t) => {
  const page = await open(t, "game=lines&opponent=human");
  while (!(await page.evaluate(() => document.activeElement.role === "gridcell"))) await page.keyboard.press("Tab");
  const keys = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown", ".": "Enter", _: "Space" };
  for (const key of ".LD_RRUU.LL.D.RR.D.L.UU.") await page.keyboard.press(keys[key]);
  await waitForStatus(page, "It is a draw");
  assert.equal(await keyOf(page, "play"), "2.2,1.1,3.3,3.1,2.1,2.3,1.3,1.2,3.2");
  await page.keyboard.press("Control+z");
  assert.equal(await keyOf(page, "redo"), "3.2");
  await page.keyboard.press("Tab");
  assert.notEqual(await page.evaluate(() => document.activeElement.role), "gridcell");
});

test("many knights: a step back, the end of the turn, and the reply", async (t) => {
  const page = await open(t, "game=knight&at=3.4,3.4,5.5");
  assert.match(await cell(page, "3.4").getAttribute("aria-label"), /2 knights/);
  await clickCells(page, "3.4", "2.2", "5.5", "4.3");
  await control(page, "step-back").click();
  await cell(page, "3.4").dragTo(cell(page, "2.2"));
  await control(page, "end-turn").click();
  await waitForStatus(page, "The computer played");
  assert.match(await keyOf(page, "play"), /^3\.4-2\.2_3\.4-2\.2,5\.5-/);
});

test("on a phone, the end of a turn stays in view above a long tree", async (t) => {
  const page = await open(t, "game=knight&at=5.5,6.7,7.4&show=tree", { viewport: { width: 360, height: 700 } });
  await clickCells(page, "6.7", "5.5");
  const { y, height } = await control(page, "end-turn").boundingBox();
  assert.ok(y > 0 && y + height < 700);
});

test("a screen reader's clicks, which come with no pointer, play a game", async (t) => {
  const page = await open(t, "game=knight&at=3.4");
  await page.getByRole("gridcell", { name: "row 2, column 2: the finish, you can move here" }).evaluate((each) => each.click());
  await waitForStatus(page, "You win!");
});

test("a finger plays the tesseract on a 320 px screen, sharply and with no sideways scrolling", async (t) => {
  const phone = { viewport: { width: 320, height: 600 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  const page = await open(t, "game=lines&board=3x3x3x3&opponent=human", phone);
  for (const name of ["1.1.1.1", "1.1.1.2", "2.2.2.2", "1.1.2.1", "3.3.3.3"]) await cell(page, name).tap();
  await waitForStatus(page, "O wins");
  await assertShows(cell(page, "1.1.1.2"), cross);
  assert.ok((await cell(page, "2.2.2.2").boundingBox()).width >= 28);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  assert.equal(await page.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth), 2);
});

test("reload and a pasted link restore the game", async (t) => {
  const page = await open(t, "game=lines&opponent=human");
  await clickCells(page, "2.2", "1.1");
  await page.reload();
  await waitForStatus(page, "X (1, 1)");
  await page.evaluate(() => (location.hash = "GAME = Knight &amp; board=5×6&at=5.6&"));
  await cell(page, "5.6").waitFor();
  assert.equal(await keyOf(page, "board"), "5x6");
  await page.goBack();
  await waitForStatus(page, "X (1, 1)");
});

test("a half-made turn survives a reload, and Back leaves a retry for its review", async (t) => {
  const page = await open(t, "game=knight&at=5.5,6.7&opponent=human");
  await clickCells(page, "6.7", "4.6");
  await page.reload();
  await control(page, "end-turn").click();
  assert.equal(await keyOf(page, "play"), "6.7-4.6");

  const review = await open(t, "game=lines&side=second&play=2.2,3.2,2.1,2.3,3.1,1.1,1.3&show=review");
  await control(review, "retry-2").click();
  await review.reload();
  await waitForStatus(review, "Find a better move");
  await review.goBack();
  await control(review, "retry-2").waitFor();
});

test("a bad link names its fault as text, and offers a way home", async (t) => {
  const page = await open(t, "game=knight&bord=<img src=x onerror=alert(1)>");
  assert.match(await page.getByRole("alert").textContent(), /^bord: .*<img src=x/);
  assert.equal(await page.locator("main img, [role=gridcell]").count(), 0);
  await page.getByRole("link", { name: "Go to the home page" }).click();
  await page.getByText("More games").waitFor();
});

test("the browser's language is the default, and another can be chosen", async (t) => {
  const page = await open(t, "game=knight", { locale: "cs-CZ" });
  await waitForStatus(page, "Jsi na tahu");
  await control(page, "language").selectOption("sk");
  await waitForStatus(page, "Si na ťahu");
  assert.equal(await page.locator("html").getAttribute("lang"), "sk");
  assert.equal(await page.title(), "Kôň · Vidlička");
});

test("the editor makes a new board to play on", async (t) => {
  const page = await open(t, "game=knight");
  await page.getByRole("link", { name: "Change the board or the rules" }).click();
  await control(page, "set-board").fill("5 x 9");
  await page.getByRole("radio", { name: "Queen" }).check();
  await cell(page, "4.9").click();
  await control(page, "done").click();
  await waitForStatus(page, "Your turn");
  assert.match(page.url(), /#game=queen&board=5x9&at=4\.9$/);
});

test("a choice that the editor refuses does not stay chosen", async (t) => {
  const page = await open(t, "game=lines&o=1.1,1.2,1.3&x=2.1,2.2&show=editor");
  await page.locator("[data-act=set-turn][value=o]").click();
  await page.getByRole("alert").waitFor();
  assert.equal(await page.locator("[data-act=set-turn]:checked").inputValue(), "x");
});

test("a double click gives only the first step of a hint", async (t) => {
  const page = await open(t, "game=knight&at=6.7");
  await control(page, "hint").dblclick();
  assert.equal(await control(page, "hint").getAttribute("aria-disabled"), null);
  await control(page, "hint").click();
  assert.equal(await control(page, "hint").getAttribute("aria-disabled"), "true");
});

test("a double click on a card opens its game, and makes no move", async (t) => {
  const page = await open(t, "");
  await page.locator(`a[href="#game=lines&board=15x15&opponent=easy"]`).hover();
  await page.mouse.down();
  await page.mouse.up();
  await waitForStatus(page, "Your turn");
  await page.locator("[data-cell]:hover").waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await keyOf(page, "play"), null);
  await cell(page, "1.1").click();
  assert.match(await keyOf(page, "play"), /^1\.1/);
});

test("nothing is drawn while idle", async (t) => {
  const countFrames = (page) =>
    page.addInitScript(() => {
      const request = requestAnimationFrame;
      window.waiting = 0;
      window.requestAnimationFrame = (callback) => {
        window.waiting++;
        return request((time) => {
          callback(time);
          window.waiting--;
        });
      };
    });
  const page = await open(t, "game=knight&at=6.7", { prepare: countFrames });
  await cell(page, "5.5").click();
  await waitForStatus(page, "The computer played");
  // A page that kept drawing would always have a frame on order.
  await page.waitForFunction(() => window.waiting === 0, null, { polling: 50 });
});
