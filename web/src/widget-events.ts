// Reports what the student does with the widgets.
import { keepTyping } from "./dom.ts";

type Act = (control: HTMLElement, value: string) => void;

/** The engine refuses a file with a zero byte as no UTF-8 text, so one stands for whatever is not. */
function decode(bytes: Uint8Array, isCut: boolean): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: isCut });
  } catch {
    return "\0";
  }
}

async function openFile(input: HTMLInputElement, act: Act): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  // Of a file that is too large, only as much is read as makes the engine refuse it, whatever ends its lines.
  const enough = 2 * Number(input.dataset["most"]) + 4;
  const bytes = new Uint8Array(await file.slice(0, enough).arrayBuffer());
  // So that the same file can be opened again.
  input.value = "";
  act(input, decode(bytes, file.size > enough).replaceAll(/\r\n?/g, "\n"));
}

/** Reports the move's button that the mouse, a resting finger or the keyboard is on, or "" for none. */
export function listenToChoices(root: HTMLElement, point: (id: string) => void): void {
  let pointed = "";
  function report({ type, target }: Event): void {
    const leaves = type.endsWith("out");
    const button = leaves ? null : (target as Element).closest<HTMLElement>("[data-widget=options] > button");
    // A tap gives the focus too, and the button may then stand for another move.
    if (type === "focusin" && !button?.matches(":focus-visible")) return;
    const id = button?.dataset["act"] ?? "";
    if (id === pointed) return;
    pointed = id;
    point(id);
  }
  for (const type of ["pointerover", "pointerout", "focusin", "focusout"]) root.addEventListener(type, report);
}

export function listenToWidgets(root: HTMLElement, act: Act): void {
  const listen = (type: string, selector: string, react: (control: HTMLInputElement) => void): void =>
    root.addEventListener(type, (event) => {
      const control = (event.target as Element).closest<HTMLInputElement>(selector);
      if (control) react(control);
    });

  // Pressing a button ends the typing in a field. If that were reported at once, the answer could move the
  // button away before the press is over, and the click would be lost.
  let pressing = false;
  let postponed: HTMLInputElement | undefined;
  function markTyping(): void {
    if (!pressing) document.body.classList.toggle("typing", document.querySelector(".lines:focus-within") !== null);
  }
  function endPress(): void {
    const field = postponed;
    pressing = false;
    postponed = undefined;
    if (field) act(field, field.value);
    markTyping();
  }
  for (const type of ["focusin", "focusout"]) root.addEventListener(type, markTyping);
  listen("mousedown", "button, a, summary, fieldset label", () => (pressing = true));
  function endClick({ target }: Event): void {
    endPress();
    // The field's answer has redrawn the choice as it was before this click.
    if (target instanceof HTMLInputElement && target.type === "radio") target.checked = true;
  }
  addEventListener("click", endClick, true);
  addEventListener("dragend", endPress);
  addEventListener("contextmenu", endPress);
  addEventListener("mouseup", () => setTimeout(endPress));

  listen("click", "button[data-act]", (button) => act(button, ""));
  listen("input", "[data-live]", (control) => {
    // A number is rubbed out on the way to another, which is no fault.
    const isBetweenNumbers = control.value === "" && control.closest(".number");
    if (!isBetweenNumbers) keepTyping(control, () => act(control, control.value));
  });
  listen("change", "[data-act]:not([data-live])", (control) => {
    if (control.type === "file") void openFile(control, act);
    else if (pressing) postponed = control;
    else act(control, control.value);
  });
}
