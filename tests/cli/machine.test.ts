// The program on a machine that is short of memory or of disk, and with input from any system.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { fromRoot } from "../../web/tools/files.ts";

const program = fromRoot("build/bin/vidlicka");
/** `$0` is the program. */
const shell = (command, input = "") =>
  spawnSync("bash", ["-o", "pipefail", "-c", command, program], { input, encoding: "utf8", maxBuffer: 1 << 26 });
const onLinux = { skip: !existsSync("/dev/full") };

test("every command says that its output could not be written", onLinux, () => {
  const check = "check game=lines --side x --rules win --goal win";
  for (const command of ["table", "solve game=knight", "solve --json", "tree game=knight", check, "svg game=knight"]) {
    const { status, stderr } = shell(`"$0" ${command} >/dev/full`, "game=knight\n");
    assert.equal(status, 1, command);
    assert.match(stderr, /could not be written/, command);
  }
});

test("lines may end in CR, however many there are", () => {
  const line = `game=knight${" ".repeat(1000)}\r`;
  const { status, stdout } = shell('"$0" solve --json', line.repeat(1500));
  assert.equal(status, 0);
  assert.equal(stdout.trimEnd().split("\n").length, 1500);
});

test("a very deep tree fits in little memory", onLinux, () => {
  const { status, stdout } = shell(`ulimit -v 700000; "$0" tree 'game=knight&board=1000x1000' --depth 1000 | tail -n 1`);
  assert.equal(status, 0);
  assert.match(stdout, /cut short/);
});

const endless = `'game=custom&text=${encodeURIComponent("a = 0\nb = 0\nmove right: a += 1\nmove up: b += 1")}'`;

test("a search keeps within a limit on the process, and says that memory ran out", onLinux, () => {
  const { status, stdout } = shell(`ulimit -v 100000; "$0" solve ${endless} --seconds 600`);
  assert.equal(status, 0);
  assert.match(stdout, /memory/);
});

test("a line game's search that fills its memory goes on within it", onLinux, () => {
  const { stdout } = shell(`ulimit -v 40000; "$0" solve 'game=lines&board=7x8&k=5' --memory 1 --seconds 600 --json`);
  assert.equal(JSON.parse(stdout).value, "draw");
});

test("running out of --memory is told from running out of time", () => {
  const solve = (options) => shell(`"$0" solve ${endless} ${options}`).stdout;
  assert.match(solve("--memory 1 --seconds 600"), /memory/);
  assert.equal(JSON.parse(solve("--memory 1 --seconds 600 --json")).stopped, "memory");
  // This limit has passed before any search begins, on every machine.
  assert.doesNotMatch(solve("--seconds 1e-9"), /memory/);
  assert.equal(JSON.parse(solve("--seconds 1e-9 --json")).stopped, "time");
  // No machine solves this board, so it does not matter how far the search gets.
  const { stdout } = shell(`"$0" solve 'game=place&board=9x11&tile=1x2' --seconds 0.4 --json`);
  assert.equal(JSON.parse(stdout).stopped, "time", "a solver that keeps some time for a guess");
});
