// Renders the pages of docs/ into dist/manual/, with their examples as live boards. tests/cli/manual.test.ts
// reads the pages through the same functions.
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { fillIn, fromRoot, markdownToHtml } from "./files.ts";

export interface Block {
  /** The first word after the fence: link, game, console, … */
  kind: string;
  /** The rest of that line. For a rule text, the other keys of its link. */
  keys: string;
  text: string;
}

export interface Heading {
  level: number;
  text: string;
  anchor: string;
}

const fence = /^```(\w*) ?(.*)\n([\s\S]*?)\n```$/gm;

/** Their paths below docs/, such as "sk/teachers.md". */
export const pages = (): string[] => globSync("**/*.md", { cwd: fromRoot("docs") }).sort();
export const readPage = (page: string): string => readFileSync(fromRoot(`docs/${page}`), "utf8");
export const withoutBlocks = (markdown: string): string => markdown.replace(fence, "");

export function blocksOf(markdown: string): Block[] {
  return [...markdown.matchAll(fence)].map(([, kind = "", keys = "", text = ""]) => ({ kind, keys, text }));
}

/** The anchors are those that GitHub gives. */
export function headingsOf(markdown: string): Heading[] {
  return [...withoutBlocks(markdown).matchAll(/^(#+) (.*)/gm)].map(([, marks = "", text = ""]) => ({
    level: marks.length,
    text,
    anchor: text.toLowerCase().replace(/[^\p{L}\p{N} -]/gu, "").replaceAll(" ", "-"),
  }));
}

/** The links that a block stands for. */
export function linksOf({ kind, keys, text }: Block): string[] {
  if (kind === "game") return [`game=custom&text=${encodeURIComponent(text)}${keys && `&${keys}`}`];
  return kind === "link" ? text.split("\n") : [];
}

/** Whether a code span is a whole link, and not one key or a pattern such as problem=NAME. */
export const isWholeLink = (code: string): boolean =>
  /^(game=\w+&|(lesson|problem|library|mysheet)=[a-z\d])[^…]*$/.test(code);

const wordsIn = {
  en: {
    open: "Open the board",
    edit: "Edit this text",
    contents: "On this page",
    otherLanguage: "Slovensky",
    guides: { "teachers.md": "Teachers", "authors.md": "Authors", "language.md": "Rule language" },
  },
  sk: {
    open: "Otvoriť hru",
    edit: "Upraviť tento text",
    contents: "Obsah",
    otherLanguage: "English",
    guides: { "sk/teachers.md": "Učitelia", "sk/authors.md": "Autori", "sk/language.md": "Jazyk pravidiel" },
  },
};

const sitePath = (page: string): string => `manual/${page.replace(/\.md$/, ".html")}`;
const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const anchorTag = (address: string, content: string, more = ""): string =>
  `<a href="${escaped(address)}"${more}>${content}</a>`;

/** Three columns of sentences do not fit a phone. There each cell gets a line, so it carries its column's name. */
function fittedTable(table: string): string {
  const names = [...table.matchAll(/<th\b[^>]*>(.*?)<\/th>/g)].map(([, name = ""]) => name.replace(/<.*?>/g, ""));
  const isWide = names.length > 2 && names[0] !== "" && /<td>.{50}/.test(table);
  let cell = 0;
  const labelled = table.replace(/<td\b/g, () => `<td data-column="${escaped(names[cell++ % names.length] ?? "")}"`);
  // Python-Markdown leaves the backslash of an escaped bar in code.
  return `<div class="table${isWide ? " wide" : ""}">${labelled.replaceAll("\\|", "|")}</div>`;
}

class SitePage {
  readonly #path: string;
  readonly #markdown: string;
  readonly #headings: Heading[];
  readonly #language: keyof typeof wordsIn;
  /** The way from this page to the app's folder. */
  readonly #root: string;

  constructor(path: string) {
    this.#path = path;
    this.#markdown = readPage(path);
    this.#headings = headingsOf(this.#markdown);
    this.#language = path.startsWith("sk/") ? "sk" : "en";
    this.#root = this.#language === "sk" ? "../../" : "../";
  }

  /** Its Markdown, with the blocks already in HTML. */
  source(): string {
    return this.#markdown.replace(fence, (_, kind: string, keys: string, text: string) => this.#block({ kind, keys, text }));
  }

