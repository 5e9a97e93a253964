// The board, the messages and the actions stay on the screen together, and every answer appears there.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ruleText } from "../bench/inputs.ts";
import { cell, coloursOf, control, keyOf, ruleEditor, startSite, unpainted, waitForStatus, withoutWebGl } from "./harness.ts";
import { hostPage, reach } from "./hosts.ts";
import { screenLinks } from "./screen-links.ts";
import { installSight } from "./sight.ts";
import { installSteadiness } from "./steady.ts";

const { address, open, openAddress } = await startSite(withoutWebGl, unpainted);

const upright = { width: 360, height: 640 };
const sideways = { width: 740, height: 340 };
const prepare = (page) => page.addInitScript(installSight);
const phone = (viewport) => ({ viewport, locale: "sk", hasTouch: true, isMobile: true, reducedMotion: "reduce", prepare });

/** Some screens start searches that run for minutes, and are looked at while they wait. */
const impatient = { patience: 1000 };
const steadyPhone = (viewport, options = {}) => ({
  ...phone(viewport),
  async prepare(page) {
    await page.addInitScript(installSteadiness, options);
    await prepare(page);
  },
});

/** Of a steady page. */
async function show(page, link) {
  await page.evaluate(async (hash) => {
    document.activeElement.blur();
    history.replaceState(null, "", `#${hash}`);
    dispatchEvent(new HashChangeEvent("hashchange"));
    await steady.untilStill();
    for (const fold of document.querySelectorAll("details")) fold.open = "opens" in fold.dataset;
  }, link);
}

/** False if the control is not there. */
async function use(page, name) {
  const target = await page.evaluate((wanted) => steady.untilStill().then(() => sight.approach(wanted)), name);
  if (!target) return false;
  if (target.type === "select-one") {
    const menu = control(page, target.id);
    await menu.selectOption({ index: (await menu.evaluate(({ selectedIndex }) => selectedIndex)) === 0 ? 1 : 0 });
  } else if (target.type === "text" || target.type === "textarea") {
    await control(page, target.id).fill("?");
    await page.keyboard.press("Enter");
  } else {
    await page.mouse.click(target.x, target.y);
  }
  return true;
}

const kindOf = (name) => name.replace(/\d.*/, "");

/** Uses each control on the freshly opened screen, and then each that this brings up. */
async function pressEverything(page, link) {
  await show(page, link);
  const faults = (await page.evaluate(() => sight.frameFaults())).map((fault) => `${link}: ${fault}`);
  const seen = new Set();
  const paths = [];
  // Numbered controls, such as the moves of a list or the cards of a tree, are alike: the first and the last are used.
  function addPaths(start, names) {
    const unseen = names.filter((name) => !seen.has(kindOf(name)));
    for (const [kind, alike] of Map.groupBy(unseen, kindOf)) {
      seen.add(kind);
      paths.push(...[...new Set([alike[0], alike.at(-1)])].map((name) => [...start, name]));
    }
  }
  addPaths([], await page.evaluate(() => sight.controls()));
  const title = await page.title();
  for (const path of paths) {
    await show(page, link);
    let isThere = true;
    for (const name of path) isThere &&= await use(page, name);
    // A lesson remembers that it was solved.
    if (!isThere) continue;
    const found = await page.evaluate(async () => {
      await steady.untilPause();
      const answered = { faults: sight.answerFaults(), controls: sight.controls(), title: document.title };
      await steady.untilStill();
      return { ...answered, faults: [...answered.faults, ...sight.answerFaults()] };
    });
    faults.push(...found.faults.map((fault) => `${link}, ${path.join(", ")}: ${fault}`));
    if (found.title === title && path.length < 3) addPaths(path, found.controls);
  }
  assert.ok(paths.length > 0, `${link} has no controls`);
  return { faults, presses: paths.length };
}

// exercises.test.ts answers every exercise. Here one of each family of screens stands for the rest.
const isExplored = (link) => !/task=(who|move|beat|hold|fork|forced|invariant)|sheet=|lesson=|rules=square/.test(link);

