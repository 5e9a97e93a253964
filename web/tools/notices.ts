// The licences of what goes into the site and the program, read from the installed packages.
// `node notices.ts` prints those of both.
import { globSync, readFileSync } from "node:fs";
import { fromRoot } from "./files.ts";

type Notice = [name: string, text: string];

const tools = process.env["VIDLICKA_TOOLS"];
const sources = process.env["VIDLICKA_SOURCES"];

function readAll(pattern: string): string {
  const files = globSync(pattern).sort();
  if (files.length === 0) throw new Error(`No licence at ${pattern}. Delete ${tools} and run scripts/build.`);
  return files.map((file) => readFileSync(file, "utf8").trim()).join("\n\n");
}

const ofNpm = (name: string): string => readAll(`${fromRoot("web/node_modules")}/${name}/LICENSE*`);
const ofEmscripten = (path: string): string => readAll(`${tools}/lib/emscripten-*/${path}`);

/** Its packages differ only in their years. */
function ofCodeMirror(): string {
  const texts = ["@codemirror/*", "@lezer/*", "@marijn/*", "crelt", "style-mod", "w3c-keyname"].map(ofNpm).join("\n");
  const copyrights = new Set(texts.match(/^Copyright .*/gm));
  const licence = ofNpm("@codemirror/view");
  return `${[...copyrights].join("\n")}\n\n${licence.slice(licence.indexOf("Permission"))}`;
}

/** conda leaves a package's licence in its download cache. */
function ofConda(name: string): string {
  const record = JSON.parse(readAll(`${tools}/conda-meta/${name}-[0-9]*.json`)) as { extracted_package_dir: string };
  return readAll(`${record.extracted_package_dir}/info/licenses/*`);
}

/** Its package has no licence file. The toolchain's own Python has the same licence as the one in it. */
export function pythonNotices(): Notice[] {
  const { version } = JSON.parse(readAll(fromRoot("web/node_modules/pyodide/package.json"))) as { version: string };
  const pyodide = `Pyodide ${version} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source code, with the licences of the libraries that it is built with, is at https://github.com/pyodide/pyodide`;
  return [
    ["Pyodide", pyodide],
    ["Python (in Pyodide)", readAll(`${tools}/lib/python3.[0-9][0-9]/LICENSE.txt`)],
  ];
}

function ofStb(): string {
  const stb = readAll(`${sources}/imgui/imstb_truetype.h`);
  return stb.slice(stb.lastIndexOf("Copyright (c)"), stb.lastIndexOf("ALTERNATIVE B")).replace(/-+\s*$/, "");
}

const mitTerms = (): string => ofStb().slice(ofStb().indexOf("Permission"));

/** The package has no licence file. Its script begins with the authors of its parts. */
function ofXzDecompress(): string {
  const script = readAll(fromRoot("web/node_modules/xz-decompress/dist/package/xz-decompress.js"));
  const authors = script.slice(0, script.indexOf("*/")).match(/(?<= \* ).*/g) ?? [];
  return `By Tim Perry. License: MIT\n${authors.join("\n")}\n\n${mitTerms()}`;
}

function inBoth(): Notice[] {
  // Its headers name their authors, and the MIT licence by name only.
  const authors = readAll(`${tools}/include/nlohmann/**/*.hpp`).match(/(?<=SPDX-FileCopyrightText: ).*/g) ?? [];
  const copyrights = [...new Set(authors)].map((author) => `Copyright (c) ${author}\n`).join("");
  return [
    ["JSON for Modern C++", `${copyrights}\n${mitTerms()}`],
    ["stb_truetype", ofStb()],
    ["Source Sans 3 (some of its letters)", ofNpm("source-sans")],
    ["Noto Sans Symbols 2 (its chess pieces)", ofNpm("@fontsource/noto-sans-symbols-2")],
  ];
}

function written(notices: Notice[]): string {
  const parts = notices.map(([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text.trim()}\n`);
  // The mark makes a browser read it as UTF-8 on a host that names no encoding.
  return ["\uFEFFVidlička contains the following work of others.\n", ...parts].join("\n\n");
}

export function siteNotices(...more: Notice[]): string {
  return written([
    ["Dear ImGui", readAll(`${sources}/imgui/LICENSE.txt`)],
    ["SDL", readAll(`${sources}/sdl/LICENSE.txt`)],
    ["Emscripten", ofEmscripten("LICENSE")],
    ["musl", ofEmscripten("system/lib/libc/musl/COPYRIGHT")],
    ["libc++, libc++abi and compiler-rt", ofEmscripten("system/lib/libcxx/LICENSE.TXT")],
    ["CodeMirror, with Lezer, crelt, style-mod, w3c-keyname and find-cluster-break", ofCodeMirror()],
    ["xz-decompress", ofXzDecompress()],
    ["KaTeX (in the example pages)", ofNpm("katex")],
    ...inBoth(),
    ...more,
  ]);
}

if (import.meta.main) {
  const runtime = process.platform === "linux" ? [readAll(`${tools}/share/licenses/libstdc++/*`)] : [];
  const ofRuntime = runtime.map((text): Notice => ["libstdc++ and libgcc (in the program)", text]);
  process.stdout.write(siteNotices(...pythonNotices(), ["CLI11 (in the program)", ofConda("cli11")], ...ofRuntime));
}
