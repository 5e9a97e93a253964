// Whatever an action adds or rewrites is scrolled into view, within the area that holds it.
import { byId } from "./dom.ts";
import { question, remarks, type Span } from "./needs.ts";

/** Where the board scrolls away, the side scrolls with it, and the replies lie over its end. */
function windowOf(area: HTMLElement): { scroller: HTMLElement; top: number; bottom: number } {
  const { top, bottom } = area.getBoundingClientRect();
  if (!area.matches(".scrolls #side")) return { scroller: area, top, bottom };
  const main = byId("main").getBoundingClientRect();
  return { scroller: byId("main"), top: main.top, bottom: main.bottom - byId("replies").offsetHeight - byId("bar").offsetHeight };
}

/** Unlike scrollIntoView, this never moves the page round an embed. Of something too tall, it shows the start. */
function scrollBetween(area: HTMLElement, top: number, bottom: number): void {
  const outer = windowOf(area);
  outer.scroller.scrollTop += Math.min(Math.max(0, bottom - outer.bottom), top - outer.top);
}

function scrollWithin(area: HTMLElement, element: Element, last = element): void {
  const margin = 6;
  scrollBetween(area, element.getBoundingClientRect().top - margin, last.getBoundingClientRect().bottom + margin);
}

/** A span that is too tall is a long text, which stays at its caret. */
export function scrollToSpan({ top, bottom, height }: Span): void {
  const origin = byId("at-hand").getBoundingClientRect().top;
  const outer = windowOf(byId("side"));
  const [from, to] = [origin + top, origin + bottom];
  const isInSight = from >= outer.top - 1 && to <= outer.bottom + 1;
  const fills = height > outer.bottom - outer.top + 1 && from < outer.bottom && to > outer.top;
  if (isInSight || fills) return;
  // As much of the board stays as can. Under a board that stays, no line is cut in half.
  if (outer.scroller === byId("side")) outer.scroller.scrollTop += from - outer.top;
  else scrollBetween(byId("side"), from, to);
}

function isInView(area: HTMLElement, element: Element): boolean {
  const [outer, inner] = [windowOf(area), element.getBoundingClientRect()];
  return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
}

const isRendered = (element: Element): boolean => !element.closest("details:not([open]) > div") && element.getClientRects().length > 0;

const inPageOrder = (one: Element, other: Element): number =>
  one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;

/** Runs `redraw`, and returns the elements that it added or reworded. */
export function watchChanges(redraw: () => void): Element[] {
  const observer = new MutationObserver(() => {});
  observer.observe(byId("app"), { childList: true, subtree: true });
  redraw();
  const records = observer.takeRecords();
  observer.disconnect();
  // A node that only changed its place is in both lists.
  const removed = new Set(records.flatMap((record) => [...record.removedNodes]));
  const added = records.flatMap((record) => [...record.addedNodes]).filter((node) => !removed.has(node));
  return [...new Set(added.flatMap((node) => (node instanceof Element ? node : (node.parentElement ?? []))))];
}

/** `used` is the control that the student has just used, if there is one. */
export function reveal(changed: Element[], used: Element | undefined): void {
  const within = (area: HTMLElement): Element[] =>
    changed.filter((element) => area.contains(element) && isRendered(element)).toSorted(inPageOrder);

  // In an exercise, a remark must not push the reason away.
  const replies = within(byId("replies")).filter((element) => !question() || !element.closest(remarks));
  // An answer that was asked for matters more than the status above it.
  const answer = replies.find((element) => used && element !== byId("status")) ?? replies[0];
  if (answer) scrollWithin(byId("replies"), answer);

  // The board is the top of a picture that may go on below with a tree.
  const isFromOutside = used !== undefined && !used.closest("#board");
  if (isFromOutside || replies.includes(byId("status"))) byId("board").scrollTop = 0;
  if (!isFromOutside) return;

  // A page with no board scrolls as a whole, and a field may stand at its lower edge.
  const refusal = changed.find((element) => element.matches(".error") && element.parentElement?.contains(used));
  if (!byId("app").className && !document.body.matches(".hosted")) refusal?.scrollIntoView({ block: "nearest" });

  for (const area of [byId("side"), byId("dialog")]) {
    const all = within(area).filter((element) => !used.contains(element));
    // A field that has appeared matters more than the words round it.
    const fields = all.filter((element) => element.querySelector("textarea, select"));
    const news = fields.length > 0 ? fields : all;
    if (news[0] && !answer && !news.some((element) => isInView(area, element))) scrollWithin(area, news[0], news.at(-1));
  }
}

export function listenToFolds(): void {
  byId("side").addEventListener("click", (event) => {
    const fold = (event.target as Element).closest("summary")?.parentElement as HTMLDetailsElement | undefined;
    if (!fold || fold.open) return;
    // The browser would tell of the opening only after it has drawn the fold out of view.
    event.preventDefault();
    fold.open = true;
    scrollWithin(byId("side"), fold);
  });
}
