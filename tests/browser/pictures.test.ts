// Heaps, and each kind of picture that a rule text can ask for, played by touch and by keys.
import { test } from "node:test";
import { ruleText } from "../bench/inputs.ts";
import { finger, keyboard } from "./hands.ts";
import { control, startSite, unpainted, waitForStatus } from "./harness.ts";

const { open } = await startSite([], unpainted);
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const played = (page, moves) =>
  page.waitForFunction((wanted) => new URLSearchParams(location.hash.slice(1)).get("play") === wanted, moves);

// A step is a place, or the name of a button.
const games = [
  ["game=heaps&heaps=3,5&split=any", ["2.2", "1/1"], "take.2.2,split.1.1"],
  [ruleText("stairs"), ["4.2"], "down.4.2"],
  [ruleText("target"), ["4", "7"], "add.4,add.3"],
  [ruleText("garden"), ["1.c7"], "columns.1"],
  [ruleText("fraction"), ["2", { button: "7" }], "write.2.7"],
  [ruleText("daisy"), ["2", "3"], "two.2"],
  [ruleText("hexapawn"), ["1.2", "2.2"], "go.1.2.2.2"],
  [ruleText("triangle"), ["1", "3"], "join.1.3"],
  [ruleText("coins"), ["1", "6"], "take.1,take.6"],
  [ruleText("walls"), ["1.1-1.2"], "wall.1"],
] as const;

for (const [name, use, options] of [["a finger", finger, phone], ["the keyboard", keyboard, {}]] as const) {
  test(`${name} plays heaps, a track, a bar, an expression, a ring, a board, a graph, a row and walls`, async (t) => {
    const page = await open(t, "game=knight", options);
    const hand = use(page);
    for (const [link, steps, moves] of games) {
      await page.evaluate(async (wanted) => {
        const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
        location.hash = wanted;
        await changed;
      }, `${link}&opponent=human`);
      for (const step of steps) {
        if (typeof step === "string") await hand.choose(step);
        else await hand.press(page.getByRole("button", { name: step.button, exact: true }));
      }
      await played(page, moves);
    }
  });
}

test("a large heap is a number, and the choice of an amount survives a reload", async (t) => {
  const page = await open(t, "game=heaps&heaps=2009,1000000000000&players=Kika,Andrej&opponent=human", phone);
  const hand = finger(page);
  await hand.choose("2");
  await page.reload();
  await control(page, "amount-1").fill("999999997991");
  await hand.press(page.getByRole("button", { name: /→\s2009$/ }));
  await played(page, "take.2.999999997991");
  await waitForStatus(page, "Andrej");
});
