// A student who does not know the answers, and who looks at the screen after each thing that they do.
// `installWanderer` runs in the page after `installSteadiness` and `installSight`, and leaves `window.wanderer` there.
export function installWanderer() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const control = (id) => document.querySelector(`[data-act="${id}"]`);
  const usable = (selector) => all(selector).filter((each) => each.checkVisibility() && !each.matches("[aria-disabled=true], :disabled"));

  let seed = 1;
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];

  let place = "";
  const faults = new Map();
  const seen = { screens: 0, wrong: 0, fields: 0 };
  const isSolved = () => document.querySelector("#actions > a.primary, [data-widget=again], [data-widget=then]") !== null;

  async function look(after, used = undefined) {
    await steady.untilStill();
    seen.screens++;
    if (document.querySelector("#status[style*='#c23a22']")) seen.wrong++;
    for (const fault of sight.exerciseFaults(used)) {
      if (!faults.has(`${place} ${fault}`)) faults.set(`${place} ${fault}`, `${place}, ${after}: ${fault}`);
    }
  }

  async function use(element, value = undefined) {
    const name = element.dataset.act ?? element.dataset.cell ?? element.textContent;
    const board = document.getElementById("board");
    const used = board.contains(element) ? board : element.closest("#bar, #replies") ?? element;
    if (value === undefined) {
      element.click();
    } else {
      if (element.matches("textarea, input")) element.focus();
      element.value = value;
      for (const kind of ["input", "change"]) element.dispatchEvent(new Event(kind, { bubbles: true }));
    }
    await look(`after ${name}${value === undefined ? "" : ` = ${value.slice(0, 20)}`}`, used);
  }

  async function type(text) {
    // A formula has a tab for typing, and a written strategy a button.
    if (usable("#controls textarea").length === 0) await use(document.querySelector("[data-act=way][value=typed], button[data-act=way]"));
    await use(document.querySelector("#controls textarea"), text);
  }

  async function check() {
    const button = usable("#actions > .primary[data-act=check]")[0];
    if (button) await use(button);
  }

  /** Anything that could be an answer: a control beside the board, a choice among the replies, or a place. */
  async function guess() {
    const cells = all("[role=gridcell]");
    const invited = cells.filter(({ ariaLabel }) => ariaLabel.includes("sem môžeš potiahnuť"));
    const beside = usable("#controls :is(.answers button, select, .chips button)");
    const choices = usable("[data-widget=choices] button, #actions > [data-act=end-turn]");
    const element = pick([beside, choices.concat(invited), cells].find((list) => list.length > 0) ?? []);
    if (element) await use(element, element.options ? pick([...element.options]).value : undefined);
  }

  window.wanderer = {
    look,
    use,
    type,
    isSolved,
    takeReport: () => ({ faults: [...faults.values()], seen }),

    async open(link) {
      place = link.slice(0, 70);
      document.activeElement.blur();
      history.replaceState(null, "", `#${link}`);
      dispatchEvent(new HashChangeEvent("hashchange"));
      await look("on opening");
    },

    async guess(times) {
      for (let left = times; left > 0 && !isSolved(); left--) await guess();
      await check();
    },

    /** A formula, and the step for each of its cases. */
    async argue(solution) {
      const keys = new URLSearchParams(solution);
      await type(keys.get("formula"));
      await check();
      for (const [index, entry] of (keys.get("cases")?.split("; ") ?? []).entries()) {
        if (!control(`case-${index + 1}`)) await use(document.querySelector(`[data-act=case-tab][value="${index + 1}"]`));
        await use(control(`case-${index + 1}`), entry.split(": ")[1]);
      }
      await check();
    },

    async giveReason() {
      if (control("because-1")) await use(control("because-1"));
    },

    /** False if nothing can be typed here. */
    async mistype() {
      if (!control("way") && usable("#controls textarea").length === 0) return false;
      seen.fields++;
      for (const text of ["", "n +* 1", "1 = 1"]) await type(text);
      return true;
    },
  };
}
