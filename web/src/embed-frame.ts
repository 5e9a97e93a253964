// The app's side of the talk with embed.js.
import { byId } from "./dom.ts";
import { frameName, Line, type ToFrame, type ToHost, type Welcome } from "./embed-messages.ts";
import type { Files } from "./files.ts";
import type { Effect, Page } from "./protocol.ts";

export const isFrame = (): boolean => parent !== window;

/** A frame that the reader is not using must not take the focus from its page. */
export const mayFocus = (): boolean => !isFrame() || document.hasFocus();

/** Of the page round this frame. Without embed.js, only a page of the same origin can be asked. */
export const languageAround = (host: Host | undefined): string =>
  host?.welcome.language ?? frameElement?.closest("[lang]")?.getAttribute("lang") ?? "";

export const isCopy = (): boolean => location.protocol === "blob:";

/** This page with its engine inside, if every frame would otherwise download it again. */
async function copyOfApp(files: Files): Promise<Blob | undefined> {
  // With a Last-Modified header, the browser's cache does the sharing. Without one, this date is always now.
  const isDated = Math.abs(Date.now() - Date.parse(document.lastModified)) > 2000;
  if (isDated || !location.protocol.startsWith("http")) return undefined;
  // Taken at once, before the app has put anything in it.
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  page.querySelector("[data-files]")?.setAttribute("data-files", JSON.stringify(await files.listForCopy()));
  return new Blob([`<!doctype html>${page.outerHTML}`], { type: "text/html" });
}

export class Host {
  readonly #line: Line<ToFrame, ToHost>;
  /** As it is now: the position and the nearness follow later messages. */
  readonly welcome: Welcome;
  #page: Page | undefined;
  #reported = "";
  #fault = "";
  onOpen = (_position: string): void => {};
  onNear = (): void => {};
  onScreen = (): void => {};

  /** Nobody, unless embed.js made this frame. */
  static async greet(): Promise<Host | undefined> {
    if (!isFrame() || window.name !== frameName) return undefined;
    const line = new Line<ToFrame, ToHost>(() => parent);
    let host: Host | undefined;
    return new Promise((resolve) => {
      addEventListener("message", (event) => {
        const message = line.accept(event);
        if (message?.vidlicka === "welcome") resolve((host ??= new Host(line, message)));
        if (message && host) host.#hear(message);
      });
      line.say({ vidlicka: "hello" });
    });
  }

  private constructor(line: Line<ToFrame, ToHost>, welcome: Welcome) {
    this.#line = line;
    this.welcome = welcome;
    // It is shown as a link, which must not be able to run anything.
    if (!/^(https?|file):/.test(welcome.address)) welcome.address = "";
    new ResizeObserver(() => this.#report()).observe(byId("app"));
    addEventListener("securitypolicyviolation", ({ disposition }) => {
      if (disposition === "enforce") this.leaveCopy(true);
    });
  }

  #hear(message: ToFrame): void {
    if (message.vidlicka === "open") {
      this.welcome.position = String(message.position);
      this.#fault = "";
      this.onOpen(this.welcome.position);
    } else if (message.vidlicka === "near") {
      this.welcome.near = message.near;
      this.onNear();
    } else if (message.vidlicka === "screen") {
      this.welcome.screenHeight = message.height;
      this.onScreen();
    }
  }

  /** Lets the page's other boards start. With no `files` they try their own luck. */
  async endDownload(files: Files | undefined): Promise<void> {
    if (!this.welcome.first) return;
    const copy = files && (await copyOfApp(files));
    this.#line.say({ vidlicka: "downloaded", copy });
  }

  /** A copy lives under its host page's security policy, and one from another origin may be refused its files. */
  leaveCopy(forbidden: boolean): void {
    if (isCopy()) this.#line.say({ vidlicka: "leaveCopy", forbidden });
  }

  /** The app could not start. */
  fail(message: string): void {
    if (isCopy()) this.leaveCopy(true);
    else this.#sayError(message);
  }

  #sayError(message: string): void {
    this.#line.say({ vidlicka: "event", name: "error", detail: { message } });
  }

  show(page: Page): void {
    this.#page = page;
    this.#report();
    const fault = page.stage ? "" : page.alert;
    if (fault && fault !== this.#fault) this.#sayError(fault);
    this.#fault = fault;
    for (const effect of page.effects) {
      if (effect.kind === "announce") this.#announce(effect, page);
    }
  }

  #announce({ name, value }: Effect, { link }: Page): void {
    const details: Record<string, object> = { move: { move: value }, end: { result: value }, solved: { task: value } };
    this.#line.say({ vidlicka: "event", name, detail: { position: link, ...details[name] } });
  }

  // The content's height, which does not depend on the frame's own, so that the two sides cannot chase each other.
  #report(): void {
    const height = Math.ceil(byId("app").getBoundingClientRect().height);
    const state = { height, title: document.title, position: this.#page?.link };
    if (!this.#page || height === 0 || JSON.stringify(state) === this.#reported) return;
    this.#reported = JSON.stringify(state);
    this.#line.say({ vidlicka: "state", ...state });
  }
}

/** Says whether the frame is on the screen, or near enough to need its graphics. */
export function watchNearness(host: Host | undefined, setAwake: (awake: boolean) => void): void {
  let visible = false;
  const update = (): void => setAwake(visible || host?.welcome.near === true);
  // Across origins this ignores any margin, which is why embed.js has to say what is near.
  new IntersectionObserver((entries) => {
    visible = entries.at(-1)?.isIntersecting === true;
    update();
  }).observe(document.body);
  if (host) host.onNear = update;
  update();
}
