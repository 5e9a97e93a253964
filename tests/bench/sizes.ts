// The built site against its budgets, in kilobytes of 1000 bytes. It fails if one is exceeded.
// A budget is for the gzipped size, but for the one file, which travels as it is.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { dist } from "../../web/tools/serve.ts";

const named = (start) => readdirSync(dist).filter((name) => name.startsWith(start));
const budgets = [
  { name: "first board", files: ["index.html", ...named("engine-"), ...named("language-sk-")], limit: 1200 },
  { name: "one file", files: ["vidlicka.html"], limit: 3000, onDisk: true },
  { name: "embed.js", files: ["embed.js"], limit: 4 },
];

const column = (kilobytes) => `${kilobytes.toFixed(1)} KB`.padStart(11);
console.log(`${"".padEnd(12)}${["gzipped", "budget", "on disk"].map((heading) => heading.padStart(11)).join("")}`);
for (const { name, files, limit, onDisk } of budgets) {
  const contents = files.map((file) => readFileSync(`${dist}/${file}`));
  const total = (size) => contents.reduce((sum, content) => sum + size(content), 0) / 1000;
  // A host does not compress what is compressed already.
  const gzipped = total((content) => Math.min(content.length, gzipSync(content, { level: 9 }).length));
  const plain = total((content) => content.length);
  const fits = (onDisk ? plain : gzipped) <= limit;
  const verdict = fits ? "ok" : "OVER BUDGET";
  console.log(`${name.padEnd(12)}${[gzipped, limit, plain].map(column).join("")}  ${verdict}`);
  if (!fits) process.exitCode = 1;
}
