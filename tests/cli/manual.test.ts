import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fromRoot } from "../../web/tools/files.ts";
import { blocksOf, headingsOf, isWholeLink, linksOf, pages, readPage, withoutBlocks } from "../../web/tools/manual.ts";

const files = ["README.md", "CHANGELOG.md", ...pages().map((page) => `docs/${page}`)];
const read = (file) => readFileSync(fromRoot(file), "utf8");
const codeSpans = (markdown) => [...withoutBlocks(markdown).matchAll(/`([^`\n]+)`/g)].map(([, code]) => code);
const targets = (markdown) =>
  [...withoutBlocks(markdown).replace(/`[^`\n]+`/g, "").matchAll(/\]\(([^)]+)\)/g)].map(([, target]) => target);

/** Why the app refuses a link, or "" if it opens. Drawing a link opens its screen, and checks its exercise. */
function faultOf(link) {
  const { status, stderr } = spawnSync(fromRoot("build/bin/vidlicka"), ["svg", link, "--seconds", "5"], { encoding: "utf8" });
  return status === 0 || stderr === "error: This link shows no board.\n" ? "" : stderr || `status ${status}`;
}

/** A line that is only "…" stands for any lines. */
function patternOf(shown) {
  const lines = shown.map((line) => (line === "…" ? "(.*\\n)*" : `${RegExp.escape(line)}\\n`));
  return new RegExp(`^${lines.join("")}$`);
}

test("a link that does not open is noticed", () => {
  for (const link of ["game=knight&at=9.1", "game=knight&at=5.5&task=move", "game=custom&text=n%20%3D", "lesson=none", "library=none"]) {
    assert.notEqual(faultOf(link), "", link);
  }
});

test("every link and rule text of the manual opens", () => {
  const links = files.map(read).flatMap((page) => [...blocksOf(page).flatMap(linksOf), ...codeSpans(page).filter(isWholeLink)]);
  assert.ok(links.length > 50);
  const faults = [...new Set(links)].map((link) => [link, faultOf(link)]).filter(([, fault]) => fault !== "");
  assert.deepEqual(faults, []);
});

test("every command of the manual gives the output that it shows", () => {
  const sessions = files.map(read).flatMap(blocksOf).filter(({ kind }) => kind === "console");
  const commands = sessions.flatMap(({ text }) => text.split(/^\$ /m).slice(1));
  assert.ok(commands.length > 10);
  const env = { PATH: `${fromRoot("build/bin")}:${process.env.PATH}` };
  for (const shown of commands) {
    const [command, ...output] = shown.trimEnd().replaceAll("\\\n", "").split("\n");
    const { stdout } = spawnSync("bash", ["-c", `exec 2>&1; ${command}`], { cwd: fromRoot(""), env, encoding: "utf8" });
    assert.ok(patternOf(output).test(stdout), `${command} prints:\n${stdout}`);
  }
});

test("no example stands outside the blocks that are run", () => {
  for (const file of files) {
    assert.doesNotMatch(withoutBlocks(read(file)), /^ {4}(\$ |vidlicka |#?game=|move )/m, file);
    for (const { kind, text } of blocksOf(read(file))) {
      if (!["link", "game", "console"].includes(kind)) assert.doesNotMatch(text, /^(\$ |game=|move )/m, file);
    }
  }
});

test("every link to a page, a heading or a file leads somewhere", () => {
  const broken = [];
  for (const file of files) {
    for (const target of targets(read(file)).filter((address) => !address.includes("://"))) {
      const [path, anchor] = target.split("#");
      const linked = path === "" ? file : join(dirname(file), path);
      const hasAnchor = () => headingsOf(read(linked)).some((heading) => heading.anchor === anchor);
      if (!existsSync(fromRoot(linked)) || (anchor && !hasAnchor())) broken.push(`${file}: ${target}`);
    }
    const paths = codeSpans(read(file)).filter((code) => /^(engine|wasm|web|tests|scripts|docs)\/[a-z\d_./-]*$/.test(code));
    broken.push(...paths.filter((path) => !existsSync(fromRoot(path))).map((path) => `${file}: ${path}`));
  }
  assert.deepEqual(broken, []);
});

test("the README lists every page", () => {
  const listed = targets(read("README.md"));
  assert.deepEqual(pages().filter((page) => !listed.includes(`docs/${page}`)), []);
});

test("a Slovak page has the English one's headings, examples and rows", () => {
  // Only the words in quotes and comments are translated.
  const untranslated = (block) => ({ ...block, text: block.text.replace(/"[^"\n]*"|# .*/g, "…") });
  const outline = (markdown) => ({
    headings: headingsOf(markdown).map(({ level }) => level),
    blocks: blocksOf(markdown).map(untranslated),
    links: codeSpans(markdown).filter(isWholeLink),
    rows: withoutBlocks(markdown).match(/^(\||- |\d+\. )/gm),
  });
  const translated = pages().filter((page) => page.startsWith("sk/"));
  assert.equal(translated.length, 3);
  for (const page of translated) {
    assert.deepEqual(outline(readPage(page)), outline(readPage(page.slice("sk/".length))), page);
  }
});

test("the code names only pages that exist", () => {
  const folders = ["engine", "wasm", "web/src", "web/tools", "tests", "scripts"];
  const { stdout } = spawnSync("grep", ["-rhoE", "docs/[a-z/-]+\\.md", ...folders], { cwd: fromRoot(""), encoding: "utf8" });
  assert.deepEqual(stdout.trim().split("\n").filter((page) => !existsSync(fromRoot(page))), []);
});