test("on a phone, every control of every screen answers in view", async (t) => {
  const page = await open(t, "", steadyPhone(upright, impatient));
  const results = [];
  for (const link of screenLinks.filter(isExplored)) results.push(await pressEverything(page, link));
  t.diagnostic(`${results.reduce((sum, { presses }) => sum + presses, 0)} controls`);
  assert.deepEqual(results.flatMap(({ faults }) => faults), []);
});

test("on a phone held sideways, every screen opens whole", async (t) => {
  const page = await open(t, "", steadyPhone(sideways, impatient));
  const faults = [];
  for (const link of screenLinks) {
    await show(page, link);
    faults.push(...(await page.evaluate(() => sight.frameFaults())).map((fault) => `${link}: ${fault}`));
    assert.equal(await page.getByRole("alert").count(), 0, link);
  }
  assert.deepEqual(faults, []);
});

const isWhole = (page, selector) => page.evaluate((wanted) => sight.isWhole(wanted), selector);
const widthOf = async (locator) => (await locator.boundingBox()).width;

test("the board keeps its size under a finger, and the tap counts", async (t) => {
  const page = await open(t, "game=knight&at=6.7&opponent=human", phone(upright));
  const before = await cell(page, "5.5").boundingBox();
  const session = await page.context().newCDPSession(page);
  const touchPoints = [{ x: before.x + before.width / 2, y: before.y + before.height / 2 }];
  // Long replies come while the finger is down, as a worker's answer might.
  await page.addStyleTag({ content: "#messages > * { min-height: 220px }" });
  await page.evaluate(() => {
    const onPress = () => {
      for (const id of ["hint", "show-verdict"]) document.querySelector(`[data-act=${id}]`).click();
      window.pressedWidth = document.querySelector('[data-cell="5.5"]').offsetWidth;
    };
    addEventListener("pointerdown", onPress, { once: true });
  });
  await session.send("Input.synthesizeTapGesture", { ...touchPoints[0], gestureSourceType: "touch" });
  assert.equal(await page.evaluate(() => window.pressedWidth), Math.round(before.width));
  await page.waitForURL(/play=6\.7-5\.5/);
  await page.waitForFunction((width) => document.querySelector('[data-cell="5.5"]').offsetWidth < width, before.width);
});

test("a tap on one remainder leaves the next where it was", async (t) => {
  const page = await open(t, "lesson=invent&step=rule", phone(upright));
  const [first, second] = [0, 1].map((index) => page.locator("#controls .chips button").nth(index));
  const before = await second.boundingBox();
  await first.tap();
  await page.locator("[data-widget=reading]").waitFor();
  assert.deepEqual(await second.boundingBox(), before);
});

test("a keyboard covers neither the line being typed nor its error, in the editor of rules", async (t) => {
  const page = await open(t, `${ruleText("daisy")}&show=editor`, phone(upright));
  await (await ruleEditor(page)).field.focus();
  // As on an iPhone, where the window keeps its size.
  const setHeight = (height) =>
    page.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    }, height);
  await setHeight(330);
  await page.keyboard.press("Control+End");
  await page.keyboard.type("\nwin if +");
  for (const part of [".text-area > .error", ".cm-line.wrong"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y >= 0 && y + height <= 330 && (await isWhole(page, part)), `${part} is at ${y}`);
  }
  await setHeight(640);
  assert.ok(await isWhole(page, "[role=gridcell]"));
});

test("with the tree on, a phone shows a board that can be tapped, and a branch", async (t) => {
  const page = await open(t, "", steadyPhone(upright));
  for (const [link, leastCell] of [["game=knight&at=5.5", 26], ["game=lines&board=3x3x3x3", 18]]) {
    await show(page, link);
    for (const name of ["fold Ukáž prečo", "show-tree"]) await use(page, name);
    const branches = page.locator('[data-spot^="go-"]');
    await page.evaluate(() => steady.untilStill());
    assert.ok((await branches.count()) > 2, link);
    assert.ok(await isWhole(page, "[role=gridcell]"), link);
    assert.ok((await widthOf(page.getByRole("gridcell").first())) >= leastCell, link);
    assert.ok(await isWhole(page, `[data-spot="${await branches.nth(1).getAttribute("data-spot")}"]`), link);
  }
});

