import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { worded } from "../../domain/words.ts";
import { wordsOf } from "../../tutor/hearing.ts";
import { isFairQuestion } from "../../tutor/quiz/fair.ts";
import { markItem } from "../../tutor/quiz/marking.ts";
import { namesMaths } from "../../tutor/quiz/maths.ts";
import { whereItSlipped } from "../../tutor/quiz/typed.ts";
import { topicAskedFor } from "./feature.ts";
import { listQuestions } from "./list-questions.ts";

const fromList = (...entries) =>
  listQuestions(
    { id: "list", title: "", kind: null, entries: entries.map(([word, clue = null]) => ({ word, clue })) },
    "en",
  );

it("tells maths topics from others that share a word with them", () => {
  const maths = [
    "times tables",
    "my 7 times table",
    "long division",
    "negative numbers",
    "area of triangles",
    "powers of ten",
    "square roots",
    "money",
    "year 5 maths",
    "la tabla del 7",
    "les tables de multiplication",
    "mean median and mode",
  ];
  const others = ["times of the vikings", "great powers", "plant roots", "social media", "weather patterns"];
  expect([...maths, ...others].filter((topic) => namesMaths(topic, 10))).toEqual(maths);
});

describe("a spelling", () => {
  const [because] = fromList(["because"]);

  it.each([
    ["Because.", "right"],
    ["I think it's because", "right"],
    ["b-e-c-a-u-s-e", "right"],
    ["becuase", "wrong"],
    ["is it becos?", "wrong"],
    ["because or becuase", "guess_list"],
    ["eau", "unsure"],
    ["okay", "no_answer"],
    ["idk", "no_answer"],
    ["hint", "no_answer"],
    ["7x8", "no_answer"],
    ["my brother likes dinosaurs", "no_answer"],
  ])("typed as %j is %s", (text, verdict) => {
    expect(markItem(because, text).verdict).toBe(verdict);
  });

  it.each([
    ["knife", "nife", "something is missing at the start.", "_ _ i f e"],
    ["knife", "knif", "something is missing at the end.", "_ _ i f e"],
    ["knife", "knfe", 'something is missing after "kn".', "_ _ i f e"],
    ["phone", "fone", 'the "f" needs another look.', "_ _ o n e"],
    ["write", "right", "something is missing at the start. Then check the rest.", "_ _ i t e"],
    ["know", "no", "something is missing at the start. Then check the rest.", "_ _ o w"],
    ["necessary", "neccessary", 'the "c" after "nec" needs another look.', "n e _ _ _ _ a r y"],
  ])("of %s as %s is wrong at %s, after the outline %s", (word, tried, marked, outline) => {
    const [question] = fromList([word]);
    expect(question.prompt).toContain(outline);
    expect(markItem(question, tried)).toEqual({ verdict: "wrong", given: tried });
    expect(worded("en", whereItSlipped(question, tried))).toBe(`Not quite. In "${tried}", ${marked}`);
    expect(question.hints.join()).not.toContain("_");
  });

  it("is nearly right without its accent or apostrophe", () => {
    expect(markItem(fromList(["élève"])[0], "eleve").verdict).toBe("wrong_form");
    expect(markItem(fromList(["don't"])[0], "dont").verdict).toBe("wrong_form");
    expect(markItem(fromList(["don't"])[0], "Don’t").verdict).toBe("right");
    expect(markItem(fromList(["don't"])[0], "don‘t").verdict).toBe("right");
  });

  it("is never shown by its question, its sentence or its hints, and is always accepted", () => {
    const property = fc.property(fc.stringMatching(/^[a-zé]{5,14}$/), (word) => {
      const [question] = fromList([word, `Say ${word.toUpperCase()} or ${word}s.`]);
      const shown = [question.prompt, ...question.hints].join("").replaceAll(" ", "").toLowerCase();
      expect(shown).not.toContain(word);
      expect(markItem(question, word).verdict).toBe("right");
    });
    fc.assert(property, { seed: 7 });
  });
});

