import { byId } from "./dom.ts";
import type { Engine } from "./engine.ts";

/** Boards that take contexts from one another lose them within moments. A sleep or a new driver takes just one. */
const quarrelTime = 5000;
/** How long a board that has quarrelled is drawn in software before it asks for WebGL again. */
const truceTime = 30_000;

/** The canvas element and its frames. It draws only when asked, and can be given up and made again. */
export class Surface {
  readonly #engine: Engine;
  readonly #onOpen: () => void;
  #canvas: HTMLCanvasElement | undefined;
  #frame = 0;
  #wanted = false;
  #awake = true;
  #lostAt = -Infinity;
  #softwareUntil = 0;
  accelerated = true;

  constructor(engine: Engine, onOpen: () => void) {
    this.#engine = engine;
    this.#onOpen = onOpen;
  }

  /** Whether there is a board to show. */
  setWanted(wanted: boolean): void {
    this.#wanted = wanted;
    if (wanted) this.redraw();
  }

  /** Whether somebody is near enough to see it. */
  setAwake(awake: boolean): void {
    this.#awake = awake;
    if (awake) return this.redraw();
    this.release();
    this.#softwareUntil = 0;
  }

  open(): void {
    if (this.#canvas) return;
    const canvas = document.createElement("canvas");
    // SDL finds its canvas by this id.
    canvas.id = "canvas";
    canvas.ariaHidden = "true";
    canvas.addEventListener("webglcontextlost", () => {
      if (canvas !== this.#canvas) return;
      const now = performance.now();
      if (now - this.#lostAt < quarrelTime) this.#softwareUntil = now + truceTime;
      this.#lostAt = now;
      this.release();
      this.redraw();
    });
    // With too many boards in view, they would take contexts from one another for ever. This leaves SDL no WebGL.
    if (this.#softwareUntil > 0) canvas.getContext("2d");
    byId("stage").prepend(canvas);
    this.#canvas = canvas;
    const title = document.title;
    this.accelerated = this.#engine.openCanvas(canvas);
    // SDL names the page after its window.
    document.title = title;
    this.#onOpen();
  }

  release(): void {
    const canvas = this.#canvas;
    if (!canvas) return;
    this.#canvas = undefined;
    this.#engine.closeCanvas();
    // A browser allows about sixteen contexts, and frees a forgotten one only at its leisure.
    if (this.accelerated) canvas.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext();
    canvas.remove();
  }

  redraw(): void {
    if (this.#frame || !this.#wanted || !this.#awake) return;
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    const draws = this.#wanted && this.#awake;
    if (this.#softwareUntil > 0 && performance.now() > this.#softwareUntil) {
      this.#softwareUntil = 0;
      this.release();
    }
    if (draws) this.open();
    const again = draws && this.#engine.drawFrame();
    this.#frame = 0;
    if (again) this.redraw();
  }
}
