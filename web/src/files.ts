// The engine and its resources, as web/tools/site.ts packs them: beside the page, or inside it.
import { XzReadableStream } from "xz-decompress";

/** `size` is that of the packed bytes. */
export type FileList = Record<string, { address: string; size: number }>;
export type Bytes = Uint8Array<ArrayBuffer>;
/** Hears how many of the packed bytes have come. */
type Progress = (count: number) => void;

const dataPrefix = "data:application/octet-stream;base64,";

/** Not by fetch, which a security policy may forbid for a data: address. */
function decode(address: string): Blob {
  const text = atob(address.slice(dataPrefix.length));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; ++at) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes]);
}

function encode(packed: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(packed.slice(0, packed.size, "application/octet-stream"));
  return new Promise((resolve) => reader.addEventListener("load", () => resolve(String(reader.result))));
}

async function download(address: string, cache: RequestCache, onProgress?: Progress): Promise<Blob> {
  if (address.startsWith(dataPrefix)) return decode(address);
  const response = await fetch(address, { cache });
  if (!response.ok) throw new Error(`${response.status} for ${address}`);
  if (!onProgress) return response.blob();
  let count = 0;
  const counter = new TransformStream<Bytes, Bytes>({
    transform: (chunk, next): void => {
      onProgress((count += chunk.length));
      next.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}

async function unpack(packed: Blob): Promise<Bytes> {
  return new Uint8Array(await new Response(new XzReadableStream(packed.stream())).arrayBuffer());
}

/** A security policy may forbid a script from any address, so it runs inline, and hands its class over in an event. */
export function runScript<Exported>(bytes: Uint8Array | undefined): Exported {
  const script = Object.assign(document.createElement("script"), { textContent: new TextDecoder().decode(bytes) });
  let result: unknown;
  script.addEventListener("ready", (event) => (result = (event as CustomEvent).detail));
  document.head.append(script);
  script.remove();
  return result as Exported;
}

export class Files {
  readonly #list: FileList;
  readonly #asked = new Map<string, Promise<Bytes>>();
  readonly #packed = new Map<string, Blob>();
  /** The resources that have come. The engine's own parts are not among them. */
  readonly resources = new Map<string, Bytes>();
  onFailure = (): void => {};

  constructor(list: FileList) {
    this.#list = list;
  }

  has(name: string): boolean {
    return name in this.#list;
  }

  isInPage(name: string): boolean {
    return this.#list[name]?.address.startsWith(dataPrefix) === true;
  }

  sizeOf(name: string): number {
    return this.#list[name]?.size ?? 0;
  }

  /** A file that has failed is tried afresh. */
  get(name: string): Promise<Bytes> {
    const bytes =
      this.#asked.get(name) ??
      this.#fetch(name).then(
        ([packed, unpacked]) => {
          this.#packed.set(name, packed);
          if (name !== "engine") this.resources.set(name, unpacked);
          return unpacked;
        },
        (error: unknown) => {
          this.#asked.delete(name);
          throw error;
        },
      );
    this.#asked.set(name, bytes);
    return bytes;
  }

  /** For a file that the engine and its workers have no use for. It is not kept. */
  async read(name: string, onProgress?: Progress): Promise<Bytes> {
    return (await this.#fetch(name, onProgress))[1];
  }

  /** The list for a copy of this page at another address, with the files that have come inside it. */
  async listForCopy(): Promise<FileList> {
    const entries = Object.entries(this.#list).map(async ([name, { address, size }]) => {
      const packed = this.#packed.get(name);
      if (this.isInPage(name)) return [name, { address, size }] as const;
      return [name, { address: packed ? await encode(packed) : new URL(address, location.href).href, size }] as const;
    });
    return Object.fromEntries(await Promise.all(entries));
  }

  /** Its name changes with its content, so whatever the host's headers say, a cached one is good. A cached error is not. */
  #fetch(name: string, onProgress?: Progress): Promise<[packed: Blob, Bytes]> {
    return this.#attempt(name, "force-cache", onProgress)
      .catch(() => this.#attempt(name, "reload", onProgress))
      .catch((error: unknown) => {
        this.onFailure();
        throw error;
      });
  }

  async #attempt(name: string, cache: RequestCache, onProgress?: Progress): Promise<[packed: Blob, Bytes]> {
    const file = this.#list[name];
    if (!file) throw new Error(`There is no file ${name}`);
    const packed = await download(file.address, cache, onProgress);
    // Some hosts and Wi-Fi portals answer any address with a page of their own.
    if (packed.size !== file.size) throw new Error(`${file.address} is not the file that was uploaded`);
    return [packed, await unpack(packed)];
  }
}
