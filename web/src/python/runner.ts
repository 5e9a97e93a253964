// Does the engine's Python jobs. It is a download of its own, and so is Pyodide.
import type { Files } from "../files.ts";
import type { Send } from "../protocol.ts";
import { type Parts, parts, type Report, type Request } from "./messages.ts";
import { Sandbox } from "./sandbox.ts";

/** Each batch of reports redraws the page. */
const batchDelay = 100;
/** A Python that nobody uses gives its memory back. */
const idleDelay = 5 * 60_000;

export class PythonRunner {
  readonly #files: Files;
  readonly #send: Send;
  #job: string | undefined;
  #reports: string[] = [];
  #batchTimer: number | undefined;
  #idleTimer: number | undefined;
  #parts: Promise<Parts> | undefined;
  #percent = 0;
  #starting: Promise<Sandbox> | undefined;
  #sandbox: Sandbox | undefined;
  /** The run that is under way, perhaps of a job that is no longer wanted. */
  #running: Promise<unknown> | undefined;

  constructor(files: Files, send: Send) {
    this.#files = files;
    this.#send = send;
  }

  /** The job that is wanted now, if any. */
  take(job: string | undefined): void {
    if (job === this.#job) return;
    this.#job = job;
    this.#reports = [];
    clearTimeout(this.#idleTimer);
    if (job === undefined) this.#idleTimer = window.setTimeout(() => this.#sandbox?.close(), idleDelay);
    else void this.#work(job);
  }

  async #work(job: string): Promise<void> {
    const { inputs, ...terms } = JSON.parse((JSON.parse(job) as { request: string }).request) as Request;
    // Its limit ends it sooner than a new Python would start.
    await this.#running;
    const sandbox = await this.#openSandbox().catch(() => undefined);
    if (job !== this.#job) return;
    this.#report({ event: sandbox ? "ready" : "unavailable" });
    for (const input of inputs) {
      const running = sandbox?.run({ ...terms, input });
      this.#running = running;
      const outcome = await running;
      if (job !== this.#job) return;
      if (outcome) this.#report(outcome);
      if (outcome?.event !== "finished") break;
    }
    this.#pass(true);
  }

  async #openSandbox(): Promise<Sandbox> {
    if (this.#sandbox?.isOpen) return this.#sandbox;
    this.#showProgress(this.#percent);
    this.#starting ??= this.#download()
      .then((all) => Sandbox.start(all))
      .finally(() => (this.#starting = undefined));
    this.#sandbox = await this.#starting;
    return this.#sandbox;
  }

  #download(): Promise<Parts> {
    const total = parts.reduce((sum, name) => sum + this.#files.sizeOf(`python/${name}`), 0);
    const received = new Map<string, number>();
    const get = async (name: string): Promise<[string, Uint8Array]> => {
      const bytes = await this.#files.read(`python/${name}`, (count) => {
        received.set(name, count);
        const sum = [...received.values()].reduce((all, each) => all + each);
        this.#showProgress(Math.min(100, Math.floor((100 * sum) / total)));
      });
      return [name, bytes];
    };
    this.#parts ??= Promise.all(parts.map(get)).then(
      (entries) => Object.fromEntries(entries) as Parts,
      (error: unknown) => {
        this.#parts = undefined;
        throw error;
      },
    );
    return this.#parts;
  }

  #showProgress(percent: number): void {
    this.#percent = percent;
    if (this.#job === undefined) return;
    // Nothing else is reported until Python runs, and only the latest counts.
    this.#reports = [];
    this.#report({ event: "loading", percent });
  }

  #report(report: Report): void {
    this.#reports.push(JSON.stringify(report));
    this.#batchTimer ??= window.setTimeout(() => this.#pass(false), batchDelay);
  }

  #pass(done: boolean): void {
    clearTimeout(this.#batchTimer);
    this.#batchTimer = undefined;
    if (this.#job !== undefined) this.#send({ type: "reports", job: this.#job, reports: this.#reports.splice(0), done });
  }
}

// For `runScript` in files.ts.
document.currentScript?.dispatchEvent(new CustomEvent("ready", { detail: PythonRunner }));
