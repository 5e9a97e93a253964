// What a student can see without scrolling. `installSight` runs in the page, and leaves `window.sight` there.
export function installSight() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const byId = (id) => document.getElementById(id);
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().width > 1;

  /** Whether the rectangle is inside the window, and inside each scrolling area round the element. */
  function isUnclipped(element, box = element.getBoundingClientRect()) {
    const areas = all("#main, #board, #side, #replies").filter((area) => area !== element && area.contains(element));
    const limits = [new DOMRect(0, 0, innerWidth, innerHeight), ...areas.map((area) => area.getBoundingClientRect())];
    // The replies may lie over the side.
    if (element.closest(".stacked:not(.grows) :is(#side, #board)")) limits.push(new DOMRect(0, 0, innerWidth, byId("replies").getBoundingClientRect().top));
    const holds = (limit) =>
      box.top >= limit.top - 1 && box.bottom <= limit.bottom + 1 && box.left >= limit.left - 1 && box.right <= limit.right + 1;
    return limits.every(holds);
  }

  function startsInView(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return isUnclipped(element, new DOMRect(x, y, Math.min(width, 40), Math.min(height, 40)));
  }

  const textsIn = (id) => all(`#${id} *`).filter((element) => !element.firstElementChild && element.textContent && isShown(element));

  const nameOf = ({ dataset, type, value, parentElement }) =>
    dataset.spot ?? (type === "radio" ? `${dataset.act}=${value}` : (dataset.act ?? `fold ${parentElement.querySelector("summary").textContent}`));

  const controls = () =>
    all("#main :is([data-act], [data-spot], summary)").filter(
      (control) => isShown(control) && !control.matches("[aria-disabled=true], :disabled, :checked, [type=file], #side .item[aria-pressed=true]"),
    );

  const isWhole = (selector) => all(selector).length > 0 && all(selector).every((element) => isShown(element) && isUnclipped(element));
  const isOverKeyboard = () => innerHeight < 400 && innerWidth < 520;

  /** `used` is the board, the bar, the replies or a control beside the board; none on a screen that has just opened. */
  function exerciseFaults(used = undefined) {
    const field = document.activeElement.closest("#controls .text-area");
    if (isOverKeyboard() && !field) return [];
    const faults = frameFaults();
    const want = (name, parts) => {
      const hidden = parts.filter(isShown).find((part) => !isUnclipped(part));
      if (hidden) faults.push(`${name} ${hidden.dataset.act ?? ""} is out of view`);
    };
    const inputs = all("#controls [data-act]").filter((input) => isShown(input) && !input.closest(".fold, .toggle"));
    // A list of rules or of conditions can be longer than any phone. Sideways, so can the menus of one condition.
    const isLow = innerHeight < 400;
    const lists = `.rule-list, [data-act^=joiner]${isLow ? ", [data-act=way], [data-act=step-back]" : ""}`;
    const isList = !isOverKeyboard() && byId("controls").querySelector(lists) !== null;
    if (!document.querySelector("#intro .question")) faults.push("nothing is asked");
    // A right answer's explanation comes before the question, where the screen has no room for both.
    const explanation = document.querySelector("[data-widget=then]");
    const heights = [...all("#intro .question, #bar"), ...(field ? [field] : [])].map((part) => part.offsetHeight);
    const isFull = explanation && heights.reduce((sum, each) => sum + each, byId("replies").scrollHeight + 60) > byId("main").offsetHeight;
    if (!isFull && (!isList || !used || (!isLow && !used.closest("#side")))) want("the question", all("#intro .question"));
    if (field) want("the control", isFull && field.offsetHeight > 120 ? [] : [field]);
    else if (used?.closest("#side")) want("the control", isList ? [used, ...all("#controls textarea")] : inputs);
    else if (!used) want("the control", isList ? inputs.slice(0, 1) : inputs);
    if (!used) want("the story", all("#intro > :is([data-widget=story], [data-widget=about])"));
    const replies = all("#status, #alert > *, #messages > :not([data-widget=explanation], [data-widget=reading])");
    // Sideways, the replies alone can be longer than their column. They then have all of it, and scroll.
    if (isLow && byId("side").offsetHeight <= 2) want("the reply", all("#status"));
    else if (!isFull || !isLow) want("the reply", replies);
    else if (!startsInView(explanation)) faults.push("the explanation is out of view");
    const answersOnBoard = inputs.length === 0 || used === byId("board") || used?.matches("#bar, #replies");
    if (answersOnBoard && !field && !explanation) want("the board", [byId("board")]);
    return faults;
  }

  function frameFaults() {
    const faults = [];
    for (const part of all("#app:not(.scrolls) #board, #replies, #actions > *, #more:not([hidden])").filter(isShown)) {
      if (!isUnclipped(part)) faults.push(`${part.dataset.act ?? part.id} is off the screen`);
    }
    if (!isOverKeyboard() && byId("board").offsetHeight < Math.min(byId("stage").offsetHeight, 150)) faults.push("the board is squeezed");
    if (isShown(byId("top")) && byId("title").getBoundingClientRect().bottom > byId("replies").getBoundingClientRect().top + 1) faults.push("the title is covered");
    if (all("#actions > .primary").length > 1) faults.push("two actions are primary");
    if (byId("side").scrollWidth > byId("side").clientWidth + 1) faults.push("the panel is too wide");
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
    return faults;
  }

  let before;
  // Not the address, which lags behind when it changes this often.
  const position = () => all("[role=gridcell]").map(({ ariaLabel }) => ariaLabel).join();

  const hiddenCells = () => all("#app:not(.scrolls) [role=gridcell]").filter((cell) => !startsInView(cell)).slice(0, 1).map(({ dataset }) => `${dataset.cell} is off the screen`);

  window.sight = {
    frameFaults: () => [...frameFaults(), ...hiddenCells()],
    controls: () => controls().map(nameOf),
    exerciseFaults,
    isWhole,

    /** Scrolls to the control as a student would, and notes what is on the page before it is used. */
    approach(name) {
      const control = controls().find((each) => nameOf(each) === name);
      if (!control) return undefined;
      const isShutAway = byId("side").contains(control) && byId("side").clientHeight < 60;
      if (isShutAway) document.querySelector("#more[aria-expanded=false]:not([hidden])")?.click();
      control.scrollIntoView({ block: "nearest" });
      const box = control.getBoundingClientRect();
      const words = new Set(textsIn("main").map((text) => text.textContent));
      const menus = new Set(all("#side select").map(nameOf));
      before = { control, box, words, menus, html: byId("main").innerHTML, title: document.title, hash: location.hash, shown: position() };
      const [x, y] = [box.x + box.width / 2, box.y + Math.min(box.height / 2, 20)];
      const onTop = document.elementFromPoint(x, y);
      before.cover = control.contains(onTop) ? undefined : (onTop?.outerHTML.slice(0, 80) ?? "the edge");
      return { x, y, type: control.type, id: control.dataset.act };
    },

    answerFaults() {
      const { control, box, words, menus, html, title, hash, shown, cover } = before;
      if (cover) return [`it is covered by ${cover}`];
      const faults = frameFaults();
      // Opening a branch of a tree is answered right there, and everything else by the board.
      if (!control.dataset.spot || position() !== shown) faults.push(...hiddenCells());
      if (document.title !== title) return faults;
      // What was typed is in view in its field, wherever else it is repeated.
      const isNew = (text) => !words.has(text.textContent) && !control.contains(text) && text.textContent !== control.value;
      // A new game opens with its tree, under which only the start of the legend shows.
      const isLegendOfNewGame = (text) => control.dataset.act === "rematch" && text.closest("[data-widget=explanation]");
      const newIn = (id) => textsIn(id).filter((text) => isNew(text) && !isLegendOfNewGame(text));
      const newInSide = [...newIn("side"), ...all("#side select").filter((menu) => isShown(menu) && !menus.has(nameOf(menu)))];
      const answer = [newIn("alert"), newIn("messages"), newIn("replies"), control.dataset.spot ? [] : newInSide].find((texts) => texts.length > 0);
      if (answer && !answer.some(startsInView)) faults.push(`"${answer[0].textContent}" is out of view`);
      const isDead = byId("main").innerHTML === html && location.hash === hash && !control.dataset.spot;
      if (isDead && control.matches("button")) faults.push("nothing happened");
      if (control.isConnected && control.closest("#bar") && !control.matches(".primary")) {
        const now = control.getBoundingClientRect();
        if (Math.abs(now.x - box.x) + Math.abs(now.y - box.y) > 1) faults.push("the button moved");
      }
      return faults;
    },
  };
}
