// Brings elements in line with a description, keeping those that stay, so that focus and typing survive.

type Attributes = Record<string, string | number | boolean | undefined>;

export interface Sketch {
  tag: string;
  /** Elements with the same key are the same element. Without one they are matched in order. */
  key?: string | undefined;
  attributes: Attributes;
  /** Text is only ever set as text. Null leaves the content to whoever else fills it. */
  content: Sketch[] | string | null;
}

export function sketch(tag: string, attributes: Attributes = {}, content: Sketch["content"] = []): Sketch {
  const { key, ...rest } = attributes;
  return { tag, key: key?.toString(), attributes: rest, content };
}

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

let typedInto: Element | undefined;

/** Whatever `react` draws, it leaves this field's text and caret alone. */
export function keepTyping(field: Element, react: () => void): void {
  typedInto = field;
  react();
  typedInto = undefined;
}

function create(tag: string): Element {
  const isDrawing = tag === "svg" || tag === "path";
  return isDrawing ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

const drawn = new WeakMap<Element, Sketch>();

function update(element: Element, wanted: Sketch): void {
  const old = drawn.get(element)?.attributes ?? {};
  drawn.set(element, wanted);
  if (typeof wanted.content === "string") {
    setText(element, wanted.content);
  } else if (wanted.content) {
    patch(element, wanted.content);
  }
  // Only what the engine changed is touched: an open <details> or half-typed text is the student's.
  for (const name of Object.keys({ ...old, ...wanted.attributes })) {
    const value = wanted.attributes[name];
    if (value === old[name]) continue;
    if (value === undefined || value === false) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value === true ? "" : String(value));
    }
    // It opens when told to, but only the student closes it.
    if (name === "data-opens" && value === true) (element as HTMLDetailsElement).open = true;
    if (name === "value" && element !== typedInto) (element as HTMLInputElement).value = String(value ?? "");
  }
  // A list keeps its chosen place, and that may now hold another option.
  if (element instanceof HTMLSelectElement) element.value = String(wanted.attributes["value"] ?? "");
  // Always, because the engine may have refused the student's choice.
  if ("checked" in wanted.attributes) (element as HTMLInputElement).checked = wanted.attributes["checked"] === true;
}

const identity = ({ tag, key, content }: Sketch): string => `${tag} ${typeof content} ${key ?? ""}`;

export function patch(parent: Element, sketches: Sketch[]): void {
  const spare = new Map<string, Element[]>();
  for (const child of parent.children) {
    const old = drawn.get(child);
    const name = old ? identity(old) : "";
    spare.set(name, [...(spare.get(name) ?? []), child]);
  }
  const elements = sketches.map((wanted) => spare.get(identity(wanted))?.shift() ?? create(wanted.tag));
  for (const unused of [...spare.values()].flat()) unused.remove();

  let next = parent.firstElementChild;
  elements.forEach((element, index) => {
    if (element === next) {
      next = next.nextElementSibling;
    } else {
      parent.insertBefore(element, next);
    }
    update(element, sketches[index] as Sketch);
  });
}
