// One board in somebody's page.
import type { Board, BoardEvents } from "./embed-api.ts";
import { frameName, Line, type ToFrame, type ToHost } from "./embed-messages.ts";
import { SavedWork } from "./embed-work.ts";

interface Copy {
  address: string;
  /** It came from another origin, so it must not run with this page's rights. */
  foreign: boolean;
}

/** For each app, the end of its first board's download. */
const downloads = new Map<string, Promise<Copy | undefined>>();
/** How long a frame that has loaded may take to say hello. */
const patience = 3000;
/** How many boards of this page have been made from each link. */
const boardsFrom = new Map<string, number>();

/** A page that is itself in a frame may be as tall as its content, so its window says nothing. */
function screenHeight(): number {
  if (parent !== window) return screen.availHeight;
  // Less a phone's keyboard.
  return visualViewport ? Math.round(visualViewport.height * visualViewport.scale) : innerHeight;
}

/** A phone's address bar comes and goes all through a scroll, and is lower than this. A keyboard is taller. */
const addressBar = 150;

const afterHash = (position: string): string => position.replace(/^[^#]*#/, "");

function workFrom(start: string, twin: number): SavedWork {
  return new SavedWork(`${location.pathname}${location.search} ${twin}`, afterHash(start));
}

export class EmbeddedBoard implements Board {
  readonly element = document.createElement("span");
  readonly #frame = document.createElement("iframe");
  readonly #life = new AbortController();
  readonly #observer = new IntersectionObserver((entries) => this.#setNear(entries.at(-1)?.isIntersecting === true), {
    rootMargin: "600px",
  });
  readonly #app: string;
  /** How many boards were made from the same link before this one. */
  readonly #twin: number;
  #line = this.#newLine();
  #work: SavedWork;
  #position: string;
  #near = false;
  #started = false;
  #endDownload: ((copy?: Copy) => void) | undefined;

  constructor(app: string, position: string) {
    this.#app = app;
    this.#twin = boardsFrom.get(position) ?? 0;
    boardsFrom.set(position, this.#twin + 1);
    this.#work = workFrom(position, this.#twin);
    this.#position = this.#work.read() ?? position;
    this.element.className = "vidlicka-board";
    this.element.append(this.#frame);
    Object.assign(this.#frame, { name: frameName, title: "Vidlička", inert: true });
    addEventListener("message", (event) => this.#hear(this.#line.accept(event)), { signal: this.#life.signal });
    let [width, height] = [innerWidth, screenHeight()];
    const followScreen = (): void => {
      if (width === innerWidth && Math.abs(height - screenHeight()) <= addressBar) return;
      [width, height] = [innerWidth, screenHeight()];
      this.#tell({ vidlicka: "screen", height });
    };
    for (const view of [window, visualViewport]) view?.addEventListener("resize", followScreen, { signal: this.#life.signal });
    this.#observer.observe(this.element);
  }

  setPosition(position: string): void {
    this.#position = position;
    this.#work = workFrom(position, this.#twin);
    this.#tell({ vidlicka: "open", position });
  }

  on<Name extends keyof BoardEvents>(name: Name, listener: (event: BoardEvents[Name]) => void): () => void {
    const pass = (event: Event): void => listener((event as CustomEvent<BoardEvents[Name]>).detail);
    this.element.addEventListener(`vidlicka:${name}`, pass);
    return () => this.element.removeEventListener(`vidlicka:${name}`, pass);
  }

  destroy(): void {
    this.#life.abort();
    this.#observer.disconnect();
    this.#work.forget();
    this.#abandonDownload();
    this.#frame.remove();
    this.element.replaceWith(...this.element.childNodes);
  }

  #newLine(): Line<ToHost, ToFrame> {
    return new Line(() => this.#frame.contentWindow);
  }

  #tell(message: ToFrame): void {
    if (this.#line.origin) this.#line.say(message);
  }

  #setNear(near: boolean): void {
    this.#near = near;
    this.#tell({ vidlicka: "near", near });
    if (near && !this.#started) void this.#start();
  }

  async #start(): Promise<void> {
    this.#started = true;
    for (let download; (download = downloads.get(this.#app)); ) {
      const copy = await download;
      if (downloads.get(this.#app) === download) return this.#load(copy);
    }
    if (this.#life.signal.aborted) return;
    // A page may take a board away without a word, and the others must not wait for it.
    const watch = setInterval(() => this.element.isConnected || this.#abandonDownload(), 250);
    const download = new Promise<Copy | undefined>((resolve) => (this.#endDownload = resolve));
    downloads.set(this.#app, download);
    this.#load();
    await download;
    this.#endDownload = undefined;
    clearInterval(watch);
  }

  /** One of the boards that wait will download instead. */
  #abandonDownload(): void {
    if (!this.#endDownload) return;
    downloads.delete(this.#app);
    this.#endDownload();
  }

  #load(copy?: Copy): void {
    if (this.#life.signal.aborted) return;
    const frame = this.#frame;
    // A frame that is put in afresh adds nothing to the page's history.
    frame.remove();
    this.#line = this.#newLine();
    const line = this.#line;
    frame.removeAttribute("sandbox");
    if (copy?.foreign) frame.sandbox.add("allow-scripts", "allow-popups", "allow-popups-to-escape-sandbox");
    frame.src = `${copy?.address ?? this.#app}#${afterHash(this.#position)}`;
    this.element.append(frame);
    // The page's security policy may forbid a copy, and the app may be missing. Then the figure stays.
    const giveUp = (): void => {
      if (line.origin || line !== this.#line) return;
      if (copy) this.#load();
      else this.#emit("error", { message: `Vidlička did not start at ${this.#app}` });
      this.#endDownload?.();
    };
    frame.addEventListener("load", () => setTimeout(giveUp, patience), { once: true });
  }

  #emit(name: string, detail: object): void {
    this.element.dispatchEvent(new CustomEvent(`vidlicka:${name}`, { detail, bubbles: true }));
  }

  #hear(message: ToHost | undefined): void {
    switch (message?.vidlicka) {
      case "hello":
        return this.#tell({
          vidlicka: "welcome",
          address: this.#app,
          position: this.#position,
          language: this.element.closest("[lang]")?.getAttribute("lang") ?? "",
          near: this.#near,
          screenHeight: screenHeight(),
          first: this.#endDownload !== undefined,
        });
      case "downloaded": {
        const foreign = this.#line.origin !== location.origin;
        this.#endDownload?.(message.copy && { address: URL.createObjectURL(message.copy), foreign });
        return;
      }
      case "leaveCopy":
        if (message.forbidden) downloads.set(this.#app, Promise.resolve(undefined));
        return this.#load();
      case "state":
        // Kept here, since a frame that is moved in the page starts again.
        this.#position = message.position ?? this.#position;
        this.#work.write(this.#position);
        this.#frame.style.height = `${message.height}px`;
        this.#frame.title = message.title;
        if (!this.#frame.inert) return;
        this.#frame.inert = false;
        this.element.classList.add("vidlicka-live");
        return this.#emit("ready", { position: this.#position });
      case "event":
        return this.#emit(message.name, message.detail);
    }
  }
}
