import assert from "node:assert/strict";
import { test } from "node:test";
import { keyboard } from "./hands.ts";
import { cell, clickCells, control, keyOf, startSite, unpainted, status, unfoldLessons, waitForStatus, withoutWebGl } from "./harness.ts";
import { doStep, lessons } from "./student.ts";

const site = await startSite(withoutWebGl, unpainted);

async function next(page) {
  const step = await page.locator("h1").textContent();
  await page.getByRole("link", { name: "Next step" }).click();
  await page.locator("h1").filter({ hasNotText: step }).waitFor();
}

async function answer(page, wrong, reason, right) {
  await page.getByRole("button", { name: wrong, exact: true }).click();
  await waitForStatus(page, reason);
  await page.getByRole("button", { name: right, exact: true }).click();
  await control(page, "because-1").click();
}

async function typeNumber(page, wrong, reason, right) {
  await control(page, "number").fill(wrong);
  await check(page, reason);
  await control(page, "number").fill(right);
  await control(page, "check").click();
}

async function drag(page, from, to) {
  await cell(page, from).hover();
  await page.mouse.down();
  const { x, y, width, height } = await cell(page, to).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 2 });
  await page.mouse.up();
}

const brush = (page, name) => page.getByRole("radio", { name, exact: true }).check();

async function check(page, result) {
  await control(page, "check").click();
  await waitForStatus(page, result);
}

/** Ones everywhere by dragging along the rows, and then a second tap on each zero. */
async function fillTable(page, side, zeros) {
  await brush(page, "1");
  for (let row = 1; row <= side; row++) await drag(page, `${row}.1`, `${row}.${side}`);
  await clickCells(page, ...zeros);
}

test("a student finishes the lesson on winning and losing positions", async (t) => {
  const page = await site.open(t, "");
  await unfoldLessons(page);
  await page.getByRole("link", { name: "2. Winning and losing positions" }).click();
  await clickCells(page, "1.1", "1.3");
  await waitForStatus(page, "Not this one");
  await clickCells(page, "1.2", "2.1", "2.2");
  await next(page);
  await answer(page, "It gets a 0: the square is losing.", "Nobody makes you", "It gets a 1: the square is winning.");
  await next(page);
  await answer(page, "It gets a 1: the square is winning.", "after your jump", "It gets a 0: the square is losing.");
  await next(page);

  await clickCells(page, "3.4");
  await check(page, /You marked \(3,\s4\) as 0, but it reaches your 0 at \(2,\s2\)/);
  await fillTable(page, 8, ["1.5", "1.6", "2.5", "2.6", "5.1", "5.2", "6.1"]);
  await page.reload();
  await check(page, /\(6,\s2\) as 1, but every move/);
  await cell(page, "6.2").focus();
  await page.keyboard.press("0");
  await check(page, "The table is right");
  await next(page);

  await fillTable(page, 8, ["5.5", "5.6", "6.5", "6.6"]);
  await control(page, "trial").click();
  await waitForStatus(page, "followed your table and lost");
  await clickCells(page, "8.8");
  await check(page, "The table is right");
  await next(page);

  await clickCells(page, "6.7");
  await waitForStatus(page, "Try again");
  await clickCells(page, "9.6");
  await next(page);
  await fillTable(page, 5, ["1.1", "1.2", "2.1", "2.2", "1.5", "2.5", "5.1", "5.2", "5.5"]);
  await check(page, /You marked \(3,\s5\) as 1/);
  await clickCells(page, "3.5", "5.3");
  await check(page, "The table is right");
  await next(page);
  await answer(page, "Row by row, from the bottom.", "goes a row up", "By diagonals, from the corner.");
  const mouse = { ...keyboard(page), press: (element) => element.click() };
  await page.getByText("You have finished the lesson!").waitFor();
  for (const [index, step] of lessons[1].steps.slice(8).entries()) {
    await page.locator(`[data-widget=${index === 0 ? "to-extra" : "next"}]`).click();
    await page.getByText(step.text.en).waitFor();
    await doStep(page, mouse, step);
  }

  await page.getByText("You have finished the lesson!").waitFor();
  await page.getByRole("link", { name: "All lessons" }).click();
  await page.reload();
  await unfoldLessons(page);
  await page.getByRole("link", { name: "2. Winning" }).getByText("Finished!").waitFor();
});

const cubeCells = [1, 2, 3].flatMap((layer) => [1, 2, 3].flatMap((row) => [1, 2, 3].map((column) => `${layer}.${row}.${column}`)));

function inLine(...cells) {
  const [first, middle, last] = cells.toSorted().map((name) => name.split(".").map(Number));
  return middle.every((value, axis) => 2 * value === first[axis] + last[axis]);
}

const completing = (marks, free) => free.filter((name) => marks.some((a) => marks.some((b) => a < b && inLine(a, b, name))));

