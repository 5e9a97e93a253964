// On paper, the engine's sheet takes the place of the page.
import { byId, patch } from "./dom.ts";
import type { Engine } from "./engine.ts";
import { sketchWidgets } from "./widgets.ts";

export function listenToPrinting(engine: Engine): void {
  function showSheet(printing: boolean): void {
    const widgets = printing ? engine.sheet() : [];
    patch(byId("sheet"), sketchWidgets(widgets));
    // The printer does not wait for an <img> to load.
    const svg = widgets.find(({ kind }) => kind === "figure")?.value ?? "";
    byId("sheet").querySelector("img")?.replaceWith(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  }
  addEventListener("beforeprint", () => showSheet(true));
  addEventListener("afterprint", () => showSheet(false));
}
