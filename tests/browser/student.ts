// Does any step of a lesson in a page, with the command line for a brain.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fromRoot } from "../../web/tools/files.ts";
import { control, status } from "./harness.ts";

export const lessons = readdirSync(fromRoot("web/lessons")).map((name) =>
  JSON.parse(readFileSync(fromRoot(`web/lessons/${name}`), "utf8")),
);

const run = (...words) => execFileSync(fromRoot("build/bin/vidlicka"), words, { encoding: "utf8" });
const solve = (board) => JSON.parse(run("solve", board.toString(), "--json"));

async function playTurn(page, hand, board, turn) {
  // The place to tap is named by its heap and the amount.
  if (turn.startsWith("take.")) return hand.choose(turn.slice("take.".length));
  const several = board.get("at")?.includes(",");
  for (const hop of turn.split("_")) {
    const ends = hop.split("-");
    for (const name of several ? ends : ends.slice(-1)) await hand.choose(name);
  }
  if (several && board.get("move") !== "one") await hand.press(control(page, "end-turn"));
}

/** Runs in the page. After many quick changes the address lags, and the link waits in the tab's storage. */
function latestLink() {
  const [hash, late] = sessionStorage.getItem("vidlicka.late.1")?.split(" ") ?? [];
  return hash === location.hash ? late : location.hash.slice(1);
}

async function playToTheEnd(page, hand, board) {
  for (;;) {
    await status(page).filter({ hasNotText: /rozmýšľa|přemýšlí/ }).waitFor();
    const play = new URLSearchParams(await page.evaluate(latestLink)).get("play");
    if (play) board.set("play", play);
    const { best } = solve(board);
    if (!best) return;
    await playTurn(page, hand, board, best);
  }
}

function marksOfHeap(board) {
  const sizes = Array.from({ length: Number(board.get("heaps")) + 1 }, (_, size) => size);
  const withSize = (size) => new URLSearchParams({ game: "heaps", take: board.get("take"), heaps: size });
  return Object.fromEntries(sizes.map((size) => [size, solve(withSize(size)).value === "win" ? "1" : "0"]));
}

function marksOfBoard(board) {
  const rows = run("table", board.toString(), "--csv").trim().split("\n").slice(1);
  const marks = {};
  for (const [row, ...values] of rows.map((line) => line.trim().split(","))) {
    for (const [index, value] of values.entries()) {
      const sum = Number(row) + index + 1;
      if (sum > (board.get("given") ?? 0) && sum <= (board.get("upto") ?? sum)) marks[`${row}.${index + 1}`] = value;
    }
  }
  return marks;
}

async function fillTable(page, hand, board) {
  await hand.write(board.has("heaps") ? marksOfHeap(board) : marksOfBoard(board));
  await hand.press(control(page, "check"));
}

/** From a corner of a board of threes, a line moves any non-empty set of the coordinates. */
async function findLines(page, hand, board) {
  const axes = board.get("cell").split(".");
  for (let moving = 1; moving < 2 ** axes.length; moving++) {
    for (const far of [2, 3]) await hand.choose(axes.map((_, axis) => ((moving >> axis) & 1 ? far : 1)).join("."));
  }
}

async function checkStrategy(page, hand, board, step) {
  const wanted = step.claims.map((claim) => /^holds rules=(\S+) is yes/.exec(claim)?.[1]).find((list) => list?.includes(","));
  const added = wanted?.split(",").slice(board.get("rules").split(",").length) ?? [];
  for (const rule of added) await hand.press(control(page, `add-${rule}`));
  await hand.press(control(page, "check"));
}

async function typeFormula(page, hand, _, step) {
  if (!(await control(page, "formula").count())) await hand.pick("way", "typed");
  const solution = new URLSearchParams(step.solution);
  await hand.type(control(page, "formula"), solution.get("formula"));
  await hand.press(control(page, "check"));
  if (!solution.has("cases")) return;
  for (const [index, entry] of solution.get("cases").split("; ").entries()) {
    await hand.select(control(page, `case-${index + 1}`), entry.split(": ")[1]);
  }
  await hand.press(control(page, "check"));
}

async function giveReply(page, hand, board, step) {
  const { reply, open } = Object.fromEntries(new URLSearchParams(step.solution));
  if (open) {
    await hand.pick("turn-order", "first");
    await playTurn(page, hand, board, open);
  }
  const pairs = reply.includes("-") ? reply.split(/[-,]/) : [];
  await hand.select(control(page, "method"), pairs.length ? "pairs" : reply);
  for (const name of pairs) await hand.choose(name);
  await hand.press(control(page, "check"));
}

const playBest = (page, hand, board) => playTurn(page, hand, board, solve(board).best);

const tasks = {
  move: playBest,
  hold: playBest,
  fork: playBest,
  beat: playToTheEnd,
  table: fillTable,
  lines: findLines,
  strategy: checkStrategy,
  claim: typeFormula,
  invariant: typeFormula,
  reply: giveReply,
  async who(page, hand, board) {
    await hand.press(control(page, solve(board).value === "win" ? "answer-mover" : "answer-other"));
    await playToTheEnd(page, hand, board);
  },
};

async function writeStrategy(page, hand, step) {
  const solution = new URLSearchParams(step.solution);
  await hand.press(control(page, "way"));
  await hand.type(control(page, "strategy"), solution.get("strategy"));
  await hand.press(control(page, "check"));
  if (!solution.has("how")) return;
  for (const part of ["how", "why", "ends"]) await hand.type(control(page, part), solution.get(part));
  await hand.press(control(page, "written-up"));
}

async function typeAndCheck(page, hand, field, text) {
  await hand.type(control(page, field), text);
  await hand.press(control(page, "check"));
}

async function answer(page, hand, step) {
  const board = new URLSearchParams(step.board);
  const solution = new URLSearchParams(step.solution);
  const right = step.options?.findIndex((option) => !option.why);
  if (step.typed) return typeAndCheck(page, hand, "number", step.options[right].text);
  if (step.options) return hand.press(control(page, `answer-${1 + right}`));
  if (step.rules) return typeAndCheck(page, hand, "draft", step.rules);
  if (solution.has("strategy")) return writeStrategy(page, hand, step);
  if (solution.has("when")) return typeAndCheck(page, hand, "when", solution.get("when"));
  if (board.has("anycount")) {
    await hand.select(control(page, "shape"), "all");
    return hand.press(control(page, "check"));
  }
  if (!step.cells) return tasks[board.get("task")](page, hand, board, step);
  for (const name of step.cells.split(",")) await hand.choose(name);
}

export async function doStep(page, hand, step) {
  await answer(page, hand, step);
  if (step.because) await hand.press(control(page, "because-1"));
}
