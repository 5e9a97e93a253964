// Puts the words and controls of a page into their places in index.html.
import { byId, patch, setText, sketch } from "./dom.ts";
import { icon } from "./icons.ts";
import type { Page } from "./protocol.ts";
import { toneStyle } from "./widget-parts.ts";
import { sketchActions, sketchWidgets } from "./widgets.ts";

/**
 * The computer's reply replaces the status before a screen reader has said the student's own move. So each
 * status is also added to a log, whose entries are read out one after another.
 */
function speak(status: string): void {
  const log = byId("spoken");
  const entry = Object.assign(document.createElement("p"), { textContent: status });
  log.append(entry);
  if (log.childElementCount > 3) log.firstElementChild?.remove();
  setTimeout(() => entry.remove(), 7000);
}

function showStatus({ status, finale }: Page): void {
  const [element, words] = [byId("status"), status.label ?? ""];
  element.style.cssText = toneStyle(status) ?? "";
  element.className = finale ? "finale" : "";
  byId("stage").toggleAttribute("data-won", finale?.isStudentsWin === true);
  if (words === element.textContent) return;
  if (words) speak(`${words} ${finale?.lastMoves ?? ""}`.trim());
  if (!finale) return element.replaceChildren(...(words ? [words] : []));
  const headline = Object.assign(document.createElement("strong"), { textContent: finale.headline });
  element.replaceChildren(headline, words.slice(finale.headline.length));
}

function showActions({ actions, more }: Page): void {
  // The primary action comes and goes, so it stands last, where it moves no other.
  const quiet = actions.filter(({ role }) => role !== "primary");
  patch(byId("actions"), sketchActions([...quiet, ...actions.filter(({ role }) => role === "primary")]));
  patch(byId("more"), [...icon("more"), sketch("span", { class: "caption" }, more)]);
  byId("bar").style.setProperty("--quiet", String(quiet.length));
}

export function showPage(page: Page): void {
  const root = document.documentElement;
  // Even the same language would have the whole page styled anew.
  if (root.lang !== page.language) root.lang = page.language;
  root.className = [page.dark ? "dark" : "light", page.embedded ? "embedded" : "", page.stage ? "staged" : ""].join(" ");
  if (!page.stage) byId("app").className = "";
  document.title = `${page.title} · Vidlička`;
  setText(byId("title"), page.title);
  showStatus(page);
  showActions(page);
  patch(byId("alert"), page.alert ? [sketch("p", { role: "alert" }, page.alert)] : []);
  for (const part of ["header", "intro", "messages", "controls", "panel"] as const) {
    patch(byId(part), sketchWidgets(page[part]));
  }
}
