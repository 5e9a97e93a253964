// One script serves as the page and as its workers, so the engine is downloaded once and one file is enough.
import { byId } from "./dom.ts";
import { Host, isCopy, isFrame, languageAround } from "./embed-frame.ts";
import { keepWorkOfFrame } from "./embed-work.ts";
import { Engine } from "./engine.ts";
import { type FileList, Files } from "./files.ts";
import { likelyLanguage, saysEmbed } from "./likely-language.ts";
import { showNotice, startShell } from "./shell.ts";
import { readStorage } from "./storage.ts";
import { serveJobs } from "./worker-side.ts";

/** It is downloaded beside the engine, so that the first board does not wait for a second round trip. */
function firstLanguage(files: Files, host: Host | undefined): string {
  const link = host?.welcome.position ?? location.hash;
  const chosen = host || saysEmbed(link) ? "" : (readStorage()["language"] ?? "");
  return `language/${likelyLanguage(link, [chosen, languageAround(host)], (code) => files.has(`language/${code}`))}`;
}

/** A security policy or Lockdown Mode refuses even a module with nothing in it. */
async function allowsWebAssembly(): Promise<boolean> {
  try {
    await WebAssembly.instantiate(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
    return true;
  } catch {
    return false;
  }
}

async function noticeFor(error: unknown, downloaded: boolean): Promise<string> {
  if (!(await allowsWebAssembly())) return "loading.blocked";
  if (!downloaded) return "loading.failed";
  return error instanceof WebAssembly.CompileError ? "loading.tooOld" : "loading.crashed";
}

async function startPage(script: HTMLElement): Promise<void> {
  const files = new Files(JSON.parse(script.dataset["files"] ?? "") as FileList);
  const inSite = !files.isInPage("engine");
  // A page on a disk may not read the files beside it.
  if (inSite && location.protocol === "file:") return location.replace(`vidlicka.html${location.hash}`);

  // Its failure is met below.
  files.get("engine").catch(() => {});
  const host = await Host.greet();
  if (isFrame() && !host) keepWorkOfFrame();
  files.onFailure = (): void => {
    host?.leaveCopy(false);
    // This may be an old page from the cache, whose files are gone. A reload must not get it again.
    if (inSite) fetch(location.href, { cache: "reload" }).catch(() => {});
  };
  const download = Promise.all([files.get("engine"), files.get(firstLanguage(files, host)), files.get("lessons/index")]);
  const downloaded = await download.then(Boolean, () => false);
  void host?.endDownload(downloaded ? files : undefined);
  // The app's own address is about to take this copy's place.
  if (!downloaded && host && isCopy()) return;
  try {
    const module = await WebAssembly.compile((await download)[0]);
    const engine = await Engine.start(module);
    startShell(engine, script.textContent ?? "", { host, inSite, files, module });
  } catch (error) {
    showNotice(await noticeFor(error, downloaded));
    host?.fail(byId("notice-text").textContent ?? "");
    reportError(error);
  }
}

if (typeof document === "undefined") {
  serveJobs();
} else {
  void startPage(document.currentScript as HTMLElement);
}