test("the step of a long turn can be taken back while a hint shows", async (t) => {
  const page = await open(t, "game=knight&at=5.5,6.7", phone(upright));
  for (const name of ["5.5", "3.4"]) await cell(page, name).tap();
  for (const _ of ["words", "move"]) {
    await control(page, "hint").dispatchEvent("click");
    assert.ok(await isWhole(page, "[data-act=step-back], [data-widget=hint-text]"));
  }
});

test("after going from one link to another, a menu names what the link has", async (t) => {
  const page = await open(t, "", steadyPhone(upright));
  for (const board of ["board=4x4&tile=1x2", "board=4x5&tile=1x2", "board=4x4&tile=1x2"]) {
    await show(page, `game=place&${board}&task=reply&reply=pairs`);
    assert.equal(await control(page, "method").inputValue(), "pairs");
  }
});

test("an embed fits the window of its page, whichever way the phone is turned", async (t) => {
  const position = "game=knight&at=6.7&controls=undo,restart,hint,verdict,overlays";
  const html = `<a class="vidlicka" href="${address}#${position}">Kôň</a><script src="${address}embed.js"></script>`;
  const host = await hostPage(t, html, { language: "sk" });
  const page = await openAddress(t, host.address, { ...phone(upright), isMobile: false });
  const frame = await reach(page);
  for (const [viewport, id] of [[upright, "hint"], [sideways, "show-verdict"]]) {
    await page.setViewportSize(viewport);
    await frame.locator(viewport === upright ? "#app.stacked" : "#app.wide").waitFor();
    await control(frame, id).click();
    await frame.waitForFunction(() => document.querySelector("#messages > *") && sight.frameFaults().length === 0);
    assert.ok((await page.locator("iframe").boundingBox()).height <= viewport.height);
  }
});

test("the first press after typing is not lost, although the typing changes the screen", async (t) => {
  const page = await open(t, "game=knight&show=editor");
  await control(page, "set-board").fill("9x12");
  await control(page, "done").click({ delay: 50 });
  await control(page, "restart").waitFor();
  assert.equal(await keyOf(page, "board"), "9x12");
});

test("a screen reader gets the student's own move, and then the reply", async (t) => {
  const page = await open(t, "game=knight&at=6.7");
  await cell(page, "5.5").click();
  await page.waitForURL(/play=6\.7-5\.5,5\.5/);
  await waitForStatus(page, "Your turn");
  const spoken = await page.getByRole("log").locator("p").allTextContents();
  assert.match(spoken.at(-2), /5,\s5/);
  assert.match(spoken.at(-1), /Your turn/);
});

test("with forced colours, what is chosen still stands out", async (t) => {
  const page = await open(t, "game=knight&at=6.7&show=table,verdict", { forcedColors: "active", paints: true });
  const ground = async (part) => Object.entries(await coloursOf(part)).toSorted((one, other) => other[1] - one[1])[0][0];
  const pairs = [
    ["#side :checked + span", "#side [type=radio]:not(:checked) + span"],
    ["[aria-checked=true] > .track", "[aria-checked=false] > .track"],
    ["#actions > [aria-pressed=true]", "#actions > .button"],
  ];
  for (const [chosen, other] of pairs) {
    const [one, two] = [chosen, other].map((selector) => page.locator(selector).locator("visible=true").first());
    assert.notEqual(await ground(one), await ground(two), chosen);
  }
});

test("with text at 200%, no page is wider than the phone, and no action breaks a word", async (t) => {
  const page = await open(t, "", { viewport: upright, locale: "sk" });
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  for (const link of ["", "game=knight", "game=knight&task=table", "game=lines&task=strategy&rules=win", "game=knight&bord=9"]) {
    await page.goto(`${address}#${link}`);
    const excess = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
    assert.ok(excess <= 0, `${link} is ${excess} px too wide`);
    const brokenWords = await page.locator("#bar .caption").evaluateAll((captions) =>
      captions.flatMap(({ firstChild: text }) =>
        [...(text?.data ?? "").matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length > 1 ? word : [];
        }),
      ),
    );
    assert.deepEqual(brokenWords, [], link);
  }
});
