// The worker inside the sandbox. It has no network, so it has Pyodide's scripts in it, and is handed the rest.
import { loadPyodide, type Lockfile, type PyodideAPI } from "pyodide";
// @ts-expect-error The package has no types for it.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Outcome, Parts, Run } from "./messages.ts";

// web/tools/python.ts fills these in.
declare const HARNESS: string;
declare const LOCKFILE: Lockfile;

function load(parts: Parts): Promise<PyodideAPI> {
  globalThis.fetch = async (address): Promise<Response> => {
    const bytes = parts[String(address).replace(/.*\//, "") as keyof Parts];
    if (!bytes) throw new TypeError("There is no network here");
    return new Response(bytes, { headers: { "content-type": "application/wasm" } });
  };
  return loadPyodide({ indexURL: "https://python.invalid/", createPyodideModule, lockFileContents: LOCKFILE });
}

/** Gathers a run's output, and interrupts it as Ctrl+C would. That tells the line, and Python need not start again. */
class Watch {
  output = "";
  stopped: "timed-out" | "flooded" | undefined;
  readonly #decoder = new TextDecoder();
  readonly #deadline: number;
  #room: number;
  #looks = 0;
  #hasInterrupted = false;

  constructor(seconds: number, mostOutput: number) {
    this.#deadline = performance.now() + seconds * 1000;
    this.#room = mostOutput;
  }

  write(bytes: Uint8Array): number {
    this.output += this.#decoder.decode(bytes.subarray(0, Math.max(0, this.#room)), { stream: true });
    this.#room -= bytes.length;
    if (this.#room < 0) this.stopped ??= "flooded";
    return bytes.length;
  }

  /** Python asks every few steps, and the clock is slow to read. */
  signal(): number {
    const interrupt = 2;
    if (++this.#looks % 64 === 0 && performance.now() > this.#deadline) this.stopped ??= "timed-out";
    if (!this.stopped || this.#hasInterrupted) return 0;
    this.#hasInterrupted = true;
    return interrupt;
  }
}

function runnerIn(python: PyodideAPI): (run: Run) => Outcome {
  let watch = new Watch(Infinity, 0);
  python.setStdout({ write: (bytes: Uint8Array) => watch.write(bytes) });
  python.setStderr({ write: (bytes: Uint8Array) => bytes.length });
  const globals = python.toPy({});
  python.runPython(HARNESS, { globals });
  const harness = globals.get("run");
  // Only an isolated page could share a real buffer with this thread.
  const signals = Object.defineProperty({}, 0, { get: () => watch.signal(), set: () => {} });
  python.setInterruptBuffer(signals as Int32Array);

  return ({ code, input, seconds, mostOutput }) => {
    watch = new Watch(seconds, mostOutput);
    const result = harness(code, input);
    const [error, line] = result.toJs() as [string, number];
    result.destroy();
    return { event: watch.stopped ?? (error ? "crashed" : "finished"), output: watch.output, error, line };
  };
}

/** Null tells the page that this Python is of no more use. */
async function serve(parts: Parts, port: MessagePort): Promise<void> {
  // A worker that a program started would outlive its time limit, and starting one can hang Firefox.
  Reflect.deleteProperty(globalThis, "Worker");
  const run = runnerIn(await load(parts));
  port.addEventListener("message", ({ data }: MessageEvent<Run>) => {
    try {
      port.postMessage(run(data));
    } catch {
      port.postMessage(null);
    }
  });
  port.start();
  port.postMessage("ready");
}

addEventListener("message", ({ data, ports }: MessageEvent<Parts>) => {
  const port = ports[0] as MessagePort;
  serve(data, port).catch(() => port.postMessage(null));
});
