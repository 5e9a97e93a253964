// What the engine asks the browser to do once.
import type { Effect } from "./protocol.ts";
import { writeStorage } from "./storage.ts";

const effects: Record<string, (effect: Effect) => void> = {
  store: ({ name, value }) => writeStorage(name, value),
};

export function runEffect(effect: Effect): void {
  effects[effect.kind]?.(effect);
}
