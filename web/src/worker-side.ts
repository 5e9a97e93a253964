// What a worker does; workers.ts is the page's side.
import { Engine } from "./engine.ts";
import type { Bytes } from "./files.ts";

export type ToWorker = { module: WebAssembly.Module } | { job: string; memory: number; resources: Map<string, Bytes> };
export type FromWorker = { report: string } | { wish: string } | { done: true } | { failed: true };

const say = (message: FromWorker): void => postMessage(message);

export function serveJobs(): void {
  let starting: Promise<Engine> | undefined;
  addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
    if ("module" in data) {
      starting = Engine.start(data.module);
      return;
    }
    const work = (engine: Engine): boolean => {
      data.resources.forEach((bytes, name) => engine.supply(name, bytes));
      return engine.work(data.job, data.memory, { onReport: (report) => say({ report }), onWish: (wish) => say({ wish }) });
    };
    starting?.then(work).then(
      (ran) => say(ran ? { done: true } : { failed: true }),
      () => say({ failed: true }),
    );
  });
  addEventListener("messageerror", () => {
    throw new Error("the engine did not reach the worker");
  });
}
