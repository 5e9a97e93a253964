// Runs the engine's jobs off the page's thread. A job that is no longer wanted has its worker ended.
import type { Files } from "./files.ts";
import type { Send } from "./protocol.ts";
import type { FromWorker, ToWorker } from "./worker-side.ts";

/** Reports that come in a burst are passed on together. */
const batchDelay = 40;
const longSearch = 2000;
const megabyte = 2 ** 20;

/** Only Chromium tells its memory, in gigabytes. Elsewhere, a finger for a pointer has to do. */
function isSmallDevice(): boolean {
  const { deviceMemory = Infinity } = navigator as { deviceMemory?: number };
  return deviceMemory <= 4 || matchMedia("(pointer: coarse)").matches;
}

export const workerCount = (): number =>
  Math.min(isSmallDevice() ? 2 : 4, Math.max(1, (navigator.hardwareConcurrency || 2) - 1));

/** The searches of all workers together stay within a total, since a phone ends a page that takes too much. */
function memoryOfSearch(): number {
  const total = isSmallDevice() ? 160 : 480;
  return Math.floor(Math.min(160, total / workerCount())) * megabyte;
}

interface Task {
  worker?: Worker | undefined;
  reports: string[];
  timer?: number | undefined;
  retried: boolean;
  startedAt: number;
  /** The resources that could not be had, and that the job does without. */
  lacks: Set<string>;
}

export class WorkerPool {
  readonly #module: WebAssembly.Module;
  readonly #script: string;
  readonly #files: Files;
  readonly #send: Send;
  readonly #running = new Map<string, Task>();
  #jobs: string[] = [];
  #awake = true;
  #idle: Worker | undefined;

  constructor(script: string, module: WebAssembly.Module, files: Files, send: Send) {
    this.#script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#module = module;
    this.#files = files;
    this.#send = send;
  }

  /** `jobs` has the most urgent first. */
  run(jobs: string[]): void {
    this.#jobs = jobs;
    const wanted = this.#awake || !isSmallDevice() ? jobs.slice(0, workerCount()) : [];
    for (const job of this.#running.keys()) {
      if (!wanted.includes(job)) this.#end(job)?.terminate();
    }
    for (const job of wanted.filter((each) => !this.#running.has(each))) {
      const task: Task = { reports: [], retried: false, startedAt: performance.now(), lacks: new Set() };
      this.#running.set(job, task);
      this.#begin(job, task);
    }
  }

  /** Starts a worker ahead of need, so that the first reply does not wait for one. */
  warmUp(): void {
    if (this.#running.size > 0 || !this.#awake) return;
    try {
      this.#idle ??= this.#spawn();
    } catch {
      // The first job will meet the same failure, and report it.
    }
  }

  /** A board that nobody is looking at gives memory back. On a small device its searches wait, too. */
  setAwake(awake: boolean): void {
    this.#awake = awake;
    this.run(this.#jobs);
    if (awake) return;
    this.#idle?.terminate();
    this.#idle = undefined;
  }

  #spawn(): Worker {
    const worker = new Worker(this.#script);
    worker.postMessage({ module: this.#module } satisfies ToWorker);
    worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => this.#hear(worker, data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      if (this.#idle === worker) this.#idle = undefined;
      this.#hear(worker, { failed: true });
    });
    return worker;
  }

  #begin(job: string, task: Task): void {
    try {
      task.worker = this.#idle ?? this.#spawn();
      this.#idle = undefined;
      task.worker.postMessage({ job, memory: memoryOfSearch(), resources: this.#files.resources } satisfies ToWorker);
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

  /** The task keeps its place, to begin again. */
  #interrupt(task: Task): void {
    task.worker?.terminate();
    clearTimeout(task.timer);
    Object.assign(task, { worker: undefined, timer: undefined, reports: [] });
  }

  #fail(job: string, task: Task): void {
    this.#interrupt(task);
    if (task.retried) {
      this.#end(job);
      this.#send({ type: "failed", job });
    } else {
      task.retried = true;
      this.#begin(job, task);
    }
  }

  /** A search cannot wait for a download, so it starts again when the download is over. */
  async #grant(job: string, task: Task, resource: string): Promise<void> {
    if (task.lacks.has(resource)) return;
    this.#interrupt(task);
    await this.#files.get(resource).catch(() => {
      task.lacks.add(resource);
      this.#send({ type: "unavailable", resource });
    });
    if (this.#running.get(job) === task) this.#begin(job, task);
  }

  #hear(worker: Worker, message: FromWorker): void {
    const entry = [...this.#running].find(([, task]) => task.worker === worker);
    if (!entry) return;
    const [job, task] = entry;
    const pass = (done: boolean): void => {
      task.timer = undefined;
      this.#send({ type: "reports", job, reports: task.reports.splice(0), done });
    };
    if ("report" in message) {
      task.reports.push(message.report);
      task.timer ??= window.setTimeout(() => pass(false), batchDelay);
    } else if ("wish" in message) {
      void this.#grant(job, task, message.wish);
    } else if ("done" in message) {
      // One idle worker is enough. A worker never gives memory back, so one that searched long is replaced.
      this.#end(job);
      const isSpare = this.#idle !== undefined || !this.#awake || performance.now() - task.startedAt > longSearch;
      // A worker wishes for a resource only once.
      if (isSpare || task.lacks.size > 0) worker.terminate();
      else this.#idle = worker;
      pass(true);
    } else {
      this.#fail(job, task);
    }
  }
}
