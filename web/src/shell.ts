// Shows each page that the engine describes, and sends back what the student does.
import { listenToAddress, showAddress } from "./address.ts";
import { focusCursor, listenToCells, showCells } from "./cells.ts";
import { byId, patch, setText, sketch } from "./dom.ts";
import { runEffect } from "./effects.ts";
import type { Engine } from "./engine.ts";
import { listenToPointer } from "./pointer.ts";
import type { AppEvent, Page } from "./protocol.ts";
import { listenToStorage, readStorage } from "./storage.ts";
import { Surface } from "./surface.ts";
import { listenToWidgets, sketchWidgets, toneStyle } from "./widgets.ts";
import { workerCount, WorkerPool } from "./workers.ts";

export function showNotice(key: string): void {
  byId("notice").hidden = false;
  byId("app").hidden = true;
  dispatchEvent(new CustomEvent("notice", { detail: key }));
}

function showWords(page: Page): void {
  const root = document.documentElement;
  root.lang = page.language;
  root.className = [page.dark ? "dark" : "light", page.embedded ? "embedded" : "", page.stage ? "staged" : ""].join(" ");
  document.title = `${page.title} · Vidlička`;
  setText(byId("title"), page.title);
  setText(byId("status"), page.status.label ?? "");
  byId("status").style.cssText = toneStyle(page.status) ?? "";
  patch(byId("alert"), page.alert ? [sketch("p", { role: "alert" }, page.alert)] : []);
  for (const part of ["header", "intro", "controls", "panel"] as const) {
    patch(byId(part), sketchWidgets(page[part]));
  }
}

function showStage({ stage }: Page): void {
  const element = byId("stage");
  if (!stage) {
    showCells({ height: 0, zoomable: false, dragging: "none", pointing: false, rows: [], buttons: [] });
    return;
  }
  element.style.height = `${stage.height}px`;
  element.className = [stage.dragging, stage.zoomable ? "zoomable" : "", stage.pointing ? "pointing" : ""].join(" ");
  showCells(stage);
}

export function startShell(engine: Engine, module: WebAssembly.Module, script: string): void {
  const darkScheme = matchMedia("(prefers-color-scheme: dark)");
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const pool = new WorkerPool(module, script, send);
  const surface = new Surface(engine, () => {
    sendSystem();
    setTimeout(() => pool.warmUp());
  });
  let current: Page | undefined;
  let showing = false;
  let alarm = 0;
  let room = "";

  function show(page: Page): void {
    current = page;
    const focused = document.activeElement;
    showing = true;
    showWords(page);
    showStage(page);
    // The keyboard must not be left nowhere when its control goes.
    if (focused && !focused.isConnected && document.activeElement === document.body) {
      if (page.stage) focusCursor();
      else byId("title").focus({ preventScroll: true });
    }
    showing = false;

    showAddress(page);
    surface.setWanted(page.stage !== undefined);
    pool.run(page.jobs);
    clearTimeout(alarm);
    if (page.wakeAt) alarm = window.setTimeout(() => send({ type: "tick" }), Math.ceil(page.wakeAt - performance.now()));
    page.effects.forEach(runEffect);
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

  function sendSystem(): void {
    // Without WebGL a frame is too slow to animate.
    send({ type: "system", dark: darkScheme.matches, animates: surface.accelerated && !reducedMotion.matches });
  }

  function measureRoom(): void {
    const { width, height } = byId("room").getBoundingClientRect();
    const size = { width: Math.floor(width), height: Math.floor(height) };
    if (size.width === 0 || JSON.stringify(size) === room) return;
    room = JSON.stringify(size);
    byId("stage").style.width = `${size.width}px`;
    send({ type: "resize", ...size });
  }

  function open(link: string): void {
    const title = current?.title;
    const page = send({ type: "link", link });
    measureRoom();
    if (title !== undefined && title !== page.title && !page.embedded) scrollTo(0, 0);
  }

  function watchPixelRatio(): void {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
    surface.redraw();
  }

  engine.startApp({
    languages: navigator.languages,
    dark: darkScheme.matches,
    address: location.href.replace(/#.*/, ""),
    workers: workerCount(),
    seed: Math.floor(Math.random() * 2 ** 32),
    stored: readStorage(),
  });
  byId("notice").hidden = true;
  byId("app").hidden = false;
  open(location.hash);

  listenToWidgets(byId("app"), (id, value) => send({ type: "act", id, value }));
  listenToCells(send, () => showing);
  listenToPointer(engine, surface, send, show);
  listenToAddress(open, () => current?.embedded === true);
  listenToStorage(send);
  darkScheme.addEventListener("change", sendSystem);
  reducedMotion.addEventListener("change", sendSystem);
  new ResizeObserver(() => requestAnimationFrame(measureRoom)).observe(byId("room"));
  watchPixelRatio();
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showNotice("loading.crashed");
  });
}
