// Other people's sites, each on a loopback origin of its own, and the boards in their pages.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { serve } from "../../web/tools/serve.ts";

export function temporaryFolder(test, files = {}) {
  const folder = mkdtempSync(`${tmpdir()}/vidlicka-`);
  test.after(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, content);
  }
  return folder;
}

/** It sends no caching headers, unless they are among `headers`. */
export async function serveFolder(test, folder, headers = {}) {
  const { server, address } = await serve(folder);
  const requests = [];
  server.prependListener("request", (request, response) => {
    requests.push(request.url);
    response.setHeaders(new Map(Object.entries(headers)));
  });
  test.after(() => server.close().closeAllConnections());
  return { address, requests };
}

export const pageWith = (body, language = "en") =>
  `<!doctype html><html lang="${language}"><meta charset="utf-8">${body}`;

export const hostPage = (test, body, { language = "en", headers = {} } = {}) =>
  serveFolder(test, temporaryFolder(test, { "index.html": pageWith(body, language) }), headers);

/** Scrolls to a board of embed.js, and returns its frame once it is live. */
export async function reach(page, index = 0) {
  const board = page.locator(".vidlicka-board").nth(index);
  await board.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await board.and(page.locator(".vidlicka-live")).waitFor();
  await board.evaluate((element) => element.scrollIntoView({ block: "center" }));
  return (await board.locator("iframe").elementHandle()).contentFrame();
}

export const overflowOf = (frame) =>
  frame.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight);
  });
