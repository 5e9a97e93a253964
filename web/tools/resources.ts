// The engine's resources (engine/core/resource.hpp). The site has each as a file of its own.
// `node resources.ts FOLDER` writes them there, with the C++ that builds them into a program.
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { fromRoot } from "./files.ts";

export type Resource = [name: string, bytes: Buffer];
type Translations = Record<string, Record<string, string>>;

const filesLike = (pattern: string): string[] => globSync(pattern, { cwd: fromRoot("") }).sort().map(fromRoot);

/** Without the claims of a lesson, which only tests read. */
function readJson<Content>(file: string): Content {
  const withoutClaims = (key: string, value: unknown): unknown => (/^claims?$/.test(key) ? undefined : value);
  try {
    return JSON.parse(readFileSync(file, "utf8"), withoutClaims) as Content;
  } catch (error) {
    throw new Error(`${file} is not JSON`, { cause: error });
  }
}

const compact = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

/** Each file is named FOLDER/STEM. */
function eachFile(folder: string, pattern: string): Resource[] {
  return filesLike(pattern).map((file) => [
    `${folder}/${parse(file).name}`,
    file.endsWith(".json") ? compact(readJson(file)) : readFileSync(file),
  ]);
}

/** One for each language, in the form that engine/core/language.cpp reads. */
function languages(): Resource[] {
  const catalogues = new Map<string, string>();
  for (const file of filesLike("web/locales/*.json")) {
    for (const [key, translations] of Object.entries(readJson<Translations>(file))) {
      for (const [code, text] of Object.entries(translations)) {
        catalogues.set(code, `${catalogues.get(code) ?? ""}${key}\0${text}\0`);
      }
    }
  }
  return [...catalogues].map(([code, catalogue]) => [`language/${code}`, Buffer.from(catalogue)]);
}

type Step = { id?: string; edition?: number; extra?: number };
const withoutContent = (steps: Step[]): Step[] => steps.map(({ id, edition, extra }) => ({ id, edition, extra }));

/** What the lessons' cards need: each lesson with only the ids of its steps, and the name of its `resource`. */
function lessonIndex(): Resource {
  const cards = filesLike("web/lessons/*.json").map((file) => {
    const lesson = readJson<{ steps: Step[] }>(file);
    return { ...lesson, steps: withoutContent(lesson.steps), resource: `lessons/${parse(file).name}` };
  });
  return ["lessons/index", compact(cards)];
}

type Text = string | Record<string, string>;
type Problem = { name: string; title: Text; about?: Text; credit?: Text; keywords?: Text; level: number; steps: Step[] } & Record<string, unknown>;

/** The library's cards, from the easiest, in one language and with nothing that tells an answer. */
function problemIndexes(codes: string[]): Resource[] {
  const problems = filesLike("web/problems/*.json").map((file) => {
    const problem = readJson<Problem>(file);
    if (problem.name !== parse(file).name) throw new Error(`${file} holds the problem ${problem.name}`);
    return problem;
  });
  const inLanguage = (text: Text | undefined, code: string): Text | undefined =>
    typeof text === "object" ? (text[code] ?? text) : text;
  const cards = (code: string): unknown[] =>
    problems
      .toSorted((one, other) => one.level - other.level)
      .map(({ name, title, about, credit, keywords, picture, kind, level, game, file, small, steps }) => {
        const words = { title: inLanguage(title, code), about: inLanguage(about, code), credit: inLanguage(credit, code) };
        const card = { name, ...words, keywords: inLanguage(keywords, code), picture, kind, level, game, file, small };
        return { ...card, steps: withoutContent(steps), resource: `problems/${name}` };
      });
  return [
    ["index/problem-names", Buffer.from(problems.map(({ name }) => name).join(","))],
    ...codes.map((code): Resource => [`index/problems-${code}`, compact(cards(code))]),
  ];
}

/** All the rule texts that a lesson may name as its `file`. They are short, so they come in one download. */
function ruleFiles(): Resource {
  const texts = filesLike("web/{library,problems}/*.game").map((file) => [parse(file).name, readFileSync(file, "utf8")]);
  return ["index/rule-files", compact(Object.fromEntries(texts))];
}

export function resources(): Resource[] {
  const catalogues = languages();
  return [
    ...catalogues,
    lessonIndex(),
    ...problemIndexes(catalogues.map(([name]) => parse(name).name)),
    ruleFiles(),
    ...eachFile("problems", "web/problems/*.json"),
    ...eachFile("lessons", "web/lessons/*.json"),
    ...eachFile("library", "web/library/**/*.*"),
    ...eachFile("books", "engine/**/*.book"),
  ];
}

/** These are inside index.html, so the engine has them from its start. */
export const isInPage = (name: string): boolean => name === "lessons/index";

function writeBuiltIn(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const arrays: string[] = [];
  const entries: string[] = [];
  for (const [name, bytes] of resources()) {
    const array = name.replace(/\W/g, "_");
    writeFileSync(`${folder}/${array}`, bytes);
    arrays.push(`static const unsigned char ${array}[] = {\n#embed "${array}"\n};`);
    entries.push(`{"${name}", {reinterpret_cast<const char*>(${array}), ${bytes.length}}},`);
  }
  const signature = "std::vector<vidlicka::embedded::File> vidlicka::embedded::resources()";
  const lines = ['#include "core/resource.hpp"', ...arrays, `${signature} { return {`, ...entries, "}; }\n"];
  writeFileSync(`${folder}/built_in.cpp`, lines.join("\n"));
}

if (import.meta.main) writeBuiltIn(process.argv[2] ?? "");
