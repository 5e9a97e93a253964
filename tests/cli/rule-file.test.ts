import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const program = fromRoot("build/bin/vidlicka");
/** With no `input`, it has no pipe either. */
const run = (words: string[], input?: string) =>
  spawnSync(program, words, { encoding: "utf8", ...(input ? { input } : { stdio: ["ignore", "pipe", "pipe"] }) });
const solve = (...words: string[]) => run(["solve", "--json", ...words]);
const garden = fromRoot("web/library/garden.game");

const folder = mkdtempSync(join(tmpdir(), "vidlicka-"));
after(() => rmSync(folder, { recursive: true }));
function saved(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("--file and --set stand for a rule text and its start values", () => {
  assert.deepEqual(JSON.parse(solve("--file", garden).stdout), { value: "win", plies: 13, best: "columns.1" });
  assert.equal(JSON.parse(solve("--file", garden, "--set", "a:3", "--set", "b=3").stdout).value, "loss");
  assert.equal(JSON.parse(solve("play=columns.1", "--file", garden).stdout).value, "loss");
});

test("a rule file that cannot be used is refused with the cause", () => {
  const cases: [string[], RegExp][] = [
    [["--file", `${garden}.missing`], /could not be read/],
    [["--file", fromRoot("docs/author.png")], /line 1, column 1|longer than the limit/],
    [["--file", garden, "--set", "c:1"], /is not known/],
    [["game=knight", "--file", garden], /game=knight/],
  ];
  for (const [words, cause] of cases) {
    const { status, stdout } = solve(...words);
    assert.equal(status, 2);
    assert.match(JSON.parse(stdout).error, cause);
  }
});

test("with -, each line of the input adds its keys to the file's game", () => {
  const { stdout, stderr, status } = run(["solve", "--json", "--file", garden, "-"], "\uFEFFset=a:3,b:3\r\n\r\nset=c:1\nset=a:3,b:2\n");
  const [square, wrong, oblong] = stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
  assert.deepEqual([square.value, oblong.value, status, stderr], ["loss", "win", 2, ""]);
  assert.match(wrong.error, /is not known/);
  assert.equal(run(["solve", "-"], "game=knight\n").stdout, run(["solve"], "game=knight\n").stdout);
});

test("without -, input is not passed over in silence, and an idle pipe is not waited for", async () => {
  const alone = solve("--file", garden);
  assert.equal(alone.stderr, "");
  const fed = run(["solve", "--json", "--file", garden], "set=a:3,b:3\n");
  assert.equal(fed.stdout, alone.stdout);
  assert.match(fed.stderr, /input is not read.* add -/);
  const idle = spawn(program, ["solve", "--json", "--file", garden]);
  assert.deepEqual(await Promise.all([text(idle.stdout), once(idle, "exit")]), [alone.stdout, [0, null]]);
});

test("every command refuses a file that is not UTF-8, and says where that shows", () => {
  const rules = "n = 3\n# z\u00E1palky\nmove take if n > 0: n -= 1\n";
  const western = saved("western.game", Buffer.from(rules, "latin1"));
  for (const command of [["solve"], ["table"], ["sweep"], ["tree"], ["svg"], ["check", "--lost", "even(n)"]]) {
    const { status, stderr } = run([...command, "--file", western]);
    assert.equal(status, 2);
    assert.match(stderr, /line 2, column 4: this is not text in UTF-8/);
  }
  const lesson = '{"title": "z\u00E1palky"}';
  const files = [
    western,
    saved("wide.game", Buffer.from(`\uFEFF${rules}`, "utf16le")),
    saved("western.json", Buffer.from(lesson, "latin1")),
    saved("wide.json", Buffer.from("{}", "utf16le")),
  ];
  for (const file of files) assert.match(run(["lint", file]).stderr, /not text in UTF-8/);
});

test("a rule file's likely oversights are told on the command line too", () => {
  const partial = saved("partial.game", "n = 3\nmove take if n > 0: n -= 1\nfirst wins if stuck and n = 1\n");
  assert.match(solve("--file", partial).stderr, /^warning: Line 3: .*“second wins if stuck”/);
  const runaway = saved("runaway.game", "n = 10\nmove take for k in 1..3: n -= k\nwin if n = 0\n");
  assert.match(run(["lint", runaway, "--memory", "1"]).stderr, /^warning: “n” keeps falling/);
  assert.match(run(["lint", partial]).stdout, /Put the rules into words/);
  assert.match(run(["lint", garden]).stdout, /No fault found/);
  assert.equal(run(["lint", saved("overflow.game", "n = 1\nmove double: n = 2n")]).status, 2);
});
