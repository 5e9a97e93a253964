// The widgets that are typed into.
import { sketch, type Sketch } from "./dom.ts";
import type { Widget } from "./protocol.ts";
import { base, detail } from "./widget-parts.ts";

const inputId = (widget: Widget): string => `input-${widget.id}`;
const errorId = (widget: Widget): string => `error-${widget.id}`;

export const fieldAttributes = (widget: Widget): Sketch["attributes"] => ({
  id: inputId(widget),
  "data-act": widget.id,
  "aria-invalid": widget.error && "true",
  "aria-describedby": widget.error && errorId(widget),
});

function input(tag: string, widget: Widget, more: Sketch["attributes"]): Sketch {
  return sketch(tag, {
    ...fieldAttributes(widget),
    "data-live": widget.reportsTyping,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    disabled: widget.disabled,
    value: widget.value ?? "",
    ...more,
  });
}

/** The place of an error is always there, so that a screen reader hears what comes into it. */
function labelled(widget: Widget, control: Sketch): Sketch {
  const label = sketch("label", { class: "caption", for: inputId(widget) }, widget.label ?? "");
  const error = sketch("p", { class: "error", id: errorId(widget), "aria-live": "polite" }, widget.error ?? "");
  return sketch("div", base(widget), [label, control, error, ...detail(widget)]);
}

function markedLine(line: string, column: number): Sketch[] {
  const letters = [...`${line} `];
  const at = Math.min(column, letters.length) - 1;
  const [from, to] = column > 0 ? [at, at + 1] : [0, letters.length];
  const part = (tag: string, start: number, end?: number): Sketch => sketch(tag, {}, letters.slice(start, end).join(""));
  return [part("span", 0, from), part("mark", from, to), part("span", to)];
}

/** An unseen copy of the text lies under the real one. It gives the height, the lines' numbers and the mark. */
function underlay({ value = "", error, errorAt }: Widget): Sketch {
  const lines = value.split(/\r\n?|\n/).map((line, index) => {
    if (!error || errorAt?.[0] !== index + 1) return sketch("div", {}, line);
    return sketch("div", { class: "wrong" }, markedLine(line, errorAt[1]));
  });
  return sketch("div", { class: "underlay", "aria-hidden": "true" }, lines);
}

export function field(widget: Widget): Sketch {
  // One line does not wrap, so its copy cannot lie under it; the place is shown below instead.
  const spot = widget.error && widget.errorAt ? [sketch("code", {}, markedLine(widget.value ?? "", widget.errorAt[1]))] : [];
  return labelled(widget, sketch("div", {}, [input("input", widget, { type: "text" }), ...spot]));
}

export function textArea(widget: Widget): Sketch {
  // code-field.ts fills it.
  if (widget.hasEditor) return labelled(widget, sketch("div", { key: "editor", class: "lines code-editor" }, null));
  return labelled(widget, sketch("div", { class: "lines" }, [underlay(widget), input("textarea", widget, {})]));
}

/** It is text, because JavaScript's numbers are exact only up to 2⁵³. A phone's number pad has no minus. */
export function numberField(widget: Widget, steppers: Sketch[]): Sketch {
  const size = Math.max(3, (widget.value ?? "").length + 1);
  const digits = input("input", widget, { type: "text", inputmode: widget.signed ? undefined : "numeric", size });
  return labelled(widget, sketch("div", { class: "steppers" }, steppers.toSpliced(1, 0, digits)));
}
