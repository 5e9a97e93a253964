// Shows each page that the engine describes, and sends back what the student does.
import { linkEvent, listenToAddress, showAddress } from "./address.ts";
import { focusCursor, listenToCells, showCells } from "./cells.ts";
import { CodeField } from "./code-field.ts";
import { byId } from "./dom.ts";
import { runEffect } from "./effects.ts";
import { type Host, isFrame, languageAround, mayFocus, watchNearness } from "./embed-frame.ts";
import type { Engine } from "./engine.ts";
import type { Files } from "./files.ts";
import { Frame, visibleHeight } from "./frame.ts";
import { showPage } from "./page.ts";
import { listenToPointer } from "./pointer.ts";
import { listenToPrinting } from "./print.ts";
import type { AppEvent, Environment, Page } from "./protocol.ts";
import { deliverResources, isPythonJob, pythonJobs } from "./resources.ts";
import { listenToFolds, watchChanges } from "./reveal.ts";
import { listenToDialog, showDialog } from "./share.ts";
import { listenToStorage, readStorage } from "./storage.ts";
import { Surface } from "./surface.ts";
import { listenToChoices, listenToWidgets } from "./widget-events.ts";
import { workerCount, WorkerPool } from "./workers.ts";

export function showNotice(key: string): void {
  byId("notice").hidden = false;
  byId("app").hidden = true;
  dispatchEvent(new CustomEvent("notice", { detail: key }));
}

function afterNextFrame(action: () => void): void {
  requestAnimationFrame(() => setTimeout(action));
}

const folds = (): HTMLDetailsElement[] => [...byId("controls").querySelectorAll("details")];

function blankAmong(changed: Element[]): HTMLInputElement | undefined {
  const fields = [...document.querySelectorAll<HTMLInputElement>(".rule-list input[type=text]")];
  return fields.find((field) => field.value === "" && changed.some((part) => part.contains(field)));
}

function showStage({ stage }: Page): void {
  const element = byId("stage");
  if (!stage) {
    showCells({ height: 0, zoomable: false, pieces: [], pointing: false, rows: [], buttons: [] });
    return;
  }
  element.style.height = `${stage.height}px`;
  element.className = [stage.pans || stage.space ? "draggable" : "", stage.zoomable ? "zoomable" : "", stage.pointing ? "pointing" : ""].join(" ");
  showCells(stage);
}

interface Setting {
  host: Host | undefined;
  inSite: boolean;
  files: Files;
  /** The engine's code, for the workers. */
  module: WebAssembly.Module;
}

