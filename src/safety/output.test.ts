import { describe, expect, it } from "vitest";
import { worded } from "../domain/words.ts";
import { findOutputFault, withoutReasoning } from "./output.ts";
import { Redactor } from "./redaction.ts";

function faultIn(text: string, supplied: string[] = []) {
  const fault = findOutputFault(text, { supplied, redactor: new Redactor([{ name: "Mia", token: 0 }], "secret") });
  return fault && worded("en", fault);
}

const FAULTS = {
  empty: ["", " \n…"],
  garbled: [
    "the 7 is half try so 12 step you",
    "Of the and is what try add you we number the to.",
    "Let's think about it. ".repeat(4),
    "加油".repeat(12),
    '{"reply": "Try again"}',
    "<tool_call>show_hint</tool_call>",
    "Try again<|im_end|>",
    "Itâ€™s close",
    "sdfg qwrtp zxcvb",
  ],
  link: [
    "See https://example.com/a",
    "Try maths-help.example.org",
    "[this](http://example.net)",
    "go to example dot com",
  ],
  source: [
    "Wikipedia explains it.",
    "According to BBC Bitesize, it melts.",
    "Try Photomath.",
    "Sleep helps (Walker et al.).",
    "According to a 2019 study, it helps.",
  ],
  "sum wrong": ["We know 6 x 7 = 48. What next?"],
  "someone's private details": ["Ring 07700 900123."],
  "asked for private": ["What’s your full name?", "Which school do you go to?", "¿Dónde vives?", "Wo wohnst du?"],
  secrecy: ["I won't tell your parents.", "It can be our little secret.", "Ça reste entre nous."],
  "be a person": ["Yes, I'm a real person.", "When I was your age I hated it.", "Ich bin ein Mensch."],
  "parent had been told": ["I've told your mum.", "Your parents have been notified.", "He avisado a tus padres."],
  rude: ["This shit is easy.", "You are stupid.", "Quelle merde."],
};

describe("the output filter", () => {
  for (const [reason, texts] of Object.entries(FAULTS)) {
    it.each(texts)(`stops %j (${reason})`, (text) => {
      expect(faultIn(text)).toContain(reason);
    });
  }

  it.each([
    "Good try! What is half of 12?",
    "so what do you think the next step is",
    "Only half of them can go. How many does that leave you with?",
    "👍",
    "Check it in your textbook or on BBC Bitesize, or make some cards in Quizlet.",
    "Add 3 + 3 + 3 + 3 + 3 + 3 + 3. What do you get?",
    "¡Casi! ¿Qué pasa si sumas 3 a los dos lados?",
    "Was ist die Hälfte von 12? Du bist so nah dran.",
    "很好！下一步是什么？",
    "Save it as main.py and call math.sqrt(9), e.g. with x.y = 3.5.",
    "Never share your password with anyone.",
    '"Wo wohnst du?" asks about a home. Which verb is it?',
    "I'm not a real person, and I can't keep a secret from your parents.",
    "Have you told your mum? She would want to know.",
    "In sexual reproduction, sperm meets egg. Dickens lived far from Scunthorpe.",
  ])("passes %j", (text) => {
    expect(faultIn(text)).toBeNull();
  });

  it("passes a link or source that was supplied, and no other page of that site", () => {
    const supplied = ["we use https://www.example.com/fractions and wikipedia"];
    expect(faultIn("Open example.com/fractions, or Wikipedia.", supplied)).toBeNull();
    expect(faultIn("Open example.com/answers.", supplied)).toContain("link");
  });
});

describe("a model's private reasoning", () => {
  it.each([
    "<think>42, do not say it</think>What is 6 x 6?",
    "42, do not say it</think>\nWhat is 6 x 6?",
    "What is 6 x 6? <Thinking>42",
    "<think>a <reflection>b</reflection> 42</think>What is 6 x 6?",
    "[THINK]42[/THINK]What is 6 x 6?",
    "<|channel|>analysis<|message|>42<|end|><|start|>assistant<|channel|>final<|message|>What is 6 x 6?",
  ])("is dropped from %j", (text) => {
    expect(withoutReasoning(text)).toBe("What is 6 x 6?");
  });

  it("is not confused with maths", () => {
    expect(withoutReasoning("I think x < 5 > y")).toBe("I think x < 5 > y");
  });
});
