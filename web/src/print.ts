// On paper, the engine's sheet takes the place of the page.
import { byId, patch } from "./dom.ts";
import type { Engine } from "./engine.ts";
import type { Widget } from "./protocol.ts";
import { sketchWidgets } from "./widgets.ts";

const parseSvg = (text: string): Element => new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

/** A printer cannot break a picture between pages, so a long one is shown through several windows. */
function inSlices(figure: Element): Element {
  const [width, height] = ["width", "height"].map((name) => Number(figure.getAttribute(name))) as [number, number];
  const tops = [0, ...(figure.getAttribute("data-breaks") ?? "").split(" ").map(Number)];
  const slices = tops.map((top, index) => {
    const size = (tops[index + 1] ?? height) - top;
    const box = `width="${width}" height="${size}" viewBox="0 ${top} ${width} ${size}"`;
    return parseSvg(`<svg xmlns="http://www.w3.org/2000/svg" ${box}><use href="#whole-figure"/></svg>`);
  });
  figure.id = "whole-figure";
  slices[0]?.replaceChildren(figure);
  const column = Object.assign(document.createElement("div"), { className: "slices" });
  column.append(...slices);
  return column;
}

/** Every figure numbers its clips from 1, and in one page their ids would clash. */
function withOwnClips(figure: Element, index: number): Element {
  for (const clip of figure.querySelectorAll("clipPath")) {
    figure.querySelector(`[clip-path="url(#${clip.id})"]`)?.setAttribute("clip-path", `url(#${clip.id}-${index})`);
    clip.id += `-${index}`;
  }
  return figure;
}

const figuresIn = (widgets: Widget[]): string[] =>
  widgets.flatMap((widget) => (widget.kind === "figure" ? [widget.value ?? ""] : figuresIn(widget.children ?? [])));

export function listenToPrinting(engine: Engine): void {
  function showSheet(printing: boolean): void {
    const widgets = printing ? engine.sheet() : [];
    patch(byId("sheet"), sketchWidgets(widgets));
    // The printer does not wait for an <img> to load.
    for (const [index, svg] of figuresIn(widgets).entries()) {
      const figure = withOwnClips(parseSvg(svg), index);
      const runsOn = figure.hasAttribute("data-breaks") && widgets.length > 1;
      byId("sheet").querySelector("img")?.replaceWith(runsOn ? inSlices(figure) : figure);
    }
  }
  addEventListener("beforeprint", () => showSheet(true));
  addEventListener("afterprint", () => showSheet(false));
}