export function startShell(engine: Engine, script: string, { host, inSite, files, module }: Setting): void {
  const darkScheme = matchMedia("(prefers-color-scheme: dark)");
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const pool = new WorkerPool(script, module, files, send);
  const deliver = deliverResources(engine, files, send);
  const runPython = pythonJobs(files, send);
  const codeField = new CodeField(engine, files, act);
  const surface = new Surface(engine, () => {
    sendSystem();
    setTimeout(() => pool.warmUp());
  });
  const screenHeight = (): number => (host ? (host.welcome.screenHeight ?? screen.availHeight) : visibleHeight());
  const frame = new Frame(screenHeight, (room) => send({ type: "resize", ...room }));
  // A list of cards opens again as the student left it.
  const placesInLists = new Map<string, { scrolled: number; openFolds: (string | undefined)[] }>();
  const unreported: Page[] = [];
  let current: Page | undefined;
  let showing = false;
  let alarm = 0;
  let opening = false;
  /** The control that the next page answers. */
  let used: HTMLElement | undefined;
  let elementsAsked = false;

  function show(page: Page): void {
    const isNewScreen = opening || page.navigated || page.title !== current?.title || !page.stage !== !current.stage;
    const answered = used;
    if (!current) {
      byId("notice").hidden = true;
      byId("app").hidden = false;
    }
    current = page;
    opening = false;
    used = undefined;
    const focused = document.activeElement;
    showing = true;
    const changed = watchChanges(() => {
      codeField.show(page, () => showPage(page));
      showDialog(page.dialog);
    });
    showStage(page);
    // The keyboard must not be left nowhere when its control goes.
    if (focused && !focused.isConnected && document.activeElement === document.body && mayFocus()) {
      if (page.stage) focusCursor();
      else byId("title").focus({ preventScroll: true });
    }
    // A sentence that a button has added is there to be filled in.
    if (answered?.matches("button")) blankAmong(changed)?.focus({ preventScroll: true });
    showing = false;

    showAddress(page);
    surface.setWanted(page.stage !== undefined);
    if (page.stage?.elementsFollow) askForElements();
    pool.run(page.jobs.filter((job) => !isPythonJob(job)));
    runPython(page.jobs.find(isPythonJob));
    deliver(page.resources);
    clearTimeout(alarm);
    if (page.wakeAt) alarm = window.setTimeout(() => send({ type: "tick" }), Math.ceil(page.wakeAt - performance.now()));
    page.effects.forEach(runEffect);
    // Not before the board has its size.
    unreported.push(page);
    frame.show(page, isNewScreen, changed, answered);
    if (frame.hasRoom || !page.stage) unreported.splice(0).forEach((each) => host?.show(each));
  }

  function send(event: AppEvent): Page {
    const page = engine.send(event);
    // Removing a focused field makes it report a change, in the middle of showing another page.
    if (showing) {
      queueMicrotask(() => show(page));
    } else {
      show(page);
    }
    return page;
  }

  function askForElements(): void {
    if (elementsAsked) return;
    elementsAsked = true;
    afterNextFrame(() => {
      elementsAsked = false;
      send({ type: "elements" });
    });
  }

  function sendSystem(): void {
    // Without WebGL a frame is too slow to animate.
    send({ type: "system", dark: darkScheme.matches, animates: surface.accelerated && !reducedMotion.matches });
  }

  function act(control: HTMLElement, value: string): void {
    used = control;
    send({ type: "act", id: control.dataset["act"] ?? "", value });
  }

  function open(link: string): void {
    const [before, scrolled] = [current, scrollY];
    const openFolds = folds().flatMap((fold) => (fold.open ? fold.dataset["widget"] : []));
    if (before && !before.stage) placesInLists.set(before.title, { scrolled, openFolds });
    opening = true;
    const page = send(linkEvent(link));
    if (!before || before.title === page.title || page.embedded) return;
    const place = placesInLists.get(page.title) ?? { scrolled: 0, openFolds: [] };
    for (const fold of folds()) fold.open ||= place.openFolds.includes(fold.dataset["widget"]);
    if (place.scrolled + scrolled > 0) scrollTo(0, place.scrolled);
  }

  function watchPixelRatio(): void {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
    surface.redraw();
  }

  const environment: Environment = {
    languages: [languageAround(host), ...navigator.languages],
    dark: darkScheme.matches,
    address: host?.welcome.address ?? location.href.replace(/#.*/, ""),
    workers: workerCount(),
    seed: Math.floor(Math.random() * 2 ** 32),
    stored: readStorage(),
    framed: host !== undefined,
    inSite,
  };
  files.resources.forEach((bytes, name) => engine.supply(name, bytes));
  engine.startApp(environment);
  if (host) {
    document.body.className = "hosted";
    host.onOpen = open;
    host.onScreen = () => frame.resize();
  }
  if (isFrame()) {
    watchNearness(host, (awake) => {
      surface.setAwake(awake);
      pool.setAwake(awake);
    });
  }
  open(host?.welcome.position ?? location.hash);

  listenToWidgets(byId("app"), act);
  listenToChoices(byId("messages"), (id) => send({ type: "point", id }));
  listenToFolds();
  listenToCells(send, () => showing);
  listenToPointer(engine, surface, { send, show, stage: () => current?.stage });
  listenToAddress(open, () => current?.embedded === true);
  listenToStorage(send);
  listenToDialog(send);
  listenToPrinting(engine);
  addEventListener("online", () => document.querySelector<HTMLElement>("[data-act=download-again]")?.click());
  darkScheme.addEventListener("change", sendSystem);
  reducedMotion.addEventListener("change", sendSystem);
  watchPixelRatio();
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showNotice("loading.crashed");
  });
}
