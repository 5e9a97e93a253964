import { byId } from "./dom.ts";
import type { Engine } from "./engine.ts";

/** The canvas element and its frames. It draws only when asked, and can be given up and made again. */
export class Surface {
  readonly #engine: Engine;
  readonly #onOpen: () => void;
  #canvas: HTMLCanvasElement | undefined;
  #frame = 0;
  #wanted = false;
  accelerated = true;

  constructor(engine: Engine, onOpen: () => void) {
    this.#engine = engine;
    this.#onOpen = onOpen;
  }

  /** Whether there is a board to show, and somebody near enough to see it. */
  setWanted(wanted: boolean): void {
    this.#wanted = wanted;
    if (wanted) this.redraw();
  }

  open(): void {
    if (this.#canvas) return;
    const canvas = document.createElement("canvas");
    // SDL finds its canvas by this id.
    canvas.id = "canvas";
    canvas.ariaHidden = "true";
    canvas.addEventListener("webglcontextlost", () => {
      if (canvas !== this.#canvas) return;
      this.release();
      this.redraw();
    });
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
    if (this.#frame || !this.#wanted) return;
    this.#frame = requestAnimationFrame(() => {
      if (this.#wanted) this.open();
      const again = this.#wanted && this.#engine.drawFrame();
      this.#frame = 0;
      if (again) this.redraw();
    });
  }
}
