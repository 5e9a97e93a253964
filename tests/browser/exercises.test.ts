// The question, the control that answers it and the reason for the last answer are in view together: in every step of
// every lesson and problem and in every kind of exercise, before an answer, after wrong ones and after the right one.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot } from "../../web/tools/files.ts";
import { startSite, unpainted, withoutWebGl } from "./harness.ts";
import { screenLinks } from "./screen-links.ts";
import { installSight } from "./sight.ts";
import { installSteadiness } from "./steady.ts";
import { doStep, lessons } from "./student.ts";
import { installWanderer } from "./wanderer.ts";

const { open } = await startSite(withoutWebGl, unpainted);

const problems = readdirSync(fromRoot("web/problems"))
  .filter((name) => name.endsWith(".json"))
  .map((name) => JSON.parse(readFileSync(fromRoot(`web/problems/${name}`), "utf8")));
// python.test.ts has the only tests that start Python.
const needsPython = ({ board }) => board?.includes("task=program");
const stepsOf = (kind, { name, steps }, opening = []) =>
  [...opening, ...steps].map((step, index) => ({ ...step, link: `${kind}=${name}&step=${step.id ?? index + 1}` })).filter((step) => !needsPython(step));
const lessonSteps = lessons.flatMap((lesson) => stepsOf("lesson", lesson));
// A problem begins with two steps that its file does not list: playing, and saying who wins.
const problemSteps = problems.flatMap((problem) => stepsOf("problem", problem, [{}, {}]));
const exercises = screenLinks.filter((link) => /task=|sheet=/.test(link));
const allLinks = [...lessonSteps, ...problemSteps].map(({ link }) => link).concat(exercises);
const formulaOf = ({ solution }) => new URLSearchParams(solution).get("formula");

async function phone(t, width = 360, height = 640) {
  const prepare = async (page) => {
    // Only the layout is looked at, so the canvas is never drawn.
    await page.addInitScript(installSteadiness, { draws: false });
    await page.addInitScript(installSight);
    await page.addInitScript(installWanderer);
  };
  return open(t, "", { viewport: { width, height }, locale: "sk", hasTouch: true, isMobile: true, reducedMotion: "reduce", prepare });
}

async function assertAllInView(t, page) {
  const { faults, seen } = await page.evaluate(() => wanderer.takeReport());
  t.diagnostic(JSON.stringify(seen));
  assert.deepEqual(faults, []);
  return seen;
}

const guessEverywhere = (page, links) =>
  page.evaluate(async (each) => {
    for (const link of each) {
      await wanderer.open(link);
      await wanderer.guess(2);
      await wanderer.mistype();
    }
  }, links);

test("before an answer, and after guesses", async (t) => {
  const page = await phone(t);
  await guessEverywhere(page, allLinks);
  const { wrong } = await assertAllInView(t, page);
  assert.ok(wrong > allLinks.length / 3, `only ${wrong} answers were wrong`);
});

function handOf(page) {
  const use = (element, value) => element.evaluate((target, given) => wanderer.use(target, given), value);
  const useEach = (selectors) =>
    page.evaluate((each) => {
      for (const selector of each.slice(0, -1)) document.querySelector(selector).click();
      return wanderer.use(document.querySelector(each.at(-1)));
    }, selectors);
  const [option, place] = [(id, value) => `[data-act=${id}][value="${value}"]`, (name) => `[data-cell="${name}"]`];
  return {
    press: (element) => use(element),
    type: use,
    select: use,
    choose: (name) => useEach([place(name)]),
    pick: (id, value) => useEach([option(id, value)]),
    write: (marks) =>
      useEach([...Map.groupBy(Object.keys(marks), (name) => marks[name])].flatMap(([mark, names]) => [option("brush", mark), ...names.map(place)])),
  };
}

test("after the right answer in a lesson", async (t) => {
  const page = await phone(t);
  for (const step of lessonSteps) {
    await page.evaluate((link) => wanderer.open(link), step.link);
    await doStep(page, handOf(page), step);
    assert.ok(await page.evaluate(() => wanderer.isSolved()), step.link);
    await page.evaluate(() => wanderer.look("when solved", document.getElementById("bar")));
  }
  await assertAllInView(t, page);
});

test("after the right answer to a problem", async (t) => {
  const page = await phone(t);
  const steps = problemSteps.filter(({ id, board }) => id && !board?.includes("task=table"));
  const unsolved = await page.evaluate(
    async (each) => {
      const left = [];
      for (const { link, solution, formula } of each) {
        await wanderer.open(solution && !formula ? `${link}&${solution}` : link);
        if (formula) await wanderer.argue(solution);
        else await wanderer.guess(solution ? 0 : 80);
        await wanderer.giveReason();
        if (!wanderer.isSolved()) left.push(link);
      }
      return left;
    },
    steps.map((step) => ({ ...step, formula: formulaOf(step) })),
  );
  await assertAllInView(t, page);
  assert.deepEqual(unsolved, []);
});

test("over a keyboard", async (t) => {
  const page = await phone(t, 360, 330);
  const typed = [...lessonSteps, ...problemSteps].filter(formulaOf).map((step) => [step.link, formulaOf(step)]);
  await page.evaluate(async (each) => {
    for (const [link, formula] of each) {
      await wanderer.open(link);
      if ((await wanderer.mistype()) && formula) await wanderer.type(formula);
    }
  }, [...typed, ...exercises.map((link) => [link])]);
  const { fields } = await assertAllInView(t, page);
  assert.ok(fields > typed.length);
});

test("on a phone held sideways", async (t) => {
  const page = await phone(t, 740, 340);
  await guessEverywhere(page, [...lessonSteps.map(({ link }) => link), ...exercises]);
  await assertAllInView(t, page);
});

test("in an embed", async (t) => {
  const page = await phone(t, 340, 600);
  await guessEverywhere(page, exercises.map((link) => `${link}&embed=1`));
  await assertAllInView(t, page);
});

test("a hidden question, control, reason or board is noticed", async (t) => {
  const page = await phone(t);
  for (const [link, style, fault] of [
    ["game=knight&at=6.7&task=who", "#intro { margin-top: -400px }", /the question/],
    ["game=knight&at=6.7&task=who", "#controls { padding-top: 900px }", /the control/],
    ["game=knight&at=6.7&task=move", "#replies { max-height: 20px }", /the reply/],
    ["game=knight&at=6.7&task=move", "#board { max-height: 90px !important }", /the board/],
  ]) {
    const sheet = await page.addStyleTag({ content: style });
    await page.evaluate((each) => wanderer.open(each), link);
    assert.match((await page.evaluate(() => sight.exerciseFaults())).join(), fault);
    await sheet.evaluate((element) => element.remove());
  }
});
