// The engine and its resources, as web/tools/site.ts packs them: beside the page, or inside it.
import { XzReadableStream } from "xz-decompress";

/** `size` is that of the packed bytes. */
export type FileList = Record<string, { address: string; size: number }>;
export type Bytes = Uint8Array<ArrayBuffer>;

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

async function download(address: string, cache: RequestCache): Promise<Blob> {
  if (address.startsWith(dataPrefix)) return decode(address);
  const response = await fetch(address, { cache });
  if (!response.ok) throw new Error(`${response.status} for ${address}`);
  return response.blob();
}

async function unpack(packed: Blob): Promise<Bytes> {
  return new Uint8Array(await new Response(new XzReadableStream(packed.stream())).arrayBuffer());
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

  /** A file that has failed is tried afresh. */
  get(name: string): Promise<Bytes> {
    // Its name changes with its content, so whatever the host's headers say, a cached one is good. A cached error is not.
    const bytes =
      this.#asked.get(name) ??
      this.#read(name, "force-cache")
        .catch(() => this.#read(name, "reload"))
        .catch((error: unknown) => {
          this.#asked.delete(name);
          this.onFailure();
          throw error;
        });
    this.#asked.set(name, bytes);
    return bytes;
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

  async #read(name: string, cache: RequestCache): Promise<Bytes> {
    const file = this.#list[name];
    if (!file) throw new Error(`There is no file ${name}`);
    const packed = await download(file.address, cache);
    // Some hosts and Wi-Fi portals answer any address with a page of their own.
    if (packed.size !== file.size) throw new Error(`${file.address} is not the file that was uploaded`);
    const bytes = await unpack(packed);
    this.#packed.set(name, packed);
    if (name !== "engine") this.resources.set(name, bytes);
    return bytes;
  }
}
