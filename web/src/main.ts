// One script serves as the page and as its workers, so the engine is downloaded once and one file is enough.
import { Host } from "./embed-frame.ts";
import { compileEngine, downloadEngine, Engine } from "./engine.ts";
import { showNotice, startShell } from "./shell.ts";
import { serveJobs } from "./workers.ts";

async function startPage(script: HTMLElement): Promise<void> {
  const address = script.dataset["engine"] ?? "";
  const inSite = !address.startsWith("data:");
  // A page on a disk may not read the files beside it.
  if (inSite && location.protocol === "file:") return location.replace(`vidlicka.html${location.hash}`);

  const download = downloadEngine(address);
  const downloaded = download.catch(() => undefined);
  const host = await Host.greet();
  void host?.endDownload(address, await downloaded);
  try {
    const module = await compileEngine(await download);
    startShell(await Engine.start(module), module, script.textContent ?? "", { host, inSite });
  } catch (error) {
    // This may be an old page from the cache, whose engine is gone. The reload must not get it again.
    if (inSite) fetch(location.href, { cache: "reload" }).catch(() => {});
    showNotice(error instanceof WebAssembly.CompileError ? "loading.tooOld" : "loading.failed");
    reportError(error);
  }
}

if (typeof document === "undefined") {
  serveJobs();
} else {
  void startPage(document.currentScript as HTMLElement);
}
