// What embed.js gives to a page, as `window.Vidlicka`. The site has this file as embed.d.ts.

/** Each `position` is the whole state of the board, which `setPosition` takes back. */
export interface BoardEvents {
  /** The board is on the page. */
  ready: { position: string };
  /** By the reader or by the computer. */
  move: { position: string; move: string };
  /** The result is for the reader's side. */
  end: { position: string; result: "win" | "loss" | "draw" | "score" };
  /** The task is the value of `task`, or "LESSON.STEP-ID". */
  solved: { position: string; task: string };
  /** The position could not be read, or the app did not start. */
  error: { message: string };
}

export interface Board {
  /** Holds the frame. Every event also bubbles from it, as a CustomEvent named "vidlicka:move" and so on. */
  readonly element: HTMLElement;
  /** Takes the part of a link after the #, or a whole link. */
  setPosition(position: string): void;
  /** Returns a function that stops the listening. */
  on<Name extends keyof BoardEvents>(name: Name, listener: (event: BoardEvents[Name]) => void): () => void;
  /** Takes the board off the page. A link that it was made from comes back. */
  destroy(): void;
}

export interface MountOptions {
  position: string;
  /** The address of index.html or vidlicka.html. By default, the folder of embed.js. */
  app?: string;
}

export interface Vidlicka {
  /** Adds a board at the end of `parent`. */
  mount(parent: Element, options: MountOptions): Board;
  /** Makes a board of each `a.vidlicka` under `root` that is not one yet, and returns the boards of them all.
   * embed.js does so by itself for the links that a page adds. */
  upgrade(root?: ParentNode): Board[];
}

declare global {
  interface Window {
    Vidlicka: Vidlicka;
  }
}
