// Usage: node examples.ts [PRESET]. Renders the example solutions into dist/examples/ as a seminar's site would:
// Python-Markdown, then KaTeX. The page's own engine draws their figures.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type create from "compiled-engine";
import type { Compiled } from "compiled-engine";
import katex from "katex";
import { fillIn, fromRoot, markdownToHtml } from "./files.ts";
import { resources } from "./resources.ts";

const examples = { kon: "sk", piskvorky: "cs", kopky: "sk" };
const folder = fromRoot("dist/examples");
const secondsForFigure = 60;

async function startEngine(preset: string): Promise<Compiled> {
  const compiled = fromRoot(`build/${preset}/wasm/engine`);
  const glue = (await import(pathToFileURL(`${compiled}.js`).href)) as { default: typeof create };
  const module = await WebAssembly.compile(readFileSync(`${compiled}.wasm`));
  const started = await glue.default({
    locateFile: (name) => name,
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done),
  });
  for (const [name, bytes] of resources()) {
    const pointer = started._malloc(bytes.length);
    started.writeArrayToMemory(bytes, pointer);
    started._supply(started.stringToNewUTF8(name), pointer, bytes.length);
  }
  return started;
}

const engine = await startEngine(process.argv[2] ?? "wasm");

function withFormulas(html: string): string {
  return html.replace(/(\$\$?)([^$]+)\1/g, (_, fence: string, formula: string) =>
    katex.renderToString(formula, { displayMode: fence === "$$" }),
  );
}

function drawFigures(markdown: string, language: string): void {
  for (const [, file, link = ""] of markdown.matchAll(/\]\(([\w-]+\.svg)\)\]\((\S+)\)\{\.vidlicka\}/g)) {
    const drawn = engine._drawFigure(engine.stringToNewUTF8(link), engine.stringToNewUTF8(language), secondsForFigure);
    const svg = engine.UTF8ToString(drawn);
    if (!svg.startsWith("<svg")) throw new Error(`${file} cannot be drawn: ${svg}`);
    writeFileSync(`${folder}/${file}`, svg);
  }
}

mkdirSync(folder, { recursive: true });
const katexFolder = `katex-${katex.version}`;
// Every browser that can run the boards reads WOFF2.
const isNeeded = (path: string): boolean => /(dist|fonts|\.woff2|katex\.min\.css)$/.test(path);
cpSync(fromRoot("web/node_modules/katex/dist"), `${folder}/${katexFolder}`, { recursive: true, filter: isNeeded });

const template = readFileSync(fromRoot("web/examples/page.html"), "utf8");
for (const [name, language] of Object.entries(examples)) {
  const source = `${name}.md`;
  const markdown = readFileSync(fromRoot(`web/examples/${source}`), "utf8");
  const title = /^# (.*)/.exec(markdown)?.[1] ?? name;
  const content = withFormulas(markdownToHtml(markdown, ["attr_list", "md_in_html"]));
  drawFigures(markdown, language);
  writeFileSync(`${folder}/${source}`, markdown);
  writeFileSync(`${folder}/${name}.html`, fillIn(template, { language, title, source, content, katex: katexFolder }));
}
