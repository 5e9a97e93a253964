// CodeMirror, which is a download of its own. It knows Python, but of the rule language it asks the engine.
import { acceptCompletion, autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { history, historyKeymap, indentLess, indentMore, insertNewline, standardKeymap } from "@codemirror/commands";
import { indentOnInput, indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { python } from "@codemirror/legacy-modes/mode/python";
import { Compartment, EditorState, type Extension, StateField, type Text } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  Decoration,
  type DecorationSet,
  EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
  lineNumbers,
  type Rect,
  tooltips,
} from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import type { Advice, Term } from "./protocol.ts";

/** All that the engine says of the field. */
export interface Shown {
  text: string;
  errorAt: [line: number, column: number] | undefined;
  attributes: Record<string, string>;
}

export interface Surroundings {
  isPython: boolean;
  advise(text: string, caret: number): Advice;
  onTyped(text: string): void;
  /** The pixels at the foot of the scrolling area that something lies over. */
  covered(): number;
}

type Ask = (state: EditorState, caret: number) => Advice;

function colours(ask: Ask): Extension {
  const paint = (state: EditorState): DecorationSet =>
    Decoration.set(
      ask(state, 0).colours.map(([from, to, category]) => Decoration.mark({ class: `code-${category}` }).range(from, to)),
      true,
    );
  return StateField.define<DecorationSet>({
    create: paint,
    update: (old, change) => (change.docChanged ? paint(change.state) : old),
    provide: (field) => EditorView.decorations.from(field),
  });
}

function explanation({ code, meaning }: Term): HTMLElement {
  const part = (tag: string, textContent: string): HTMLElement => Object.assign(document.createElement(tag), { textContent });
  const box = Object.assign(document.createElement("div"), { className: "term" });
  box.append(part("code", code), part("p", meaning));
  return box;
}

function completion(ask: Ask): Extension {
  function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    const { word, completions } = ask(state, pos);
    const typed = state.sliceDoc(...word).toLowerCase();
    // After a whole word, Enter has to begin a new line.
    const isWhole = completions.some((term) => term.word.toLowerCase() === typed);
    if (!explicit && (typed === "" || word[1] !== pos || isWhole)) return null;
    const options = completions.map((term) => ({ label: term.word, type: term.category, detail: term.meaning }));
    return { from: word[0], to: word[1], options, filter: false };
  }
  return autocompletion({ override: [complete], icons: false, optionClass: ({ type }) => `code-${type}` });
}

/** For a mouse that rests on a word, a finger that taps it, and F1, which also has it read out. */
function help(ask: Ask): Extension {
  const hover = hoverTooltip(
    ({ state }, place) => {
      const { word, help: term } = ask(state, place);
      return term ? { pos: word[0], end: word[1], above: true, create: () => ({ dom: explanation(term) }) } : null;
    },
    { hideOnChange: true },
  );
  function explain(view: EditorView): boolean {
    const caret = view.state.selection.main.head;
    const term = ask(view.state, caret).help;
    if (term) view.dispatch({ effects: EditorView.announce.of(`${term.meaning} ${term.code}`) });
    activateHover(view, caret, 1);
    return true;
  }
  function close(view: EditorView): boolean {
    const isOpen = hasHoverTooltips(view.state);
    if (isOpen) view.dispatch({ effects: closeHoverTooltips });
    return isOpen;
  }
  let isFinger = false;
  return [
    hover,
    keymap.of([
      { key: "F1", run: explain },
      { key: "Escape", run: close },
    ]),
    EditorView.domEventObservers({
      pointerdown: ({ pointerType }) => void (isFinger = pointerType !== "mouse"),
      // The tap has yet to move the caret, which would close the help again.
      click: (_, view) => void (isFinger && setTimeout(() => activateHover(view, view.state.selection.main.head, 1), 50)),
      blur: (_, view) => void setTimeout(() => close(view)),
    }),
  ];
}

function ruleLanguage(ask: Ask): Extension {
  // An indented line would continue the statement. Tab otherwise leaves the field.
  const keys = keymap.of([{ key: "Enter", run: insertNewline }, { key: "Tab", run: acceptCompletion }]);
  const advice = [colours(ask), completion(ask), help(ask), tooltips({ tooltipSpace: visibleSpace })];
  return [EditorView.lineWrapping, EditorState.tabSize.of(2), advice, keys];
}

