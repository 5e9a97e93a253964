import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { fromRoot } from "../../web/tools/files.ts";

const folder = mkdtempSync(`${tmpdir()}/draft-`);
after(() => rmSync(folder, { recursive: true }));
const explain = (...words) =>
  spawnSync(fromRoot("build/bin/vidlicka"), ["explain", "game=heaps&heaps=9&take=1,2", "--all", ...words], { encoding: "utf8" });

test("--markdown writes the draft and just the figures that it names, and the answer is still printed", () => {
  const { status, stdout, stderr } = explain("--markdown", `${folder}/new/sk`, "--lang", "sk", "--host", "example.org/v.html", "--json");
  assert.deepEqual([status, stderr, JSON.parse(stdout).scope], [0, "", "all"]);
  const markdown = readFileSync(`${folder}/new/sk/solution.md`, "utf8");
  assert.match(markdown, /## Dôkaz/);
  const figures = [...markdown.matchAll(/\]\(([\w-]+\.svg)\)\]\(https:\/\/example\.org\/v\.html#game=/g)].map(([, file]) => file);
  assert.equal(figures.length, 4);
  assert.deepEqual(readdirSync(`${folder}/new/sk`).toSorted(), [...figures, "solution.md"].toSorted());
});

test("a draft warns of a missing host, and refuses a private one and a folder that cannot be made", () => {
  assert.match(explain("--markdown", folder).stderr, /^warning: .*--host/);
  assert.match(explain("--markdown", folder, "--host", "localhost:8000").stderr, /not a public address/);
  writeFileSync(`${folder}/file`, "");
  const { status, stderr } = explain("--markdown", `${folder}/file`);
  assert.equal(status, 2);
  assert.match(stderr, /solution\.md could not be written/);
});
