// Hands the pointer to the canvas. SDL's own listeners would take the page's scrolling and pinching.
import { focusCursor } from "./cells.ts";
import { byId } from "./dom.ts";
import { ignoreStrayClicks } from "./double-click.ts";
import { type Engine, PointerPhase } from "./engine.ts";
import type { Page, Send } from "./protocol.ts";
import type { Surface } from "./surface.ts";

const settleDelay = 120;

export function listenToPointer(engine: Engine, surface: Surface, send: Send, show: (page: Page) => void): void {
  const stage = byId("stage");
  const pressed = new Map<number, PointerEvent>();
  let pinching = false;
  let settling = 0;

  function place(event: { clientX: number; clientY: number }): [number, number] {
    const box = stage.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  function feed(phase: number, event: PointerEvent): void {
    surface.open();
    const reply = engine.feedPointer(phase, ...place(event), event.pointerType === "touch");
    if (reply === "draw") surface.redraw();
    if (typeof reply === "object") show(reply);
  }

  // The cells' elements catch up once the zooming rests.
  function zoom(factor: number, at: [number, number]): void {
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
    if (!pinching) feed(phase, event);
    // Most of a large board has no element to take the focus, and the focus is what gives it the wheel.
    if (phase === PointerPhase.up && stage.matches(".zoomable:not(:focus-within)")) focusCursor();
    if (pressed.size === 0) pinching = false;
  }

  ignoreStrayClicks(byId("app"), () => pressed.forEach((press) => lift(PointerPhase.leave, press)));
  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressed.set(event.pointerId, event);
    pinching = pressed.size > 1;
    feed(pinching ? PointerPhase.leave : PointerPhase.down, event);
  });
  // On the window, so that a drag goes on outside the stage, and after the element under it is replaced.
  addEventListener("pointermove", (event) => {
    const before = pressed.get(event.pointerId);
    if (before) pressed.set(event.pointerId, event);
    if (before && pinching) {
      pinch(before, event);
    } else if (before || stage.contains(event.target as Node)) {
      feed(PointerPhase.move, event);
    }
  });
  addEventListener("pointerup", (event) => lift(PointerPhase.up, event));
  addEventListener("pointercancel", (event) => lift(PointerPhase.leave, event));
  stage.addEventListener("pointerleave", (event) => {
    if (pressed.size === 0 && stage.offsetParent) feed(PointerPhase.leave, event);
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