/** Lines do not wrap, which would hide their indentation. Tab indents, and Escape and then Tab leaves the field. */
function pythonLanguage(): Extension {
  const classes = tagHighlighter([
    { tag: tags.keyword, class: "code-keyword" },
    { tag: tags.standard(tags.variableName), class: "code-function" },
    { tag: tags.number, class: "code-number" },
    { tag: tags.string, class: "code-text" },
    { tag: tags.comment, class: "code-comment" },
  ]);
  const keys = keymap.of([{ key: "Tab", run: indentMore, shift: indentLess }]);
  return [StreamLanguage.define(python), syntaxHighlighting(classes), indentUnit.of("    "), indentOnInput(), keys];
}

/** The engine counts a line's characters from 1. */
function placeOf(text: Text, [number, column]: [number, number]): number {
  const line = text.line(Math.min(number, text.lines));
  return line.from + [...line.text].slice(0, Math.max(0, column - 1)).join("").length;
}

function errorMarks(state: EditorState, errorAt: Shown["errorAt"]): DecorationSet {
  if (!errorAt) return Decoration.none;
  const place = placeOf(state.doc, errorAt);
  const line = state.doc.lineAt(place);
  const wrongLine = Decoration.line({ class: "wrong" }).range(line.from);
  if (errorAt[1] === 0) return Decoration.set(wrongLine);
  // What is missing at the end of a line is marked on its last character.
  const from = Math.max(line.from, Math.min(place, line.to - 1));
  const to = Math.max(Math.min(from + 1, line.to), state.wordAt(place)?.to ?? 0);
  const marks = to > from ? [Decoration.mark({ tagName: "mark" }).range(from, to)] : [];
  return Decoration.set([wrongLine, ...marks], true);
}

/** What a keyboard leaves of the window. */
function visibleSpace(): Rect {
  const { offsetLeft = 0, offsetTop = 0, width = innerWidth, height = innerHeight } = visualViewport ?? {};
  return { left: offsetLeft + 4, top: offsetTop, right: offsetLeft + width - 4, bottom: offsetTop + height };
}

export class CodeEditor {
  readonly #view: EditorView;
  readonly #fromEngine = new Compartment();
  readonly #extensions: Extension;
  readonly #ask: Ask;
  #phrases: Extension = [];
  #shown: Shown | undefined;

  constructor(parent: Element, { isPython, advise, onTyped, covered }: Surroundings) {
    this.#ask = (state, caret): Advice => advise(state.doc.toString(), caret);
    this.#extensions = [
      this.#fromEngine.of([]),
      lineNumbers(),
      history(),
      isPython ? pythonLanguage() : ruleLanguage(this.#ask),
      keymap.of([...standardKeymap, ...historyKeymap]),
      EditorView.scrollMargins.of(() => ({ bottom: covered() })),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onTyped(state.doc.toString())),
    ];
    this.#view = new EditorView({ parent });
  }

  get field(): HTMLElement {
    return this.#view.contentDOM;
  }

  show(shown: Shown): void {
    const [view, before] = [this.#view, this.#shown];
    if (JSON.stringify(shown) === JSON.stringify(before)) return;
    this.#shown = shown;
    // What the engine has refused as too long stays, to be shortened.
    if (!before || (shown.text !== before.text && shown.text !== view.state.doc.toString())) {
      view.setState(EditorState.create({ doc: shown.text, extensions: this.#extensions }));
    }
    const isNewLanguage = shown.attributes["aria-label"] !== before?.attributes["aria-label"];
    if (isNewLanguage) this.#phrases = EditorState.phrases.of(this.#ask(view.state, 0).phrases);
    const marks = errorMarks(view.state, shown.errorAt);
    const { doc } = view.state;
    const effects = this.#fromEngine.reconfigure([
      this.#phrases,
      EditorView.contentAttributes.of(shown.attributes),
      EditorView.decorations.compute(["doc"], (state) => (state.doc === doc ? marks : Decoration.none)),
    ]);
    view.dispatch({ effects });
  }

  select(anchor: number, head = anchor): void {
    this.#view.focus();
    this.#view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
  }

  goToError(): void {
    if (this.#shown?.errorAt) this.select(placeOf(this.#view.state.doc, this.#shown.errorAt));
  }

  destroy(): void {
    this.#view.destroy();
  }
}

// For `runScript` in files.ts.
document.currentScript?.dispatchEvent(new CustomEvent("ready", { detail: CodeEditor }));
