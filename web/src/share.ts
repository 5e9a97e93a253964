// The share dialog's window, its preview, and the clipboard. The engine writes all that is in it.
import { byId, patch, sketch } from "./dom.ts";
import type { Board } from "./embed-api.ts";
import type { Send, Widget } from "./protocol.ts";
import { sketchWidgets } from "./widgets.ts";

const dialog = (): HTMLDialogElement => byId("dialog") as HTMLDialogElement;
let preview: { board: Board; position: string } | undefined;
let sizes: ResizeObserver;

// It is a real embed, made by embed.js.
function showPreview(): void {
  const place = dialog().querySelector<HTMLElement>("[data-position]");
  if (preview && preview.board.element.parentElement !== place) {
    sizes.disconnect();
    preview.board.destroy();
    preview = undefined;
  }
  const position = place?.dataset["position"];
  if (!place || position === undefined || position === preview?.position) return;
  preview?.board.setPosition(position);
  preview = { board: preview?.board ?? window.Vidlicka.mount(place, { app: location.href, position }), position };
  sizes.observe(preview.board.element);
}

export function showDialog(widgets: Widget[]): void {
  if (widgets.length === 0) dialog().close();
  patch(dialog(), [sketch("div", { class: "stack" }, sketchWidgets(widgets))]);
  dialog().ariaLabel = dialog().querySelector("h2")?.textContent ?? null;
  if (widgets.length > 0 && !dialog().open) dialog().showModal();
  showPreview();
}

// Unlike navigator.clipboard, this works on a page without HTTPS. If it fails, the text is left selected.
function copy(button: HTMLElement): void {
  getSelection()?.selectAllChildren(button.previousElementSibling as Element);
  if (!document.execCommand("copy")) return;
  button.classList.add("done");
  setTimeout(() => button.classList.remove("done"), 2000);
}

export function listenToDialog(send: Send): void {
  const act = (id: string, value = ""): void => void send({ type: "act", id, value });
  sizes = new ResizeObserver(() => {
    const element = preview?.board.element;
    if (element?.matches(".vidlicka-live")) act("share-preview", String(element.offsetHeight));
  });
  dialog().addEventListener("cancel", () => act("share-close"));
  // The dialog has no padding of its own, so this is a press beside it.
  dialog().addEventListener("pointerdown", ({ target }) => target === dialog() && act("share-close"));
  // A screen may have a snippet too.
  addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>(".snippet > button");
    if (button) copy(button);
  });
}
