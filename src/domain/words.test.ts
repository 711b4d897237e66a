import { readdirSync, readFileSync } from "node:fs";
import { parse, Visitor } from "@fluent/syntax";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "./language.ts";
import { catalogueText, phrase, say } from "./words.ts";

function valuesIn(message) {
  const names = new Set();
  class Collector extends Visitor {
    visitVariableReference({ id }) {
      names.add(id.name);
    }
  }
  new Collector().visit(message);
  return names;
}

function entriesOf(language) {
  return parse(catalogueText(language), { withSpans: false }).body;
}

function messagesOf(language) {
  return entriesOf(language).filter(({ type }) => type === "Message");
}

const english = new Map(messagesOf("en").map((message) => [message.id.name, valuesIn(message)]));
const source = readdirSync("src", { recursive: true })
  .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
  .map((name) => readFileSync(`src/${name}`, "utf8"))
  .join("\n");

describe.each(LANGUAGES)("the %s catalogue", (language) => {
  const messages = messagesOf(language);

  test("is valid Fluent", () => {
    expect(entriesOf(language).filter(({ type }) => type === "Junk")).toEqual([]);
  });

  test("has each English message, once", () => {
    expect(messages.map(({ id }) => id.name).sort()).toEqual([...english.keys()].sort());
  });

  test("needs no value that English does not", () => {
    const greedy = messages.filter((one) => [...valuesIn(one)].some((name) => !english.get(one.id.name)?.has(name)));
    expect(greedy.map(({ id }) => id.name)).toEqual([]);
  });
});

test("every message that the source names is in the catalogue", () => {
  const named = source.matchAll(/\b(?:say\(\s*[\w.]+,|phrase\(|heard[A-Za-z]*\(|[a-z]+Heard\()\s*"([a-z][\w-]*)"/g);
  expect([...named].map(([, id]) => id).filter((id) => !english.has(id))).toEqual([]);
});

test("a missing message is an error, never a blank", () => {
  expect(() => say("en", "no-such-message")).toThrow("no message called no-such-message");
});

test("a person's words stay text, and a phrase inside a phrase is translated too", () => {
  expect(say("en", "either-or", { first: "{ $second }", second: "b" })).toBe("{ $second } or b");
  const inner = phrase("either-or", { first: "a", second: "b" });
  expect(say("de", "either-or", { first: inner, second: "c" })).toBe("a oder b oder c");
});
