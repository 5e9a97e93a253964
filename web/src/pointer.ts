// Hands the pointer to the canvas. SDL's own listeners would take the page's scrolling and pinching.
import { focusCursor } from "./cells.ts";
import { byId } from "./dom.ts";
import { ignoreStrayClicks } from "./double-click.ts";
import type { Engine } from "./engine.ts";
import type { Box, Page, Send, StageState } from "./protocol.ts";
import type { Surface } from "./surface.ts";

const settleDelay = 120;
const holdDelay = 480;
// As in engine/app/pointer_reader.hpp.
const phases = { move: 0, down: 1, up: 2, leave: 3, hold: 4 } as const;

type Point = [number, number];

interface Shell {
  send: Send;
  show: (page: Page) => void;
  stage: () => StageState | undefined;
}

function holds([left, top, width, height]: Box, [x, y]: Point): boolean {
  return x * 100 >= left && x * 100 < left + width && y * 100 >= top && y * 100 < top + height;
}

/** Whether a swipe belongs to the picture. Otherwise it scrolls the page, as it does at a large board's end. */
function takesSwipe({ pieces, space, pans }: StageState, start: Point, [x, y]: Point): boolean {
  const isSideways = Math.abs(x - start[0]) > Math.abs(y - start[1]);
  if (pieces.some((piece) => holds(piece, start))) return true;
  if (space && holds(space, start)) return isSideways;
  if (!pans || !holds(pans.box, start)) return false;
  if (isSideways) return pans.left || pans.right;
  return y > start[1] ? pans.down : pans.up;
}

export function listenToPointer(engine: Engine, surface: Surface, shell: Shell): void {
  const { send, show } = shell;
  const stage = byId("stage");
  const pressed = new Map<number, PointerEvent>();
  let pinching = false;
  let settling = 0;
  let holding = 0;
  let tookBack = false;
  // The finger's swipe: where it began, and whether the picture has it, once that is known.
  let swipe: { start: Point; taken?: boolean } | undefined;

  function place(event: { clientX: number; clientY: number }): Point {
    const box = stage.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  function feed(phase: number, event: PointerEvent): void {
    const reply = engine.feedPointer(phase, ...place(event), event.pointerType === "touch");
    if (reply === "draw") surface.redraw();
    if (typeof reply === "object") show(reply);
  }

  // The cells' elements catch up once the zooming rests.
  function zoom(factor: number, at: Point): void {
    engine.zoomAt(factor, ...at);
    surface.redraw();
    clearTimeout(settling);
    settling = window.setTimeout(() => send({ type: "tick" }), settleDelay);
  }

  function pinch(before: PointerEvent, after: PointerEvent): void {
    const other = [...pressed.values()].find((finger) => finger.pointerId !== after.pointerId);
    if (!other) return;
    const spread = (finger: PointerEvent): number =>
      Math.max(1, Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY));
    const middle = { clientX: (after.clientX + other.clientX) / 2, clientY: (after.clientY + other.clientY) / 2 };
    zoom(spread(after) / spread(before), place(middle));
  }

  function lift(phase: number, event: PointerEvent): void {
    if (!pressed.delete(event.pointerId)) return;
    clearTimeout(holding);
    if (!pinching) feed(phase, event);
    // Most of a large board has no element to take the focus, and the focus is what gives it the wheel.
    if (phase === phases.up && stage.matches(".zoomable:not(:focus-within)")) focusCursor();
    if (pressed.size === 0) pinching = false;
  }

  function cancel(): void {
    pressed.forEach((press) => lift(phases.leave, press));
  }

  function takeBack(): void {
    tookBack = true;
    cancel();
  }

  function hold(event: PointerEvent): void {
    if (!swipe || pinching) return;
    const [x, y] = place(pressed.get(event.pointerId) ?? event);
    // A finger that has rested asks about each place that it then slides over.
    if (Math.hypot(x - swipe.start[0], y - swipe.start[1]) < 8) swipe.taken = true;
    feed(phases.hold, event);
  }

  ignoreStrayClicks(byId("app"), cancel);
  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressed.set(event.pointerId, event);
    pinching = pressed.size > 1;
    feed(pinching ? phases.leave : phases.down, event);
    clearTimeout(holding);
    swipe = undefined;
    if (event.pointerType !== "touch") return;
    swipe = { start: place(event) };
    // A touch goes on reporting to the element that it began on, even after that has left the page.
    (event.target as HTMLElement).addEventListener("touchmove", onTouchMove, { passive: false });
    holding = window.setTimeout(() => hold(event), holdDelay);
  });
  const onTouchMove = (event: TouchEvent): void => {
    const [finger, state] = [event.touches[0], shell.stage()];
    if (!swipe || !finger || !state) return;
    swipe.taken ??= takesSwipe(state, swipe.start, place(finger));
    if (event.cancelable && (pinching ? state.zoomable : swipe.taken)) event.preventDefault();
  };
  stage.addEventListener("touchmove", onTouchMove, { passive: false });
  // Neither a long press nor a right click that takes a drag back opens a menu.
  addEventListener("contextmenu", (event) => {
    if (pressed.size > 0 || tookBack) event.preventDefault();
    if (!swipe) cancel();
    tookBack = false;
  });
  // On the window, so that a drag goes on outside the stage, and after the element under it is replaced.
  addEventListener("pointermove", (event) => {
    // A second button comes as a move.
    if (event.button > 0 && pressed.has(event.pointerId)) return takeBack();
    const before = pressed.get(event.pointerId);
    if (before) pressed.set(event.pointerId, event);
    if (before && pinching) {
      pinch(before, event);
    } else if (before || stage.contains(event.target as Node)) {
      feed(phases.move, event);
    }
  });
  addEventListener("pointerup", (event) => lift(phases.up, event));
  addEventListener("pointercancel", (event) => lift(phases.leave, event));
  stage.addEventListener("pointerleave", (event) => {
    if (pressed.size === 0 && stage.offsetParent) feed(phases.leave, event);
  });

  // The wheel scrolls the page, unless the student is working a large board or holds Ctrl over one.
  const onWheel = (event: WheelEvent): void => {
    if (!stage.classList.contains("zoomable") || !(event.ctrlKey || stage.matches(":focus-within"))) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    zoom(2 ** (-Math.max(-60, Math.min(60, pixels)) / 120), place(event));
  };
  stage.addEventListener("wheel", onWheel, { passive: false });
}
