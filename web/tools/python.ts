// Python for the site: the script that runs it, and Pyodide's own files. The one file has none of them.
import { readFileSync } from "node:fs";
import { type BuildOptions, buildSync } from "esbuild";
import { parts } from "../src/python/messages.ts";
import { fromRoot } from "./files.ts";
import type { Resource } from "./resources.ts";

const ofPyodide = (name: string): Buffer => readFileSync(fromRoot(`web/node_modules/pyodide/${name}`));

function bundle(name: string, options: BuildOptions): Buffer {
  const entryPoints = [fromRoot(`web/src/python/${name}`)];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, minify: true, write: false, target: "es2022", ...options });
  return Buffer.from(outputFiles?.[0]?.text ?? "");
}

function worker(): Buffer {
  // The rest of it lists packages, which the site does not have.
  const { info } = JSON.parse(String(ofPyodide("pyodide-lock.json"))) as { info: unknown };
  const harness = readFileSync(fromRoot("web/src/python/harness.py"), "utf8");
  return bundle("worker.ts", {
    format: "esm",
    define: { HARNESS: JSON.stringify(harness), LOCKFILE: JSON.stringify({ info, packages: {} }) },
    external: ["node:*", "ws"],
    // Its address is its whole text, which would otherwise be in every line of a stack trace.
    footer: { js: "//# sourceURL=python-worker.js" },
  });
}

export function pythonResources(): Resource[] {
  const ofParts = parts.map((name): Resource => [`python/${name}`, name === "worker.js" ? worker() : ofPyodide(name)]);
  return [["python/runner", bundle("runner.ts", { format: "iife" })], ...ofParts];
}
