// Keeps the address in step with the game.
import { withTabStorage } from "./embed-work.ts";
import type { AppEvent, Page } from "./protocol.ts";

/** Each change of the address is a row in the browser's list of visited pages, so typing makes one a pause. */
const typingPause = 2000;
/** Browsers drop or refuse more than about a hundred changes in ten seconds. */
const [mostChanges, changesLast] = [80, 10000];
/** "ADDRESS LINK": the link that an address stands for until it is written. The 1 is the format's version. */
const lateKey = "vidlicka.late.1";
/** The state of an entry of the history that the page has written. */
const written = "vidlicka";

let changes: number[] = [];
let typedAt = -Infinity;
let isTyping = false;
let late: string | undefined;
let timer = 0;

function write(link: string, how: "pushState" | "replaceState"): void {
  clearTimeout(timer);
  late = undefined;
  changes.push(performance.now());
  try {
    history[how](written, "", location.href.replace(/#.*|$/, () => (link ? `#${link}` : "")));
  } catch {
    postpone(link, typingPause);
  }
}

function catchUp(): void {
  if (late !== undefined) write(late, "replaceState");
}

/** A reload takes the address before the page hears of it, so the link waits where a reload finds it. */
function postpone(link: string, delay: number): void {
  late = link;
  withTabStorage((storage) => storage.setItem(lateKey, `${location.hash} ${link}`));
  clearTimeout(timer);
  timer = window.setTimeout(catchUp, delay);
}

function lateLinkOf(hash: string): string | undefined {
  const entry = withTabStorage((storage) => storage.getItem(lateKey));
  return entry?.startsWith(`${hash} `) ? entry.slice(hash.length + 1) : undefined;
}

/** A move replaces the history's entry, and another screen adds one. An embed never adds to its host's. */
export function showAddress({ link, navigated, embedded }: Page): void {
  if (link === undefined || link === (late ?? location.hash.slice(1))) return;
  // Not when the address catches up, which may be after a reload has taken the old one.
  withTabStorage((storage) => storage.removeItem(lateKey));
  changes = changes.filter((time) => time > performance.now() - changesLast);
  if (navigated && !embedded) {
    catchUp();
    write(link, "pushState");
  } else if (isTyping || changes.length >= mostChanges) {
    postpone(link, isTyping ? typingPause : changesLast / 10);
  } else {
    write(link, "replaceState");
  }
}

/** For the link that the page is about to open. After Back or a reload, it may have been worked on here. */
export function linkEvent(link: string): AppEvent {
  clearTimeout(timer);
  late = undefined;
  const returning = link === location.hash && history.state === written;
  return { type: "link", link: (returning ? lateLinkOf(link) : undefined) ?? link, returning };
}

export function noteTyping(): void {
  // The first key, or one paste, goes to the address at once.
  isTyping = performance.now() - typedAt < typingPause;
  typedAt = performance.now();
}

function endTyping(): void {
  isTyping = false;
  typedAt = -Infinity;
  catchUp();
}

export function listenToAddress(open: (link: string) => void, isEmbedded: () => boolean): void {
  // A page that was shown just before this event has put its own link back in the address.
  addEventListener("hashchange", ({ newURL }) => open(new URL(newURL || location.href).hash));
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a[href^='#']")?.getAttribute("href");
    if (!link || !isEmbedded()) return;
    event.preventDefault();
    open(link);
  });
  addEventListener("input", ({ target }) => (target as Element).matches("textarea, input[type=text]") && noteTyping(), true);
  for (const type of ["blur", "pointerdown", "pagehide", "visibilitychange"]) addEventListener(type, endTyping, true);
}
