// The elements that lie over the picture, for screen readers and the keyboard.
import { byId, patch, sketch } from "./dom.ts";
import { mayFocus } from "./embed-frame.ts";
import type { Box, Send, StageState } from "./protocol.ts";

function placed([left, top, width, height]: Box): string {
  return `left:${left / 100}px;top:${top / 100}px;width:${width / 100}px;height:${height / 100}px`;
}

const cellOf = (event: Event): string | undefined => (event.target as HTMLElement).dataset["cell"];

export function focusCursor(): void {
  if (mayFocus()) byId("grid").querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
}

export function showCells({ rows, buttons, cursor, label }: StageState): void {
  if (!rows || !buttons) return;
  const grid = byId("grid");
  const hadFocus = grid.contains(document.activeElement);
  grid.ariaLabel = label ?? "";
  grid.setAttribute("role", rows.flat().length > 0 ? "grid" : "group");
  const sketchRow = (cells: (typeof rows)[number]) =>
    cells.map(({ cell, label: words, box }) => {
      const tabindex = cell === cursor ? 0 : -1;
      return sketch("div", { key: cell, role: "gridcell", "data-cell": cell, "aria-label": words, tabindex, style: placed(box) });
    });
  // Names say nothing of rows on most layouts, so a row goes by its number.
  patch(
    grid,
    rows.map((cells, index) => sketch("div", { key: String(index), role: "row" }, sketchRow(cells))),
  );
  patch(
    byId("stage-buttons"),
    buttons.map(({ id, label: words, box, expanded, disabled }) =>
      sketch("button", { key: id, "data-spot": id, "aria-label": words, "aria-expanded": expanded?.toString(), "aria-disabled": disabled?.toString(), style: placed(box) }),
    ),
  );
  if (hadFocus) focusCursor();
}

function keyName(event: KeyboardEvent): string | undefined {
  if (event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey) return event.key;
  // On a keyboard with no Latin letters, the key's place says which it is.
  const isForeign = /\p{L}/u.test(event.key) && !/\p{Script=Latin}/u.test(event.key);
  const letter = (isForeign ? event.code.replace("Key", "") : event.key).toLowerCase();
  if (letter === "y" || (letter === "z" && event.shiftKey)) return "Redo";
  return letter === "z" ? "Undo" : undefined;
}

export function listenToCells(send: Send, isBusy: () => boolean): void {
  const grid = byId("grid");
  grid.addEventListener("keydown", (event) => {
    const key = keyName(event);
    if (!key || key === "Tab" || !send({ type: "key", key })?.keyUsed) return;
    event.preventDefault();
    document.activeElement?.scrollIntoView({ block: "nearest" });
  });
  // While a page is being shown, focus moves only because the engine moved the cursor.
  grid.addEventListener("focusin", (event) => {
    const cell = cellOf(event);
    if (cell && !isBusy()) send({ type: "focus", cell, points: (event.target as Element).matches(":focus-visible") });
  });
  grid.addEventListener("focusout", (event) => {
    const toControl = event.relatedTarget instanceof Element && !grid.contains(event.relatedTarget);
    if (toControl && !isBusy()) send({ type: "blur" });
  });

  // A screen reader or a key clicks without a pointer. Real clicks reach the canvas as pointer events.
  let pointerClicks = false;
  const stage = byId("stage");
  stage.addEventListener("pointerup", () => (pointerClicks = true));
  stage.addEventListener("click", (event) => {
    const alreadyHandled = pointerClicks && event.detail > 0;
    pointerClicks = false;
    if (alreadyHandled) return;
    const cell = cellOf(event);
    const spot = (event.target as HTMLElement).dataset["spot"];
    if (cell) send({ type: "activate", cell });
    if (spot) send({ type: "act", id: spot, value: "" });
  });
}