  write(template: string, rendered: string): void {
    const content = this.#withAnchors(this.#withSiteLinks(rendered))
      .replace(/<table>[\s\S]*?<\/table>/g, fittedTable)
      .replace("</h1>", () => `</h1>${this.#contents()}`);
    const title = escaped(this.#headings[0]?.text ?? "");
    const html = fillIn(template, { language: this.#language, root: this.#root, title, menu: this.#menu(), content });
    writeFileSync(fromRoot(`dist/${sitePath(this.#path)}`), html);
  }

  #inApp(link: string): string {
    return `${this.#root}index.html#${link}&lang=${this.#language}`;
  }

  #addressOf(page: string): string {
    return this.#root + sitePath(page);
  }

  /** One example becomes a live board. In a list of links, each line opens the app. */
  #block(block: Block): string {
    const words = wordsIn[this.#language];
    const links = linksOf(block);
    const code =
      block.kind === "link"
        ? links.map((link) => anchorTag(this.#inApp(link), escaped(link))).join("\n")
        : escaped(block.text);
    const listing = `<pre class="${block.kind}"><code>${code}</code></pre>`;
    const [link] = links;
    if (link === undefined || links.length > 1) return listing;

    const editor = linksOf({ ...block, keys: "show=editor" })[0] ?? "";
    const edit = block.kind === "game" ? anchorTag(this.#inApp(editor), words.edit, ' class="edit"') : "";
    const board = anchorTag(this.#inApp(link), words.open, ' class="vidlicka"');
    return `<div class="example">${listing}${edit}<div class="board">${board}</div></div>`;
  }

  #withSiteLinks(html: string): string {
    const toFile = (_: string, path: string, anchor: string, content: string): string => {
      const target = posix.join("docs", posix.dirname(this.#path), path);
      if (/^docs\/.*\.md$/.test(target)) return anchorTag(this.#addressOf(target.slice("docs/".length)) + anchor, content);
      const example = /^web\/(examples\/\w+)\.md$/.exec(target)?.[1];
      // The site has no other file of the project.
      return example === undefined ? content : anchorTag(`${this.#root}${example}.html`, content);
    };
    const toApp = (span: string, code: string): string => {
      const link = code.replaceAll("&amp;", "&");
      return isWholeLink(link) ? anchorTag(this.#inApp(link), span) : span;
    };
    return html
      .replace(/<a href="(?![^"]*index\.html#)([^"#:]+)(#[^"]*|)">(.*?)<\/a>/g, toFile)
      .replace(/(?<!<pre[^>]*>)<code>([^<]*)<\/code>/g, toApp);
  }

  /** A Slovak heading also answers to the English anchor, so that the app's Help needs only one. */
  #withAnchors(html: string): string {
    const english = headingsOf(readPage(posix.basename(this.#path)));
    let index = -1;
    return html.replace(/<(h\d)>/g, (_, tag: string) => {
      index += 1;
      const [own, shared] = [this.#headings[index]?.anchor, english[index]?.anchor];
      return `<${tag} id="${own}">${shared === own ? "" : `<span id="${shared}"></span>`}`;
    });
  }

  #contents(): string {
    const items = this.#headings
      .filter(({ level }) => level === 2)
      .map(({ text, anchor }) => `<li>${anchorTag(`#${anchor}`, escaped(text))}</li>`);
    return `<details><summary>${wordsIn[this.#language].contents}</summary><ul>${items.join("")}</ul></details>`;
  }

  #menu(): string {
    const words = wordsIn[this.#language];
    const guides = Object.entries(words.guides).map(([page, name]) =>
      anchorTag(this.#addressOf(page), name, page === this.#path ? ' aria-current="page"' : ""),
    );
    const twin = this.#language === "sk" ? posix.basename(this.#path) : `sk/${this.#path}`;
    const other = pages().includes(twin) ? anchorTag(this.#addressOf(twin), words.otherLanguage) : "";
    return `${other}<nav>${guides.join("")}</nav>`;
  }
}

export function writeManual(): void {
  const template = readFileSync(fromRoot("web/tools/manual.html"), "utf8");
  const all = pages().map((page) => new SitePage(page));
  // All at once, since starting Python takes longer than rendering a page.
  const border = "<!-- next page -->";
  const rendered = markdownToHtml(all.map((page) => page.source()).join(`\n\n${border}\n\n`), ["tables"]).split(border);
  mkdirSync(fromRoot("dist/manual/sk"), { recursive: true });
  all.forEach((page, index) => page.write(template, rendered[index] ?? ""));
}