describe("a vocabulary question", () => {
  it("never offers a word's other meaning as a wrong choice", () => {
    const questions = fromList(["temps", "time"], ["temps", "weather"], ["chien", "dog"]);
    const choices = questions.filter(({ prompt }) => prompt.includes("temps")).map((one) => one.choices.toSorted());
    expect(choices.toSorted()).toEqual([
      ["dog", "time"],
      ["dog", "weather"],
    ]);
  });

  it("does not call another name for the answer wrong", () => {
    const question = fromList(["grand", "big"], ["chien", "dog"]).find(({ answer }) => answer === "big");
    expect(markItem(question, "large").verdict).toBe("unsure");
    expect(markItem(question, "it's dog")).toEqual({ verdict: "wrong", given: "dog" });
    expect(markItem(question, "ab"[question.choices.indexOf("big")]).verdict).toBe("right");
  });

  it.each([
    ["l'élève (m)", "l'eleve", "right"],
    ["l'élève (m)", "élève", "right"],
    ["der Hund, die Hunde", "der hund", "right"],
    ["die Tür", "tuer", "right"],
    ["die Größe", "groesse", "right"],
    ["die Tour", "touer", "wrong"],
    ["chien", "le chien", "right"],
    ["le chien", "la chien", "wrong"],
    ["le chien", "chat", "wrong"],
  ])("for %j typed as %j is %s", (word, text, verdict) => {
    expect(markItem(fromList([word, "meaning"])[0], text).verdict).toBe(verdict);
  });

  it("takes either of two words with one meaning", () => {
    const typed = fromList(["vélo", "bike"], ["bicyclette", "bike"]).filter(({ choices }) => choices.length === 0);
    expect(typed.map((question) => markItem(question, "vélo").verdict)).toEqual(["right", "right"]);
  });

  it("asks a long meaning and offers the words", () => {
    const questions = fromList(["vast", "very big and wide and open"], ["arid", "having little or no rain at all"]);
    expect(questions.map(({ answer }) => answer).toSorted()).toEqual(["arid", "arid", "vast", "vast"]);
    for (const { prompt, answer } of questions) expect(wordsOf(prompt)).not.toContain(answer);
  });
});

it.each([
  ["8 × 7", "56", "7 × 8", "56", false],
  ["7 × 8", "56", "56 ÷ 8", "7", false],
  ["56 ÷ 8", "7", "7 × 8", "56", false],
  ["7 × 8", "56", "3 + 4", "7", true],
  ["Which city is the capital of Peru?", "Lima", "what is the capital of peru", null, false],
  ["Which country is Lima the capital of?", "Peru", "What is the capital of Peru?", "Lima", false],
  ["Which city is the capital of Chile?", "Santiago", "what is the capital of peru", null, true],
])("asking %s (%s) while %s (%s) is open is fair: %s", (prompt, answer, statement, itsAnswer, fair) => {
  expect(isFairQuestion({ prompt, answer }, [{ statement, answer: itsAnswer }])).toBe(fair);
});

it.each([
  ["Test me on volcanoes", "volcanoes"],
  ["hi, can you quiz me about the Romans please?", "the Romans"],
  ["quiz me!", ""],
  ["¿Puedes preguntarme sobre los volcanes?", "los volcanes"],
  ["interroge-moi sur les fractions s'il te plaît", "les fractions"],
  ["Frag mich Vokabeln ab", "Vokabeln"],
  ["kannst du mich bitte zu Vulkanen abfragen?", "Vulkanen"],
  ["teste mich in Brüche", "Brüche"],
])("hears %j as asking for a quiz", (text, topic) => {
  expect(topicAskedFor(text)).toBe(topic);
});

it.each(["my science test is on Friday", "they will test me on fractions", "ich frag mich, warum", "test meaning", ""])(
  "does not hear %j as asking for a quiz",
  (text) => expect(topicAskedFor(text)).toBeNull(),
);
