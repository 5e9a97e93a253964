// Brings the page's engine the resources that it asks for; engine/core/resource.hpp is the other side.
import type { Engine } from "./engine.ts";
import { type Files, runScript } from "./files.ts";
import type { Send } from "./protocol.ts";
import type { Report } from "./python/messages.ts";
import type { PythonRunner } from "./python/runner.ts";

/** Returns the function that takes each page's list of wanted resources. */
export function deliverResources(engine: Engine, files: Files, send: Send): (wanted: string[]) => void {
  const underWay = new Set<string>();

  async function deliver(name: string): Promise<void> {
    underWay.add(name);
    const bytes = await files.get(name).catch(() => undefined);
    underWay.delete(name);
    if (bytes) engine.supply(name, bytes);
    send(bytes ? { type: "tick" } : { type: "unavailable", resource: name });
  }

  return (wanted) => {
    for (const name of wanted) {
      if (!underWay.has(name)) void deliver(name);
    }
  };
}

export const isPythonJob = (job: string): boolean => job.startsWith('{"kind":"python"');

/** Returns the function that takes each page's Python job. The first one brings the runner. */
export function pythonJobs(files: Files, send: Send): (job: string | undefined) => void {
  let runner: PythonRunner | undefined;
  let wanted: string | undefined;
  let isUnderWay = false;

  async function bringRunner(): Promise<void> {
    isUnderWay = true;
    const script = await files.read("python/runner").catch(() => undefined);
    isUnderWay = false;
    if (script) runner = new (runScript<typeof PythonRunner>(script))(files, send);
    const reports = [JSON.stringify({ event: "unavailable" } satisfies Report)];
    if (runner) runner.take(wanted);
    else if (wanted) send({ type: "reports", job: wanted, reports, done: true });
  }

  return (job) => {
    wanted = job;
    if (runner) runner.take(job);
    else if (job && !isUnderWay) void bringRunner();
  };
}
