// Emscripten's module; wasm/exports.cpp has the functions.
declare module "compiled-engine" {
  export interface JobListeners {
    onReport(report: string): void;
    onWish(resource: string): void;
  }

  export interface Compiled {
    canvas?: HTMLCanvasElement;
    UTF8ToString(pointer: number): string;
    stringToNewUTF8(text: string): number;
    writeArrayToMemory(bytes: Uint8Array, pointer: number): void;
    _malloc(size: number): number;
    _free(pointer: number): void;
    _start(environment: number): void;
    _sendEvent(event: number): number;
    _openCanvas(): number;
    _closeCanvas(): void;
    _drawFrame(now: number, pixelRatio: number): number;
    _feedPointer(now: number, phase: number, x: number, y: number, finger: boolean): number;
    _zoomAt(factor: number, x: number, y: number): void;
    _supply(name: number, bytes: number, size: number): void;
    _drawFigure(link: number, language: number, seconds: number): number;
    _work(job: number, memory: number): number;
  }

  interface Options {
    locateFile(name: string): string;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }

  export default function create(options: Options): Promise<Compiled>;
}
