import create, { type Compiled, type JobListeners } from "compiled-engine";
import type { Advice, AppEvent, Environment, Page, Widget } from "./protocol.ts";

/** The C++ side, with strings and objects in place of pointers. */
export class Engine {
  readonly #compiled: Compiled;
  readonly #supplied = new Set<string>();

  static start(module: WebAssembly.Module): Promise<Engine> {
    return new Promise((resolve, reject) => {
      create({
        locateFile: (name) => name,
        instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done, reject),
      }).then((compiled) => resolve(new Engine(compiled)), reject);
    });
  }

  private constructor(compiled: Compiled) {
    this.#compiled = compiled;
  }

  #withText<Result>(text: string, call: (pointer: number) => Result): Result {
    const pointer = this.#compiled.stringToNewUTF8(text);
    const result = call(pointer);
    this.#compiled._free(pointer);
    return result;
  }

  #withJson<Result>(value: object, call: (pointer: number) => Result): Result {
    // Half of a surrogate pair is not text, and the engine's JSON reader would refuse the whole event.
    const wellFormed = (_: string, part: unknown): unknown => (typeof part === "string" ? part.toWellFormed() : part);
    return this.#withText(JSON.stringify(value, wellFormed), call);
  }

  startApp(environment: Environment): void {
    this.#withJson(environment, this.#compiled._start);
  }

  #ask<Reply>(event: object): Reply {
    const reply = this.#withJson({ ...event, now: performance.now() }, this.#compiled._sendEvent);
    return JSON.parse(this.#compiled.UTF8ToString(reply)) as Reply;
  }

  send(event: AppEvent): Page {
    return this.#ask(event);
  }

  advise(text: string, caret: number): Advice {
    return this.#ask({ type: "advice", text, caret });
  }

  /** What goes on paper. */
  sheet(): Widget[] {
    return this.#ask({ type: "print" });
  }

  /** Returns whether it got WebGL. */
  openCanvas(canvas: HTMLCanvasElement): boolean {
    this.#compiled.canvas = canvas;
    return this.#compiled._openCanvas() !== 0;
  }

  closeCanvas(): void {
    this.#compiled._closeCanvas();
  }

  /** Returns whether another frame is needed. */
  drawFrame(): boolean {
    return this.#compiled._drawFrame(performance.now(), devicePixelRatio) !== 0;
  }

  feedPointer(phase: number, x: number, y: number, finger: boolean): Page | "draw" | "" {
    const reply = this.#compiled.UTF8ToString(this.#compiled._feedPointer(performance.now(), phase, x, y, finger));
    return reply === "" || reply === "draw" ? reply : (JSON.parse(reply) as Page);
  }

  zoomAt(factor: number, x: number, y: number): void {
    this.#compiled._zoomAt(factor, x, y);
  }

  supply(resource: string, bytes: Uint8Array): void {
    if (this.#supplied.has(resource)) return;
    const pointer = this.#compiled._malloc(bytes.length);
    this.#compiled.writeArrayToMemory(bytes, pointer);
    this.#withText(resource, (name) => this.#compiled._supply(name, pointer, bytes.length));
    this.#compiled._free(pointer);
    this.#supplied.add(resource);
  }

  /** Returns whether the job could be run. */
  work(job: string, memory: number, listeners: JobListeners): boolean {
    Object.assign(this.#compiled, listeners);
    return this.#withText(job, (text) => this.#compiled._work(text, memory)) !== 0;
  }
}
