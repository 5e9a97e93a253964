// One script serves as the page and as its workers, so the engine is downloaded once and one file is enough.
import { downloadEngine, Engine } from "./engine.ts";
import { showNotice, startShell } from "./shell.ts";
import { serveJobs } from "./workers.ts";

async function startPage(script: HTMLElement): Promise<void> {
  try {
    const module = await downloadEngine(script.dataset["engine"] ?? "");
    startShell(await Engine.start(module), module, script.textContent ?? "");
  } catch (error) {
    showNotice(error instanceof WebAssembly.CompileError ? "loading.tooOld" : "loading.failed");
    reportError(error);
  }
}

if (typeof document === "undefined") {
  serveJobs();
} else {
  void startPage(document.currentScript as HTMLElement);
}
