// Puts the editor of code-editor.ts in the place of the plain field of a rule text or a program, once it has come.
import { noteTyping } from "./address.ts";
import type { CodeEditor, Shown } from "./code-editor.ts";
import type { Engine } from "./engine.ts";
import { type Files, runScript } from "./files.ts";
import type { Page, Widget } from "./protocol.ts";
import { fieldAttributes } from "./widget-fields.ts";

function shownOf(widget: Widget): Shown {
  const attributes = Object.entries({ ...fieldAttributes(widget), "aria-label": widget.label, tabindex: 0 });
  const given = attributes.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return { text: widget.value ?? "", errorAt: widget.errorAt, attributes: Object.fromEntries(given) };
}

export class CodeField {
  readonly #engine: Engine;
  readonly #files: Files;
  readonly #act: (control: HTMLElement, value: string) => void;
  #kind: typeof CodeEditor | undefined;
  #editor: CodeEditor | undefined;

  constructor(engine: Engine, files: Files, act: (control: HTMLElement, value: string) => void) {
    this.#engine = engine;
    this.#files = files;
    this.#act = act;
  }

  /** `redraw` shows the rest of the page. Whoever was typing in the plain field goes on at the same place. */
  show(page: Page, redraw: () => void): void {
    const focused = document.activeElement;
    const plain = focused instanceof HTMLTextAreaElement && focused.closest(".rules, .program") ? focused : undefined;
    redraw();
    const widget = page.controls.find(({ hasEditor }) => hasEditor);
    if (this.#editor && !this.#editor.field.isConnected) {
      this.#editor.destroy();
      this.#editor = undefined;
    }
    if (!widget) return;
    this.#editor ??= this.#mount(document.querySelector(".code-editor") as HTMLElement, widget);
    this.#editor.show(shownOf(widget));
    if (plain?.value === (widget.value ?? "")) this.#editor.select(plain.selectionStart, plain.selectionEnd);
  }

  #mount(parent: HTMLElement, { role }: Widget): CodeEditor {
    const error = parent.parentElement?.querySelector(".error") as HTMLElement;
    this.#kind ??= runScript<typeof CodeEditor>(this.#files.resources.get("editor"));
    const editor: CodeEditor = new this.#kind(parent, {
      isPython: role === "program",
      advise: (text, caret) => this.#engine.advise(text, caret),
      onTyped: (text) => {
        noteTyping();
        this.#act(editor.field, text);
      },
      covered: () => error.offsetHeight + (Number.parseFloat(getComputedStyle(error).bottom) || 0) + 4,
    });
    error.addEventListener("click", () => editor.goToError());
    return editor;
  }
}
