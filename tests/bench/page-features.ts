// What page.ts times: a label, a link, and what a student then does there.
import { longGame, ruleText, scattered } from "./inputs.ts";

const click = (...names) => async (page) => {
  for (const name of names) {
    await page.locator(`[data-cell="${name}"], [data-act="${name}"], [data-spot="${name}"]`).click();
    await page.waitForTimeout(450);
  }
};

const sweep = (pressed) => async (page) => {
  const { x, y, width, height } = await page.locator("#stage").boundingBox();
  await page.mouse.move(x + width * 0.3, y + Math.min(height, 660) * 0.75);
  if (pressed) await page.mouse.down();
  await page.mouse.move(x + width * 0.6, y + Math.min(height, 660) * 0.45, { steps: 12 });
  if (pressed) await page.mouse.up();
};

const type = (id, text) => (page) => page.locator(`[data-act="${id}"]`).pressSequentially(text, { delay: 60 });

const both = (first, second) => async (page) => {
  await first(page);
  await second(page);
};

const big = "board=1000x1000";
const tesseract = "game=lines&board=3x3x3x3";

export const features = [
  ["Home page", "lang=en", async () => {}],
  ["Knight 8x8, a move", "game=knight&at=6.7", click("5.5")],
  ["Knight 8x8, table, pointing", "game=knight&show=table", sweep(false)],
  ["Knight 80x80, table, pointing", "game=knight&board=80x80&show=table", sweep(false)],
  ["Knight 31x31, table, a move", "game=knight&board=31x31&show=table", click("29.30")],
  ["Knight 1000x1000, a move", `game=knight&${big}`, click("998.999")],
  ["Knight 1000x1000, table, zoom and pan", `game=knight&${big}&show=table`, both(click("zoom-in", "zoom-in"), sweep(true))],
  ["Knight 1000x1000, digits, pan", `game=knight&${big}&show=left`, both(click("zoom-close", "zoom-out"), sweep(true))],
  ["Knight 1000x1000, table filling", `game=knight&${big}&show=fill&step=900`, click("step-play", "step-play")],
  ["Queen 1000x1000, Grundy, close up", `game=queen&${big}&show=grundy`, both(click("zoom-close"), sweep(true))],
  ["Queen 1000x1000, table and values", `game=queen&${big}&show=table,values`, both(click("zoom-close"), sweep(false))],
  ["Queen 1000x1000, tree", `game=queen&${big}&at=1000.990&show=tree`, sweep(false)],
  ["1000 knights, the computer's turn", `game=knight&${big}&at=${scattered(1000)}&show=values`, click("hint", "hint")],
  ["King, 900 moves, review", `game=king&${big}&play=${longGame}&show=review`, click("undo")],
  ["1000 matches, table", "game=rook&board=1x1000&show=table", sweep(false)],
  ["Cube in space, turning", "game=lines&board=3x3x3&show=space,through", sweep(true)],
  ["Tesseract, values, a move", `${tesseract}&show=values`, click("2.2.2.2")],
  ["Tesseract in space, pointing", `${tesseract}&show=space,through`, sweep(false)],
  ["Tesseract, tree", `${tesseract}&show=tree`, sweep(false)],
  ["Qubic, threats, a move", "game=lines&board=4x4x4&show=threats", click("2.2.2")],
  ["15x15, forced win, a move", "game=lines&board=15x15&show=forcing&play=8.8,7.7,8.9,7.9,9.8,1.1", click("9.9")],
  ["15x15, pairing", "game=lines&board=15x15&k=9&show=pairs&opponent=none", click("9.9")],
  ["Editor, 1000x1000", `game=knight&${big}&show=editor`, click("998.999")],
  ["Lesson, an answer", "lesson=table&step=2", click("answer-1", "answer-2")],
  ["Table exercise 20x20, painting", "game=queen&board=20x20&task=table", both(sweep(true), click("check"))],
  ["Tesseract, find the lines", `${tesseract}&task=lines`, click("1.1.1.2", "1.1.1.3", "check")],
  ["1000 knights, find the turn", `game=knight&${big}&at=${scattered(1000)}&task=move`, click("another")],
  ["Checker on 3x3", "game=lines&task=strategy&rules=win,block", click("add-guard", "check")],
  ["Checker on the tesseract", `${tesseract}&task=strategy&rules=tesseract-published-near`, click("check", "watch")],
  ["A heap of 10^18, a move", "game=heaps&heaps=1000000000000000000&take=2,5,7,19", click("1.2")],
  ["A heap of 2000, table", "game=heaps&heaps=2000&take=2,5,7,19&show=table", sweep(false)],
  ["Nim, the graph of 60 positions", "game=heaps&heaps=2,3,4&show=graph", sweep(false)],
  ["Chomp 8x10 as a text, a move", `${ruleText("chomp")}&set=rows:8,columns:10`, click("7.9")],
  ["The author's screen, typing", `${ruleText("hexapawn")}&show=editor`, type("rule-text", "# a comment ")],
  ["Sweep of 40x40 games", `${ruleText("wythoff")}&show=sweep&vary=a:1..40,b:1..40`, sweep(false)],
  ["Dominoes 30x30, mirror, a move", "game=place&board=30x30&tile=1x2&show=mirror", click("9.9", "9.10")],
  ["Queens 100x100, pointing", "game=place&board=100x100&piece=queen", sweep(false)],
  ["Trail 100x100, pairs, a move", "game=trail&board=100x100&piece=king&at=50.50&show=pairs", click("50.51")],
  ["A claim on 200 matches", "game=heaps&heaps=200&take=1,3,4&task=claim&all=1", click("remainder-1-0", "remainder-1-2", "check")],
  ["A mirror on 100x100", "game=place&board=100x100&piece=bishop&task=reply&reply=centre", click("check")],
  ["The library, a search", "library=all", type("search", "match")],
  ["Sharing a tree", `${tesseract}&show=tree`, click("share")],
  ["Sharing a 1000x1000 table", `game=queen&${big}&show=table`, click("share")],
  ["Embed, a move", "game=knight&at=6.7&embed=1", click("5.5")],
  ["Embed of a rule text, a move", `${ruleText("wythoff")}&embed=1`, click("1.3")],
];
