// Usage: node site.ts [PRESET]. Puts dist/ together from the shell and the engine that the preset has compiled.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import type { FileList } from "../src/files.ts";
import { fillIn, fromRoot } from "./files.ts";
import { writeManual } from "./manual.ts";
import { pythonNotices, siteNotices } from "./notices.ts";
import { pythonResources } from "./python.ts";
import { isInPage, resources } from "./resources.ts";

const preset = process.argv[2] ?? "wasm";
const compiled = (file: string): string => fromRoot(`build/${preset}/wasm/${file}`);

async function bundle(
  entry: string,
  target: string,
  define: Record<string, string> = {},
  charset: "utf8" | "ascii" = "utf8",
): Promise<string> {
  const result = await build({
    entryPoints: [fromRoot(entry)],
    bundle: true,
    minify: true,
    write: false,
    charset,
    target,
    alias: { "compiled-engine": compiled("engine.js") },
    define: { "import.meta.url": '""', ...define },
  });
  return result.outputFiles[0]?.text ?? "";
}

/** A plain file host does not compress, and xz makes the engine a fifth smaller than gzip would. */
function pack(bytes: Buffer): Buffer {
  // The page's decoder knows only this check, and keeps as much memory as the dictionary takes.
  const options = ["--check=crc32", `--lzma2=preset=${preset === "wasm" ? "6e" : "0"},dict=4M,pb=0`];
  return execFileSync("xz", ["--stdout", "--threads=1", ...options], { input: bytes, maxBuffer: Infinity });
}

const hashOf = (bytes: Buffer): string => createHash("sha256").update(bytes).digest("hex").slice(0, 12);

/** For the large files of an installed package. What is packed is kept beside the tools, for every clone. */
async function packOnce(bytes: Buffer): Promise<Buffer> {
  const kept = `${process.env["VIDLICKA_TOOLS"]}/packed-${preset}-${hashOf(Buffer.concat([Buffer.from(String(pack)), bytes]))}`;
  if (!existsSync(kept)) {
    // A build that is stopped half way must leave no half of a file.
    await writeFile(`${kept}.${process.pid}`, pack(bytes));
    await rename(`${kept}.${process.pid}`, kept);
  }
  return readFile(kept);
}

/** The name changes with the content, so a cache can never mix two releases. Every host knows the ending .bin. */
async function publish(name: string, packed: Buffer): Promise<string> {
  const address = `${name.replaceAll(/[/.]/g, "-")}-${hashOf(packed)}.bin`;
  await writeFile(fromRoot(`dist/${address}`), packed);
  return address;
}

const notices = await readFile(fromRoot("web/locales/loading.json"), "utf8");
// In ASCII, since it is read in the encoding of whatever page includes it.
const embed = await bundle("web/src/embed.ts", "es2022", {}, "ascii");
const parts: Record<string, string> = {
  style: await bundle("web/src/style.css", "safari16.4"),
  // This one has to run in the browsers that cannot run the rest.
  notice: await bundle("web/src/notice.ts", "es2015", { NOTICES: notices }),
  shell: await bundle("web/src/main.ts", "es2022"),
  embed,
};
const template = await readFile(fromRoot("web/src/index.html"), "utf8");

await rm(fromRoot("dist"), { recursive: true, force: true });
await mkdir(fromRoot("dist"));

const inSite: FileList = {};
const inOneFile: FileList = {};
const engine = await readFile(compiled("engine.wasm"));
const editor = Buffer.from(await bundle("web/src/code-editor.ts", "es2022"));
for (const [name, bytes] of [["engine", engine] as const, ["editor", editor] as const, ...resources()]) {
  const packed = pack(bytes);
  const inside = { address: `data:application/octet-stream;base64,${packed.toString("base64")}`, size: packed.length };
  inOneFile[name] = inside;
  inSite[name] = isInPage(name) ? inside : { address: await publish(name, packed), size: packed.length };
}
for (const [name, bytes] of pythonResources()) {
  const packed = await packOnce(bytes);
  inSite[name] = { address: await publish(name, packed), size: packed.length };
}

function page(files: FileList, licences: string): string {
  return fillIn(template, { ...parts, files: JSON.stringify(files), licences });
}

await writeFile(fromRoot("dist/index.html"), page(inSite, "The licences of libraries and fonts are in notices.txt."));
// It travels alone, so it carries them itself.
const oneFile = page(inOneFile, siteNotices().replaceAll("-->", "-- >"));
await writeFile(fromRoot("dist/vidlicka.html"), oneFile);
await writeFile(fromRoot("dist/notices.txt"), siteNotices(...pythonNotices()));
await writeFile(fromRoot("dist/embed.js"), embed);
await copyFile(fromRoot("web/src/embed-api.ts"), fromRoot("dist/embed.d.ts"));
writeManual();
