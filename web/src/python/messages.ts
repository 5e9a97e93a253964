// What passes between the engine, the page and the sandbox; engine/programs/testing.hpp is the engine's side.

export interface Limits {
  seconds: number;
  /** In bytes. */
  mostOutput: number;
}

/** The program runs on each input in turn, until a run does not finish. */
export interface Request extends Limits {
  code: string;
  inputs: string[];
}

export interface Run extends Limits {
  code: string;
  input: string;
}

export const runEnds = ["finished", "crashed", "timed-out", "flooded"] as const;

export interface Outcome {
  event: (typeof runEnds)[number];
  output: string;
  /** Python's own words for a crash. It has none where Python itself has stopped. */
  error: string;
  /** Where the program was stopped, or 0. */
  line: number;
}

/** At 100 percent Python is starting. */
export type Report = Outcome | { event: "loading"; percent: number } | { event: "ready" | "unavailable" };

/** The site has each as "python/NAME". The first is the bundle of worker.ts, and the others are Pyodide's own. */
export const parts = ["worker.js", "pyodide.asm.wasm", "python_stdlib.zip"] as const;
export type Parts = Record<(typeof parts)[number], Uint8Array<ArrayBuffer>>;
