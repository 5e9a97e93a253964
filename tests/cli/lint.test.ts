import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fromRoot } from "../../web/tools/files.ts";

const lint = (file) => spawnSync(fromRoot("build/bin/vidlicka"), ["lint", file], { encoding: "utf8" });

test("lint passes the manual's lesson, and names a false claim as the manual says", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "vidlicka-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "lesson.json");
  const manual = readFileSync(fromRoot("docs/lesson-format.md"), "utf8");
  const [lesson] = /^\{$.*?^\}$/ms.exec(manual);

  writeFileSync(file, lesson);
  assert.equal(lint(file).stdout, "No fault found. Steps: 2. Claims checked: 3.\n");

  writeFileSync(file, lesson.replace("losing-moves is 4", "losing-moves is 3"));
  const { status, stderr } = lint(file);
  assert.equal(status, 2);
  assert.equal(stderr, `${/error: .*/.exec(manual)[0]}\n`);
  assert.match(lint(join(folder, "none.json")).stderr, /none.json could not be read/);
  assert.match(lint(folder).stderr, /could not be read/);
});
