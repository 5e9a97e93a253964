import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const program = fileURLToPath(new URL("../../build/bin/vidlicka", import.meta.url));
const run = (words, input = undefined) => spawnSync(program, words, { input, encoding: "utf8", maxBuffer: 1 << 26 });
const answers = ({ stdout }) => stdout.trimEnd().split("\n").map((line) => JSON.parse(line));

test("solve --json --moves", () => {
  const [answer] = answers(run(["solve", "game=knight&at=6.7", "--json", "--moves"]));
  assert.deepEqual(answer, {
    value: "win",
    plies: 5,
    best: "6.7-5.5",
    moves: {
      "6.7-7.5": { value: "loss", plies: 6 },
      "6.7-5.5": { value: "win", plies: 5 },
      "6.7-4.8": { value: "loss", plies: 6 },
      "6.7-4.6": { value: "loss", plies: 4 },
    },
  });
  assert.deepEqual(answers(run(["solve", "game=knight&at=1.1", "--json"])), [{ value: "loss", plies: 0, best: null }]);
});

test("solve --grundy gives the Grundy number of an impartial game, and of no other", () => {
  const grundyOf = (link) => answers(run(["solve", link, "--json", "--grundy"]))[0].grundy;
  assert.equal(grundyOf("game=heaps&heaps=3,4,5"), 3 ^ 4 ^ 5);
  assert.equal(grundyOf("game=place&board=1x4&tile=1x2"), 2);
  assert.equal(grundyOf("game=lines"), undefined);
});

test("solve draws the board, and answers in words", () => {
  const { stdout } = run(["solve", "game=lines&play=2.2,1.2"]);
  assert.match(stdout, /2 {2}\. O \.\n 1 {2}\. X \./);
  assert.match(stdout, /O wins in 3 moves/);
  assert.match(run(["solve", "game=knight&at=5.5", "--lang", "sk"]).stdout, /vyhrá hráč 2 na 2 ťahy/);
});

test("a bad line gets its error, the rest are answered, and the status is 2", () => {
  const result = run(["solve", "--json"], "game=knight&at=9.1\ngame=lines\n");
  assert.equal(result.status, 2);
  const [bad, good] = answers(result);
  assert.deepEqual(bad, { error: "at: 9.1 is off the 8x8 board" });
  assert.equal(good.value, "draw");
});

test("input may have a byte-order mark, CRLF, blank lines and no last newline", () => {
  const clean = run(["solve", "--json"], "game=knight\ngame=rook\n");
  for (const input of ["\uFEFFgame=knight\r\n\r\n \t\r\ngame=rook", "\uFEFF\r\ngame=knight\n\n\ngame=rook\n\n"]) {
    const result = run(["solve", "--json"], input);
    assert.equal(result.stdout, clean.stdout);
    assert.equal(result.status, 0);
  }
  assert.match(run(["solve", "--json"], Buffer.from("\uFEFFgame=knight\n", "utf16le")).stdout, /UTF-16/);
});

test("a line with a NUL byte, or with keys before its #, is refused and the rest are answered", () => {
  const result = run(["solve", "--json"], "game=\0x\nbord=9x9#game=knight\nhttps://example.org/a=b/?c=d#game=king\n");
  const [nul, early, address] = answers(result);
  assert.match(nul.error, /UTF-8/);
  assert.match(early.error, /bord/);
  assert.equal(address.value, "win");
  assert.equal(result.status, 2);
});

test("input past each limit is refused under a cap on memory and CPU time", () => {
  const lines = [
    `game=knight&blocked=${"1.1,".repeat(10_000_000)}`,
    "game=knight&board=100000x100000",
    `game=knight&at=${"5.5,".repeat(1000)}5.5`,
    `game=leaper&steps=${"0.-1,".repeat(64)}0.-2`,
    "game=lines&board=100x100x100",
    "game=lines&board=2x2x2x2x2x2",
    "game=knight",
  ];
  const capped = `ulimit -v 100000 2>/dev/null; ulimit -t 5; exec "$0" solve --json`;
  const result = answers(spawnSync("sh", ["-c", capped, program], { input: lines.join("\n"), encoding: "utf8" }));
  assert.deepEqual(
    result.map(({ error }) => /limit of (\S+)/.exec(error)?.[1]),
    ["1", "1000x1000", "1000", "64", "256", "5", undefined],
  );
});

test("out of time is unknown", () => {
  const [answer] = answers(run(["solve", "game=lines&board=14x14", "--json", "--seconds", "0.05"]));
  assert.equal(answer.value, "unknown");
  assert.equal(answer.plies, null);
});

