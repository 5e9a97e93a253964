// Emscripten's module; wasm/exports.cpp has the functions.
declare module "compiled-engine" {
  export interface Compiled {
    canvas?: HTMLCanvasElement;
    onLine?: (line: string) => void;
    UTF8ToString(pointer: number): string;
    stringToNewUTF8(text: string): number;
    _free(pointer: number): void;
    _start(environment: number): void;
    _sendEvent(event: number): number;
    _openCanvas(): number;
    _closeCanvas(): void;
    _drawFrame(now: number, pixelRatio: number): number;
    _feedPointer(now: number, phase: number, x: number, y: number, finger: boolean): number;
    _zoomAt(factor: number, x: number, y: number): void;
    _work(job: number): void;
  }

  interface Options {
    locateFile(name: string): string;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }

  export default function create(options: Options): Promise<Compiled>;
}
