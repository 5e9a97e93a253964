import { byId } from "./dom.ts";

/** What the student used last, and whether a finger or a button of the mouse is down. */
export class Presses {
  /** A control, or the board. */
  used: Element | undefined;
  #isDown = false;
  #waiting: (() => void)[] = [];

  constructor() {
    const listen = (types: string[], react: (event: Event) => void): void => {
      for (const type of types) addEventListener(type, react, true);
    };
    listen(["pointerdown", "keydown", "input", "click"], ({ target }) => {
      if (!(target instanceof Element) || !byId("main").contains(target)) return;
      this.used = target.closest("#board") ?? target.closest("[data-act], summary") ?? this.used;
    });
    // A drop-down list keeps the end of its press to itself.
    // A finger's mouse events come after it is lifted, and move the focus before the click finds its target.
    listen(["pointerdown", "mousedown"], (event) => {
      this.#isDown = (event as MouseEvent).button === 0 && !(event.target instanceof HTMLSelectElement);
    });
    listen(["pointerup", "mouseup", "pointercancel", "contextmenu", "dragend"], () => {
      this.#isDown = false;
      // The tap has yet to reach what it was aimed at.
      setTimeout(() => this.#waiting.splice(0).forEach((change) => this.afterwards(change)));
    });
  }

  forget(): void {
    this.used = undefined;
    this.#waiting = [];
  }

  /** Nothing moves under a finger: the change is made now, or when the press is over. */
  afterwards(change: () => void): void {
    if (this.#isDown) this.#waiting.push(change);
    else change();
  }
}
