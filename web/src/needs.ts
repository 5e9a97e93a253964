// What the student needs in view for the next move or answer. It follows from the widgets' kinds and roles alone.
import { byId } from "./dom.ts";

/** A stretch of the side, in pixels from the top of its content. */
export interface Span {
  top: number;
  bottom: number;
  height: number;
}

export interface Needs {
  /** From all that would help down to the least that will do. The frame shows the first that it has room for. */
  spans: Span[];
  /** The answer is given beside the board, so the board may scroll away. */
  answersBeside: boolean;
}

const margin = 6;
/** Of a long text that is being typed; the browser keeps the caret in view. */
const fewLines = 120;
/** Of a long text that is being read, from the most that a phone has room for. */
const manyLines = [460, 420, 380, 320, 240];

export const question = (): Element | null => byId("intro").querySelector(".question");

export function typedField(): Element | undefined {
  const focused = document.activeElement;
  if (!focused?.matches("#main :is(textarea, input[type=text], [contenteditable=true])")) return undefined;
  return focused.closest(".field, .text-area, .number") ?? focused;
}

/** Switches and folds only offer help. */
function answerControls(): Element[] {
  const answers = (widget: Element): boolean =>
    widget.matches("[data-act], :has([data-act])") && !widget.matches(".fold, .toggle, :has(.toggle)");
  return [...byId("controls").children].filter(answers);
}

export const isAnswerControl = (element: Element): boolean => answerControls().some((control) => control.contains(element));

/** A legend, or a formula read back, only goes with the reason for an answer. styles/frame.css puts them after it. */
export const remarks = '[data-widget="explanation"], [data-widget="reading"]';

export const remarksHeight = (): number =>
  [...byId("messages").querySelectorAll<HTMLElement>(remarks)].reduce((sum, remark) => sum + remark.offsetHeight, 0);

function spanOf(...parts: (Element | null | undefined)[]): Span | undefined {
  const boxes = parts.flatMap((part) => part?.getBoundingClientRect() ?? []).filter(({ height }) => height > 0);
  if (boxes.length === 0) return undefined;
  const origin = byId("at-hand").getBoundingClientRect().top;
  const top = Math.max(0, Math.min(...boxes.map((box) => box.top)) - origin - margin);
  const bottom = Math.max(...boxes.map((box) => box.bottom)) - origin + margin;
  return { top, bottom, height: bottom - top };
}

const startOf = (span: Span | undefined, height: number): Span | undefined =>
  span && span.height > height ? { top: span.top, bottom: span.top + height, height } : span;

function fromTopOfView(span: Span | undefined): Span | undefined {
  const top = byId("side").scrollTop;
  return span && top < span.top ? { top, bottom: span.bottom, height: span.bottom - top } : undefined;
}

/** The least of a control that can be worked with. */
export const leastOf = (span: Span): number => Math.min(span.height, fewLines);

/** `used` is the control that the student used last, or the board. There is none on a screen that has just opened. */
export function needsAfter(used: Element | undefined): Needs {
  const [asked, controls] = [question(), answerControls()];
  const pressed = used?.closest("#side") ? used : undefined;
  // A field may keep the focus while the student has gone on to the board.
  const inSide = used === byId("board") ? undefined : (typedField() ?? pressed);
  const needs = (answersBeside: boolean, ...spans: (Span | undefined)[]): Needs => ({
    spans: spans.filter((span) => span !== undefined),
    answersBeside: answersBeside && asked !== null,
  });
  const whole = spanOf(asked, ...controls);

  // A finished proof is there to be read, so the board makes way for it.
  const proof = byId("controls").querySelector('[data-widget="proof"]');
  if (proof && !inSide) return needs(true, ...manyLines.map((height) => startOf(spanOf(asked, proof), height)));

  if (inSide && byId("side").contains(inSide)) {
    if (!isAnswerControl(inSide)) return needs(false, spanOf(inSide));
    // A choice at the top says which control comes under it.
    const chosen = controls[0]?.matches(".choice") && controls[0].contains(inSide) ? controls[1] : undefined;
    // The tools under a text are of no use without it.
    const above = inSide.closest("#controls > *")?.previousElementSibling;
    const opened = chosen ?? (above?.matches(".text-area") ? above : undefined);
    // The button that has added a field stays in view with it, if there is room.
    const withButton = pressed && pressed !== inSide ? [spanOf(asked, inSide, opened, pressed), spanOf(inSide, opened, pressed)] : [];
    // The next tap is aimed at the chip beside this one, so nothing should scroll.
    const unmoved = pressed?.matches(".chips [aria-pressed]") ? fromTopOfView(whole) : undefined;
    return needs(true, unmoved, whole, ...withButton, spanOf(asked, inSide, opened), spanOf(inSide, opened));
  }
  // Between two taps the board must not shrink for controls that the student is not using.
  if (used === byId("board")) return needs(false, asked ? spanOf(asked) : whole);
  // An author sees the first lines of a text that has just opened.
  if (!asked && !used?.isConnected && controls[0]?.matches(".text-area")) return needs(false, startOf(spanOf(controls[0]), fewLines));
  const start = spanOf(asked, controls[0]);
  // What an action has done is shown on the board. A control that has gone has been answered.
  if (used) return needs(!used.isConnected && controls.length === 0, whole, start, spanOf(asked));
  const story = asked ? [...byId("intro").children].filter((part) => !part.matches(".steps, .menu")) : [];
  // A list of sentences can be longer than the screen.
  const firstInput = controls[0]?.querySelector("[data-act]");
  const opening = [controls, controls.slice(0, 2), controls.slice(0, 1), [firstInput], []].map((some) => spanOf(...story, ...some));
  return needs(controls.length > 0, ...opening, whole, start);
}
