// Each kind of widget as HTML. An element with `data-act` reports to the engine under that id.
import { sketch, type Sketch } from "./dom.ts";
import { icon } from "./icons.ts";
import type { Widget } from "./protocol.ts";
import { field, numberField, textArea } from "./widget-fields.ts";
import { base, caption, detail } from "./widget-parts.ts";

export const svgAddress = (svg = ""): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

const children = (widget: Widget): Sketch[] => sketchWidgets(widget.children ?? []);

/** What a button or a link shows. */
function face(widget: Widget): Sketch[] | string {
  if (widget.icon) return [...icon(widget.icon), caption(widget)];
  return widget.symbol ?? widget.label ?? "";
}

function button(widget: Widget, state: Sketch["attributes"] = {}, content = face(widget)): Sketch {
  const attributes = {
    ...base(widget),
    ...state,
    type: "button",
    "data-act": widget.id,
    "aria-label": widget.symbol && widget.label,
    title: widget.symbol || widget.icon ? widget.label : undefined,
    // Not `disabled`, which would drop the keyboard's focus.
    "aria-disabled": widget.disabled && "true",
  };
  return sketch("button", attributes, content);
}

const item = (widget: Widget): Sketch => button(widget, { "aria-pressed": String(widget.on === true) });

function toggle(widget: Widget): Sketch {
  const words = sketch("span", {}, [caption(widget), ...detail(widget)]);
  const state = { role: "switch", "aria-checked": String(widget.on === true) };
  return button(widget, state, [sketch("span", { class: "track" }), words]);
}

function menu(widget: Widget): Sketch {
  const entries = (widget.children ?? []).map(({ value, label }) => sketch("option", { value: value ?? "" }, label ?? ""));
  const list = sketch("select", { "data-act": widget.id, value: widget.value ?? "", disabled: widget.disabled }, entries);
  return sketch("label", base(widget), [...icon(widget.icon), caption(widget), list, ...detail(widget)]);
}

function choice(widget: Widget): Sketch {
  const radios = (widget.children ?? []).map(({ value = "", label = "" }) => {
    const checked = value === (widget.value ?? "");
    const radio = sketch("input", { type: "radio", name: widget.id, "data-act": widget.id, value, checked });
    return sketch("label", { key: value }, [radio, sketch("span", {}, label)]);
  });
  const legend = sketch("legend", { class: "caption" }, widget.label ?? "");
  return sketch("fieldset", { ...base(widget), disabled: widget.disabled }, [legend, sketch("div", {}, radios), ...detail(widget)]);
}

function slider(widget: Widget): Sketch {
  const range = { type: "range", min: 0, max: widget.most, value: widget.value, "data-live": true };
  return sketch("input", { ...base(widget), ...range, "data-act": widget.id, "aria-label": widget.label });
}

function fileOpener(widget: Widget): Sketch {
  const input = sketch("input", { type: "file", accept: widget.value, "data-act": widget.id, "data-most": widget.most });
  return sketch("label", base(widget), [...icon(widget.icon), caption(widget), input]);
}

function link(widget: Widget): Sketch {
  const attributes = { "aria-label": widget.symbol && widget.label, "aria-current": widget.on && "step" };
  return sketch("a", { ...base(widget), ...attributes, href: `#${widget.link}` }, face(widget));
}

function address(widget: Widget): Sketch {
  const opening = widget.role === "download" ? { download: true } : { target: "_blank" };
  return sketch("a", { ...base(widget), ...opening, href: widget.value }, widget.label ?? "");
}

function card(widget: Widget): Sketch {
  const picture = sketch("img", { alt: "", loading: "lazy", src: svgAddress(widget.svg) });
  const content = [picture, sketch("strong", {}, widget.label ?? ""), ...detail(widget), ...children(widget)];
  return sketch("a", { ...base(widget), href: `#${widget.link}` }, content);
}

function table(widget: Widget): Sketch {
  const rows = (widget.children ?? []).map((row, index) => {
    const cells = children(row).map((cell) => sketch(index === 0 && cell.content?.length ? "th" : "td", {}, [cell]));
    return sketch("tr", {}, cells);
  });
  const content = [sketch("caption", { class: "caption" }, widget.label ?? ""), sketch("tbody", {}, rows)];
  const scrolling = { role: "group", "aria-label": widget.label, tabindex: 0 };
  return sketch("div", { ...base(widget), ...scrolling }, [sketch("table", {}, content)]);
}

function snippet(widget: Widget): Sketch {
  const words = [widget.label, widget.detail].map((text) => sketch("span", {}, text ?? ""));
  return sketch("div", base(widget), [
    sketch("pre", { class: "code", tabindex: 0 }, widget.value ?? ""),
    sketch("button", { type: "button", class: "button primary", "aria-live": "polite" }, words),
  ]);
}

const kinds: Record<string, (widget: Widget) => Sketch> = {
  button,
  toggle,
  item,
  choice,
  menu,
  field,
  "text-area": textArea,
  number: (widget) => numberField(widget, children(widget)),
  "file-opener": fileOpener,
  slider,
  card,
  link,
  address,
  table,
  snippet,
  figure: (widget) => sketch("img", { ...base(widget), alt: widget.label, src: svgAddress(widget.value) }),
  // share.ts puts a board into it.
  preview: (widget) =>
    sketch("section", { ...base(widget), "aria-label": widget.label, "data-position": widget.value }, null),
  heading: (widget) => sketch("h2", base(widget), widget.label ?? ""),
  text: (widget) => sketch("p", base(widget), widget.label ?? ""),
  feedback: (widget) => sketch("p", { ...base(widget), "aria-live": "polite" }, widget.label ?? ""),
  code: (widget) => sketch("pre", base(widget), widget.value ?? ""),
  legend: (widget) => sketch("p", base(widget), [sketch("b", {}, widget.symbol ?? ""), caption(widget)]),
  progress: (widget) =>
    sketch("label", base(widget), [
      caption(widget),
      sketch("progress", widget.most ? { max: widget.most, value: widget.value } : {}),
    ]),
  row: (widget) => sketch("div", base(widget), children(widget)),
  stack: (widget) => sketch("div", base(widget), children(widget)),
  group: (widget) =>
    sketch("div", { ...base(widget), role: "group", "aria-label": widget.label }, [caption(widget), ...children(widget)]),
  fold: (widget) =>
    sketch("details", { ...base(widget), "data-opens": widget.on }, [
      sketch("summary", {}, widget.label ?? ""),
      sketch("div", { class: "stack" }, children(widget)),
    ]),
};

export function sketchWidgets(widgets: Widget[]): Sketch[] {
  return widgets.flatMap((widget) => kinds[widget.kind]?.(widget) ?? []);
}

/** The row of actions has no room for a switch, so there it is a button that stays pressed. */
export function sketchActions(widgets: Widget[]): Sketch[] {
  return sketchWidgets(widgets.map((widget) => (widget.kind === "toggle" ? { ...widget, kind: "item" } : widget)));
}
