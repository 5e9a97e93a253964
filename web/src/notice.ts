// What shows until the engine runs, or if it cannot. The shell takes over by sending "notice" events.

// web/locales/loading.json, put in by the build.
declare const NOTICES: Record<string, Record<string, string>>;

function showNotice(key: string): void {
  const translations = NOTICES[key] ?? {};
  const inLink = /[#&]lang=(\w\w)/i.exec(location.hash)?.[1] ?? "";
  const wishes = [inLink].concat(navigator.languages ?? []).map((tag) => tag.slice(0, 2).toLowerCase());
  const language = wishes.filter((code) => code in translations)[0] ?? "en";
  const text = document.getElementById("notice-text") as HTMLElement;
  document.documentElement.lang = language;
  text.textContent = translations[language] ?? "";
  if (key !== "loading.wait") text.setAttribute("role", "alert");
}

// An embed is light unless told otherwise.
if (/[#&]embed=1/.test(location.hash)) document.documentElement.className = "light embedded";

// Every browser with DecompressionStream has the rest that the shell needs, apart from a few without wasm SIMD,
// which show up when the engine is compiled.
const canRun = "WebAssembly" in window && "DecompressionStream" in window;
showNotice(canRun ? "loading.wait" : "loading.tooOld");
if (canRun) addEventListener("notice", (event) => showNotice((event as CustomEvent<string>).detail));