/** The lesson's plan for O: complete a line, fork, or threaten so that the block is harmless. */
function plannedMove(moves) {
  const free = cubeCells.filter((name) => !moves.includes(name));
  const [noughts, crosses] = [0, 1].map((side) => moves.filter((_, ply) => ply % 2 === side));
  const threatsAfter = (move) => completing([...noughts, move], free.filter((name) => name !== move));
  const harmless = (move) => threatsAfter(move).some((block) => completing([...crosses, block], free.filter((name) => name !== block)).length === 0);
  return completing(noughts, free)[0] ?? free.find((move) => threatsAfter(move).length > 1) ?? free.find(harmless);
}

async function playOut(page, opening, choose) {
  for (let move = opening; ; ) {
    await clickCells(page, move);
    await page.waitForFunction((played) => {
      const over = /wins?[.!]/.test(document.getElementById("status").textContent);
      return over || location.hash.includes(`${played},`);
    }, move);
    if (!(await status(page).textContent()).includes("Your turn")) return;
    move = choose((await keyOf(page, "play")).split(","));
  }
}

test("a student finishes the lesson on the cube, on a phone with storage blocked", async (t) => {
  const blockStorage = () => Object.defineProperty(window, "localStorage", { get: () => document.querySelector("[") });
  const prepare = (page) => page.addInitScript(blockStorage);
  const page = await site.open(t, "lesson=5", { prepare, viewport: { width: 360, height: 700 } });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));

  await clickCells(page, "3.3.2");
  await waitForStatus(page, "Take the same step again");
  await clickCells(page, "3.3.3");
  await next(page);
  await clickCells(page, "2.2.2", "3.2.3");
  await waitForStatus(page, "its rows are 1, 2, 2");
  await clickCells(page, "1.1.2", "1.1.3", "1.2.1", "1.3.1", "2.1.1", "3.1.1", "1.2.2", "1.3.3", "2.2.2", "3.3.3");
  await check(page, "within one slice of the cube");
  await clickCells(page, "2.1.2", "3.1.3", "2.2.1", "3.3.1");
  await waitForStatus(page, "That is all of them: 7 lines");
  await next(page);
  await typeNumber(page, "26", "uses two of those cells", "13");
  await next(page);
  await typeNumber(page, "45", "still missing", "49");
  await next(page);
  await clickCells(page, "1.1.1");
  await waitForStatus(page, "Try again");
  await clickCells(page, "2.2.2");
  await next(page);
  await clickCells(page, "2.1.1");
  await waitForStatus(page, "only one threat");
  await clickCells(page, "1.1.2");
  await next(page);
  await clickCells(page, "3.1.2");
  await waitForStatus(page, "X completes a line");
  await clickCells(page, "1.3.3");
  await next(page);

  await playOut(page, "1.1.2", (moves) => cubeCells.find((name) => !moves.includes(name)));
  await waitForStatus(page, /The mistake was O\s\(1,\s1,\s2\)/);
  await control(page, "retry").click();
  await playOut(page, "2.2.2", plannedMove);
  assert.equal((await keyOf(page, "play")).split(",").length, 7);
  await next(page);
  await check(page, "There is a hole");
  await page.getByRole("button", { name: /^3\. O.*nearest to X/ }).click();
  await next(page);
  await check(page, "This always works");
  await page.getByText("You have finished the lesson!").waitFor();
  assert.deepEqual(requests.filter((url) => url.startsWith("http") && !url.startsWith(site.address)), []);
});

test("two tabs keep each other's progress", async (t) => {
  const one = await site.open(t, "lesson=cube");
  const other = await one.context().newPage();
  await other.goto(`${site.address}#lesson=cube&step=7`);
  await Promise.all([clickCells(one, "3.3.3"), clickCells(other, "1.3.3")]);
  await other.getByRole("link", { name: "Step 1, done" }).waitFor();
  await one.reload();
  await one.getByRole("link", { name: "Step 7, done" }).waitFor();
});

test("a long check can be stopped and then claims nothing, and another runs to its proof", async (t) => {
  const page = await site.open(t, "game=lines&board=3x3x3&misere=1&task=strategy&rules=safe&side=second");
  await control(page, "check").click();
  await page.getByText(/Positions: [1-9]/).waitFor();
  await control(page, "stop").click();
  await waitForStatus(page, "it is not known whether the strategy works");

  await control(page, "remove-safe").click();
  await control(page, "add-mirror").click();
  await control(page, "add-centre").click();
  await control(page, "up-centre").click();
  await page.getByRole("radio", { name: "O", exact: true }).check();
  await page.getByRole("radio", { name: "Win", exact: true }).check();
  await check(page, "This always works: the strategy wins");
  assert.equal(await keyOf(page, "rules"), "centre,mirror");
});

test("another forced win in Qubic comes from a worker", async (t) => {
  const page = await site.open(t, "");
  await page.locator("[data-widget=home-exercises] > summary").click();
  await page.getByRole("link", { name: "A forced win in Qubic" }).click();
  await control(page, "another").waitFor();
  const first = await keyOf(page, "o");
  await control(page, "another").click();
  await page.waitForFunction((marks) => !location.hash.includes(`o=${marks}`), first);
  await page.getByText(/It can be done in \d+ moves/).waitFor();
});
