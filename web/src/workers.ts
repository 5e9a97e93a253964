// Runs the engine's jobs off the page's thread. A job that is no longer wanted has its worker ended.
import { Engine } from "./engine.ts";
import type { Send } from "./protocol.ts";

type Request = { module: WebAssembly.Module } | { job: string };
type Report = { line: string } | { done: true } | { failed: true };

/** Lines that come in a burst are passed on together. */
const batchDelay = 40;
const longSearch = 2000;

export const workerCount = (): number => Math.min(4, Math.max(1, (navigator.hardwareConcurrency || 2) - 1));

/** The worker's side. */
export function serveJobs(): void {
  const report = (message: Report): void => postMessage(message);
  let engine: Promise<Engine> | undefined;
  addEventListener("message", ({ data }: MessageEvent<Request>) => {
    if ("module" in data) {
      engine = Engine.start(data.module);
      return;
    }
    engine
      ?.then((started) => started.work(data.job, (line) => report({ line })))
      .then(
        () => report({ done: true }),
        () => report({ failed: true }),
      );
  });
  addEventListener("messageerror", () => {
    throw new Error("the engine did not reach the worker");
  });
}

interface Task {
  worker?: Worker;
  lines: string[];
  timer?: number | undefined;
  retried: boolean;
  startedAt: number;
}

export class WorkerPool {
  readonly #module: WebAssembly.Module;
  readonly #script: string;
  readonly #send: Send;
  readonly #running = new Map<string, Task>();
  #idle: Worker | undefined;

  constructor(module: WebAssembly.Module, script: string, send: Send) {
    this.#module = module;
    this.#script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#send = send;
  }

  /** `jobs` has the most urgent first. */
  run(jobs: string[]): void {
    const wanted = jobs.slice(0, workerCount());
    for (const job of this.#running.keys()) {
      if (!wanted.includes(job)) this.#end(job)?.terminate();
    }
    for (const job of wanted) {
      if (!this.#running.has(job)) this.#begin(job, false);
    }
  }

  /** Starts a worker ahead of need, so that the first reply does not wait for one. */
  warmUp(): void {
    if (this.#running.size > 0) return;
    try {
      this.#idle ??= this.#spawn();
    } catch {
      // The first job will meet the same failure, and report it.
    }
  }

  /** Gives back the memory of a board that nobody is looking at. */
  rest(): void {
    this.#idle?.terminate();
    this.#idle = undefined;
  }

  #spawn(): Worker {
    const worker = new Worker(this.#script);
    worker.postMessage({ module: this.#module } satisfies Request);
    worker.addEventListener("message", ({ data }: MessageEvent<Report>) => this.#hear(worker, data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      if (this.#idle === worker) this.#idle = undefined;
      this.#hear(worker, { failed: true });
    });
    return worker;
  }

  #begin(job: string, retried: boolean): void {
    const task: Task = { lines: [], retried, startedAt: performance.now() };
    this.#running.set(job, task);
    try {
      task.worker = this.#idle ?? this.#spawn();
      this.#idle = undefined;
      task.worker.postMessage({ job } satisfies Request);
    } catch {
      task.timer = window.setTimeout(() => this.#fail(job, task));
    }
  }

  #end(job: string): Worker | undefined {
    const task = this.#running.get(job);
    this.#running.delete(job);
    clearTimeout(task?.timer);
    return task?.worker;
  }

  #fail(job: string, task: Task): void {
    this.#end(job)?.terminate();
    if (task.retried) {
      this.#send({ type: "failed", job });
    } else {
      this.#begin(job, true);
    }
  }

  #hear(worker: Worker, report: Report): void {
    const entry = [...this.#running].find(([, task]) => task.worker === worker);
    if (!entry) return;
    const [job, task] = entry;
    const pass = (done: boolean): void => {
      task.timer = undefined;
      this.#send({ type: "answer", job, lines: task.lines.splice(0), done });
    };
    if ("line" in report) {
      task.lines.push(report.line);
      task.timer ??= window.setTimeout(() => pass(false), batchDelay);
    } else if ("done" in report) {
      // One idle worker is enough. A worker never gives memory back, so one that searched long is replaced.
      this.#end(job);
      const isSpare = this.#idle !== undefined || performance.now() - task.startedAt > longSearch;
      if (isSpare) worker.terminate();
      else this.#idle = worker;
      pass(true);
    } else {
      this.#fail(job, task);
    }
  }
}
