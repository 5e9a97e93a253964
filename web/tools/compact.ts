// Usage: node compact.ts FROM TO. Copies a JSON file for the engine to embed, without what only people and tests
// read: the white space, and the claims of a lesson.
import { readFileSync, writeFileSync } from "node:fs";

const [from = "", to = ""] = process.argv.slice(2);
const withoutClaims = (key: string, value: unknown): unknown => (key === "claim" || key === "claims" ? undefined : value);
writeFileSync(to, JSON.stringify(JSON.parse(readFileSync(from, "utf8")), withoutClaims));
