import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fromRoot } from "../../web/tools/files.ts";

const vidlicka = fromRoot("build/bin/vidlicka");
const folder = mkdtempSync(`${tmpdir()}/vidlicka-`);
after(() => rmSync(folder, { recursive: true }));

const sticks = "game=heaps&heaps=20&take=1,3,4";
const run = (...words: string[]) => spawnSync(vidlicka, words, { encoding: "utf8", cwd: folder });
const check = (program: string, ...more: string[]) => JSON.parse(run("check", sticks, "--program", program, "--json", ...more).stdout);
const read = (file: string) => readFileSync(`${folder}/${file}`, "utf8");

async function until(condition: () => boolean) {
  for (let waits = 0; !condition(); ++waits) {
    assert.ok(waits < 500, String(condition));
    await sleep(10);
  }
}

/** A process that has been ended may wait to be reaped. */
const hasEnded = (file: string) => /^Z?$/.test(spawnSync("ps", ["-o", "state=", "-p", read(file).trim()], { encoding: "utf8" }).stdout.trim());

test("a program passes, or fails at the smallest position", () => {
  const right = String.raw`read n; printf ' %s \r\n\n' $((n % 7 != 0 && n % 7 != 2))`;
  assert.deepEqual(check(right, "--cases", "40"), { holds: null, scope: "tested", cases: 40 });
  const { holds, at, got, expected, position } = check("echo 1");
  assert.deepEqual([holds, at, got, expected, position], [false, { n: 2 }, "1", "0", "game=heaps&heaps=2&take=1,3,4"]);
  assert.deepEqual(check("echo take 1", "--ask", "move", "--vary", "n=1..9").at, { n: 4 });
});

test("a crash, a flood and a missing command each have their message", () => {
  assert.match(check("echo oops >&2; exit 3").reason, /crashed.*status 3.*\noops/s);
  assert.match(check("kill -SEGV $$").reason, /signal/);
  assert.equal(check("yes").cause, "output");
  const missing = run("check", sticks, "--program", "./no-such-program");
  assert.equal(missing.status, 2);
  assert.match(missing.stderr, /“.\/no-such-program” was not found/);
});

test("no process is left after an endless loop, after an answer, or after Ctrl+C", async () => {
  assert.equal(check("sleep 60 & echo $! > endless; wait", "--seconds", "0.5").cause, "time");
  await until(() => hasEnded("endless"));
  assert.equal(check("sleep 60 & echo $! > answered; echo 1", "--cases", "1").cases, 1);
  await until(() => hasEnded("answered"));
  const words = ["check", sticks, "--seconds", "50", "--program", "sleep 60 & echo $! > new; mv new interrupted; wait"];
  const checker = spawn(vidlicka, words, { cwd: folder });
  await until(() => existsSync(`${folder}/interrupted`));
  checker.kill("SIGINT");
  await once(checker, "exit");
  await until(() => hasEnded("interrupted"));
});

test("code in a link is never run", () => {
  const link = `${sticks}&task=program&code=${encodeURIComponent("open('ran', 'w')")}`;
  assert.match(run("check", link).stderr, /--program/);
  assert.equal(run("check", `${sticks}&program=touch%20ran`, "--program", "echo 1").status, 2);
  assert.equal(existsSync(`${folder}/ran`), false);
});

test("tests writes numbered files, and warns of older ones", () => {
  const words = ["tests", "game=heaps&heaps=3,4", "--output", "cases", "--format", 'input len(heaps); input heaps; output "A", "B"'];
  assert.equal(run(...words, "--cases", "10").status, 0);
  assert.equal(readdirSync(`${folder}/cases`).length, 20);
  assert.match(read("cases/01.in"), /^1\n\d\n$/);
  assert.equal(read("cases/01.out"), "A\n");
  assert.match(run(...words, "--cases", "3").stderr, /04.in is left from an earlier run/);
  assert.equal(run("tests", sticks, "--output", "cases/01.in").status, 2);
});

/** One interpreter for all the cases, which is far quicker than `check --program`. */
const judgeInPython = `
import contextlib, glob, io, sys
code = compile(sys.stdin.read(), "solution", "exec")
for case in glob.glob("model/*.in"):
    sys.stdin, printed = open(case), io.StringIO()
    with contextlib.redirect_stdout(printed):
        exec(code, {})
    assert printed.getvalue().split() == open(case[:-2] + "out").read().split(), open(case).read()
`;

test("the model program of every lesson and problem passes its tests", () => {
  let programs = 0;
  for (const path of globSync(fromRoot("web/{lessons,problems}/*.json"))) {
    const { file, game, steps } = JSON.parse(readFileSync(path, "utf8"));
    for (const { board, solution } of steps.filter((step) => step.board?.includes("task=program"))) {
      const code = new URLSearchParams(solution).get("code");
      const position = [[game, board].filter(Boolean).join("&"), ...(file ? ["--file", fromRoot(`web/problems/${file}.game`)] : [])];
      ++programs;
      if (board.includes("ask=move")) {
        writeFileSync(`${folder}/model.py`, code);
        const words = ["--program", "python3 -S model.py", "--cases", "20", "--seconds", "30", "--json"];
        assert.equal(JSON.parse(run("check", ...position, ...words).stdout).cases, 20);
        continue;
      }
      rmSync(`${folder}/model`, { recursive: true, force: true });
      assert.deepEqual(JSON.parse(run("tests", ...position, "--output", "model", "--cases", "40", "--json").stdout), { cases: 40 });
      const { status, stderr } = spawnSync("python3", ["-c", judgeInPython], { input: code, encoding: "utf8", cwd: folder });
      assert.equal(status, 0, `${path}: ${stderr}`);
    }
  }
  assert.ok(programs >= 9);
});
