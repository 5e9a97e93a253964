// What shows until the engine runs, or if it cannot. The shell takes over by sending "notice" events.
import { likelyLanguage, saysEmbed } from "./likely-language.ts";

// web/locales/loading.json, put in by the build.
declare const NOTICES: Record<string, Record<string, string>>;

function showNotice(key: string): void {
  const translations = NOTICES[key] ?? {};
  const language = likelyLanguage(location.hash, [], (code) => code in translations);
  const text = document.getElementById("notice-text") as HTMLElement;
  document.documentElement.lang = language;
  text.textContent = translations[language] ?? "";
  if (key !== "loading.wait") text.setAttribute("role", "alert");
}

// An embed is light unless told otherwise.
if (saysEmbed(location.hash)) document.documentElement.className = "light embedded";

// This came last of all that the shell needs: in Chrome 111, Firefox 119 and Safari 16.4.
const isRecent = "toWellFormed" in String.prototype;
showNotice(isRecent ? "loading.wait" : "loading.tooOld");
if (isRecent) addEventListener("notice", (event) => showNotice((event as CustomEvent<string>).detail));
