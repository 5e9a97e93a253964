import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { fromRoot } from "../../web/tools/files.ts";

const run = (...words) => spawnSync(fromRoot("build/bin/vidlicka"), ["svg", ...words], { encoding: "utf8" });
const descriptionOf = (svg) => /<desc>(.*)<\/desc>/.exec(svg)[1];

for (const [link, words] of [
  ["game=knight&at=6.7", /row 6, column 7: 1 knight/i],
  ["game=knight&show=table", /0: Losing/],
  ["game=knight&board=1000x1000&show=table", /1000×1000/],
  ["game=knight&board=1000x1000", /row 1000, column 1000/i],
  ["game=knight&at=5.5&show=tree", /The reply to \(5,\s5\)\s→\s\(3,\s4\) is \(3,\s4\)\s→\s\(2,\s2\)/],
  ["game=rook&board=1x8&at=1.4,1.6,1.8&move=one&show=grundy", /XOR/],
  ["game=knight&board=5x5&task=table", /5×5/],
  ["game=lines&play=2.2,3.2,2.1,2.3&task=fork", /row 3, column 2: X/],
  ["lesson=5", /3×3×3/],
  ["game=lines&board=3x3x3x3&show=space", /fourth direction/],
]) {
  test(`${link} stands alone, describes itself and renders`, () => {
    const { stdout: svg, status } = run(link);
    assert.equal(status, 0);
    assert.match(descriptionOf(svg), words);
    assert.doesNotMatch(svg, /<text|<image|<script|font-family|href="[^#]/);
    assert.ok(svg.length < 200000, `${svg.length} bytes`);
    const png = execFileSync("rsvg-convert", { input: svg, maxBuffer: 1 << 26 });
    assert.equal(png.readUInt32BE(16), Number(/width="(\d+)"/.exec(svg)[1]));
  });
}

test("the figure is of the link's position, though the computer is to move", () => {
  assert.match(descriptionOf(run("game=knight&at=6.7&play=6.7-5.5").stdout), /row 5, column 5: 1 knight/i);
});

test("a checked strategy is drawn at the end of its failing game", () => {
  assert.match(run("game=lines&task=strategy&rules=square-published&mode=check").stdout, /part of the completed line/);
});

test("--point gives a square's reason, in the language asked for", () => {
  assert.match(descriptionOf(run("game=knight&show=table", "--point", "5.5", "--lang", "sk").stdout), /0, lebo/);
});

test("overlays that need a search are complete, and --seconds ends a search that cannot finish", () => {
  const cube = descriptionOf(run("game=lines&board=3x3x3&show=values").stdout);
  assert.equal(cube.match(/column \d: this move (wins|loses)/g).length, 27);
  const { stdout, status } = run("game=lines&board=14x14&show=values", "--seconds", "0.2");
  assert.equal(status, 0);
  assert.doesNotMatch(descriptionOf(stdout), /column \d+: this move (wins|loses)/);
});

test("--output writes the file, and a refusal leaves it as it was", (context) => {
  const folder = mkdtempSync(`${tmpdir()}/vidlicka-`);
  context.after(() => rmSync(folder, { recursive: true }));
  const file = `${folder}/kôň.svg`;
  assert.equal(run("game=knight", "--output", file).stdout, "");
  for (const [words, cause] of [
    [["game=knight&bord=9x9"], /bord/],
    [["game=knight&opponent=hard"], /opponent/],
    [["game=knight", "--point", "9.9"], /9\.9/],
    [["lang=en"], /no board/],
  ]) {
    const { status, stderr } = run(...words, "--output", file);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
  assert.equal(readFileSync(file, "utf8"), run("game=knight").stdout);
  assert.match(run("game=knight", "--output", `${folder}/missing/a.svg`).stderr, /a\.svg could not be written/);
});

test("the computer makes no move in the figure of an exercise", () => {
  assert.match(descriptionOf(run("game=knight&at=5.5&task=beat&side=second").stdout), /row 5, column 5: 1 knight/i);
});