test("table, plain and as CSV", () => {
  assert.match(run(["table"]).stdout, /^8 {2}1 1 1 1 1 1 1 0\n/);
  assert.equal(run(["table", "game=king&board=2x3&blocked=2.2", "--csv"]).stdout, "row,1,2,3\n2,1,,1\n1,0,1,0\n");
  const heaps = run(["table", "game=leaper&board=1x8&steps=0.-1,0.-3,0.-4", "--csv", "--values", "grundy"]);
  assert.equal(heaps.stdout, "row,0,1,2,3,4,5,6,7\n1,0,1,0,1,2,3,2,0\n");
  assert.equal(run(["table", "game=lines"]).status, 2);
});

test("tree", () => {
  const { stdout } = run(["tree", "game=knight&at=5.5"]);
  assert.ok(stdout.endsWith("  5.5-3.4 (×2) → 3.4-2.2  won\n  5.5-3.6 (×2) → 3.6-1.5\n    1.5-2.3 → 2.3-1.1  won\n"), stdout);
});

test("check gives a counterexample that solve reads as a lost game", () => {
  const check = (rules) => run(["check", "game=lines", "--side", "x", "--rules", rules, "--goal", "not-lose", "--json"]);
  assert.equal(check("win,block,guard,centre,corner").stdout, '{"holds":true}\n');
  const [{ holds, counterexample }] = answers(check("win, Block, center, corner"));
  assert.equal(holds, false);
  assert.deepEqual(answers(run(["solve", `game=lines&play=${counterexample}`, "--json"])), [
    { value: "loss", plies: 0, best: null },
  ]);
  assert.match(answers(check("win,luck"))[0].error, /luck/);
});

test("check takes the link of the page's checker, and says what a search that was cut short has found", () => {
  const link = "game=lines&task=strategy&side=second&rules=win,block,guard,centre,corner";
  assert.equal(run(["check", link, "--json"]).stdout, '{"holds":true}\n');
  assert.equal(answers(run(["check", link, "--rules", "Win", "--json"]))[0].holds, false);
  assert.match(run(["check", "game=lines", "--rules", "win"]).stderr, /--side is required/);
  const slow = ["check", "game=lines&board=3x3x3&misere=1", "--side", "x", "--rules", "safe", "--goal", "win", "--seconds", "0,3"];
  assert.match(run(slow).stdout, /ran out of time\. No game fails within/);
});

test("a time limit is a number, with a point or a comma", () => {
  for (const seconds of ["0", "nan", "2s", "1,000,000"]) {
    assert.match(run(["solve", "game=knight", "--seconds", seconds]).stderr, /is not a number above 0/);
  }
  assert.equal(run(["solve", "game=knight", "--seconds", "999999,5"]).status, 0);
});

test("lines may end in CR alone", () => {
  assert.deepEqual(answers(run(["solve", "--json"], "game=knight&at=5.5\rgame=lines\r")).map(({ value }) => value), ["loss", "draw"]);
});

test("each example of --help runs", (t) => {
  const cwd = mkdtempSync(`${tmpdir()}/vidlicka-`);
  t.after(() => rmSync(cwd, { recursive: true }));
  const examples = run(["--help"]).stdout.split("\n").filter((line) => /^ {2}vidlicka \w+ '/.test(line));
  assert.ok(examples.length >= 5);
  for (const example of examples) {
    const command = example.replace("vidlicka", '"$0"');
    assert.equal(spawnSync("sh", ["-c", command, program], { cwd }).status, 0, example);
  }
});

test("a number option is read in base ten, or refused", () => {
  const tree = (...words) => run(["tree", "game=heaps&heaps=24&take=1", ...words]);
  assert.equal(tree("--depth", "010").stdout, tree("--depth", "10").stdout);
  assert.notEqual(tree("--depth", "010").stdout, tree("--depth", "8").stdout);
  assert.equal(tree("--memory", "09", "--seconds", "09").status, 0);
  for (const option of ["--depth", "--memory", "--seconds"]) {
    for (const number of ["0x10", "0b11", "0o7", "1_0", "1'0", "1,000", "1 000", "-1"]) {
      assert.equal(tree(`${option}=${number}`).status, 2, `${option} ${number}`);
    }
  }
  assert.match(tree("--memory", "1,5").stderr, /not a whole number/);
  assert.match(tree("--seconds", "1,000").stderr, /write 1000 or 1.000/);
});

test("--json writes a number that JavaScript would round as a string", () => {
  const grundyOf = (heap) => answers(run(["solve", `game=heaps&heaps=${heap}`, "--json", "--grundy"]))[0].grundy;
  assert.equal(grundyOf(Number.MAX_SAFE_INTEGER), Number.MAX_SAFE_INTEGER);
  assert.equal(grundyOf("9007199254740993"), "9007199254740993");
  const [{ at }] = answers(run(["check", "game=heaps&heaps=5", "--lost", "n = 0 or n = 9007199254740993", "--all", "--json"]));
  assert.deepEqual(at, { n: "9007199254740993" });
});
