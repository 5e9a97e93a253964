// The browser's storage, which may be blocked or full. The app works without it, and is told what was refused.
import type { Send } from "./protocol.ts";

const prefix = "vidlicka.";
/** Outside the prefix, so that it is nobody's work. */
const probe = "vidlicka-probe";

/** What the storage held when this tab last read or wrote it. */
let known: Record<string, string> = {};
/** By the whole key. Each is tried again with the next write. */
const refused = new Map<string, string>();
let tell: Send | undefined;
let told = "";

function entries(): Record<string, string> {
  try {
    const ours = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(prefix));
    return Object.fromEntries(ours.map(([key, value]) => [key.slice(prefix.length), value]));
  } catch {
    return {};
  }
}

export function readStorage(): Record<string, string> {
  known = entries();
  return known;
}

function tryToWrite(key: string, value: string): boolean {
  try {
    if (value) localStorage.setItem(key, value);
    if (!value || key === probe) localStorage.removeItem(key);
    if (key !== probe) known[key.slice(prefix.length)] = value;
    return true;
  } catch {
    return false;
  }
}

function reportRefusals(): void {
  const keys = [...refused.keys()].map((key) => key.replace(prefix, ""));
  if (!tell || keys.join() === told) return;
  told = keys.join();
  tell({ type: "unsaved", keys });
}

function write(key: string, value: string): void {
  refused.set(key, value);
  for (const entry of refused) {
    if (tryToWrite(...entry)) refused.delete(entry[0]);
  }
  // After the page that asked for it has been shown, and before it is painted.
  queueMicrotask(reportRefusals);
}

/** An empty value removes the entry. */
export function writeStorage(key: string, value: string): void {
  write(prefix + key, value);
}

/** Passes on what other tabs store, and what the browser refuses. */
export function listenToStorage(send: Send): void {
  function catchUp(): void {
    const [before, now] = [{ ...known }, entries()];
    for (const key of Object.keys({ ...before, ...now })) {
      const value = now[key] ?? "";
      if (value === (before[key] ?? "")) continue;
      known[key] = value;
      // The other tab's is the newer, and must not be written over at the next try.
      refused.delete(prefix + key);
      send({ type: "stored", key, value });
    }
    reportRefusals();
  }
  addEventListener("storage", catchUp);
  // A page that was frozen, or kept for Back, has missed those events.
  addEventListener("pageshow", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  tell = send;
  write(probe, "1");
}
