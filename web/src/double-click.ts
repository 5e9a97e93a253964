// The first half of a double click may put something else under the pointer, which the second must not use.

/** Equal only for the same control with the same words. Empty for all that is no control. */
function nameOf(target: EventTarget | null): string {
  const control = (target as Element).closest<HTMLElement>("button[data-act], button[data-spot], a");
  if (!control) return "";
  return [control.dataset["act"], control.dataset["spot"], control.getAttribute("href"), control.textContent].join();
}

/** `cancelPress` is for the board, which has had the press already, as a pointer event. */
export function ignoreStrayClicks(root: HTMLElement, cancelPress: () => void): void {
  let first = "";
  let stray = false;
  const onPress = (event: MouseEvent): void => {
    if (event.detail <= 1) first = nameOf(event.target);
    stray = nameOf(event.target) !== first;
    if (stray) cancelPress();
  };
  const onClick = (event: MouseEvent): void => {
    if (!stray || event.detail <= 1) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("mousedown", onPress, { capture: true });
  root.addEventListener("click", onClick, { capture: true });
}
