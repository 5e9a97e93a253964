// Python for the site: the script that runs it, and Pyodide's own files. The one file has none of them.
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { parts } from "../src/python/messages.ts";
import { fromRoot } from "./files.ts";
import type { Resource } from "./resources.ts";

const ofPyodide = (name: string): Buffer => readFileSync(fromRoot(`web/node_modules/pyodide/${name}`));

function bundle(name: string, format: "esm" | "iife", values: Record<string, unknown>): string {
  const define = Object.fromEntries(Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)]));
  const entryPoints = [fromRoot(`web/src/python/${name}`)];
  return buildSync({ entryPoints, format, define, bundle: true, minify: true, write: false, target: "es2022" }).outputFiles[0]?.text ?? "";
}

export function pythonResources(): Resource[] {
  // The rest of it lists packages, which the site does not have.
  const { info } = JSON.parse(String(ofPyodide("pyodide-lock.json"))) as { info: unknown };
  const harness = readFileSync(fromRoot("web/src/python/harness.py"), "utf8");
  const worker = bundle("worker.ts", "esm", { HARNESS: harness, LOCKFILE: { info, packages: {} } });
  return [
    ["python/runner", Buffer.from(bundle("runner.ts", "iife", { WORKER: worker }))],
    ...parts.map((name): Resource => [`python/${name}`, ofPyodide(name)]),
  ];
}
