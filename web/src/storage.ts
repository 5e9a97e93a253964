// The browser's storage, which may be blocked or full. The app works without it.
import type { Send } from "./protocol.ts";

const prefix = "vidlicka.";

export function readStorage(): Record<string, string> {
  try {
    const ours = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(prefix));
    return Object.fromEntries(ours.map(([key, value]) => [key.slice(prefix.length), value]));
  } catch {
    return {};
  }
}

export function writeStorage(key: string, value: string): void {
  try {
    localStorage.setItem(prefix + key, value);
  } catch {
    // The engine keeps it until the page is closed.
  }
}

/** Passes on what other tabs store. */
export function listenToStorage(send: Send): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(prefix)) send({ type: "stored", key: key.slice(prefix.length), value: newValue ?? "" });
  });
}
