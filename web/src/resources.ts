// Brings the page's engine the resources that it asks for; engine/core/resource.hpp is the other side.
import type { Engine } from "./engine.ts";
import type { Files } from "./files.ts";
import type { Send } from "./protocol.ts";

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
