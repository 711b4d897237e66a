import fc from "fast-check";
import { expect, it } from "vitest";
import { kindOf } from "./list-kind.ts";
import { asSpellings, MOST_WORDS, readList, readListFile } from "./read-list.ts";

const children = [
  { id: "mia", name: "Mia" },
  { id: "mary", name: "Mary Jo" },
];
const wordsIn = (text) => readList(text, children).entries.map(({ word }) => word);

it.each([
  "because, friend, island",
  "because friend island",
  "because;friend;island;",
  "because\r\nfriend\r\n\r\nisland\r\n",
  "\ufeffbecause\rfriend\risland.",
  "1. because\n2) friend\n(3) island",
  "1.because 2.friend 3.island",
  "1 because\n2 friend\n3 island",
  "1 - because\n2 - friend\n3 - island",
  "1\tbecause\n2\tfriend\n3\tisland",
  "- because\n* friend\n• island",
  "because\tfriend\tisland",
  '"because", "friend", "island", "Because"',
  "because, friend,\nisland",
  "Week 3: because, friend, island",
  "Week 3: 1. because 2. friend 3. island",
  "Week 3\nbecause\nfriend\nisland",
  "Tricky ones:\nbecause\nfriend\nisland",
  "Tricky ones: because friend island",
  "Tricky\n1. because\n2. friend\n3. island",
  "Mia because, friend, island",
])("reads the same three words from %j", (text) => {
  expect(wordsIn(text)).toEqual(["because", "friend", "island"]);
});

it.each([
  "le chien = dog\nle chat = cat",
  "le chien - dog, le chat - cat",
  "le chien: dog\nle chat: cat",
  "le chien: dog; le chat: cat",
  "le chien\tdog\r\nle chat\tcat",
  "1. le chien – dog 2. le chat – cat",
  "1\tle chien\tdog\n2\tle chat\tcat",
  "French: le chien -> dog, le chat -> cat",
  "French\nle chien = dog\nle chat = cat",
  "French:\nle chien,dog\nle chat,cat",
  "French\nle chien, dog\nle chat, cat",
  "le chien;dog\nle chat;cat",
  "French: le chien,dog; le chat,cat",
  "| French | English |\n|---|---|\n| le chien | dog |\n| le chat | cat |",
  "1. le chien, dog\n2. le chat, cat",
  'French,English\n"le chien","dog"\n"le chat","cat"',
  "No.\tWord\tMeaning\n1\tle chien\tdog\n2\tle chat\tcat",
])("reads the same two pairs from %j", (text) => {
  expect(readList(text, children).entries).toEqual([
    { word: "le chien", clue: "dog" },
    { word: "le chat", clue: "cat" },
  ]);
});

it("keeps hyphens, apostrophes and the commas inside a meaning", () => {
  expect(wordsIn("well-known, don't, ice cream")).toEqual(["well-known", "don't", "ice cream"]);
  expect(readList("vast = big, wide and open", children).entries).toEqual([
    { word: "vast", clue: "big, wide and open" },
  ]);
});

it("does not lose a first word that could be a heading", () => {
  expect(wordsIn("week\nweak\nwick")).toEqual(["week", "weak", "wick"]);
  expect(wordsIn("week: semaine\nday: jour")).toEqual(["week", "day"]);
});

it("finds whose list it is and what it is called", () => {
  expect(readList("MIA's week 3: one, two", children)).toMatchObject({ child: { id: "mia" }, title: "week 3" });
  expect(readList("for mary jo:\none\ntwo", children)).toMatchObject({ child: { id: "mary" }, title: null });
  expect(readList("Week 3: one, two", children)).toMatchObject({ child: null, title: "Week 3" });
});

it("says why a list cannot be kept", () => {
  const many = Array.from({ length: MOST_WORDS + 1 }, (_, index) => `word${index}`);
  expect(() => wordsIn(many.join(", "))).toThrow("can hold 100");
  expect(() => wordsIn("Week 3: 1, 2, 3")).toThrow("no words");
  expect(() => wordsIn(`cat, ${"long".repeat(20)}`)).toThrow("too long");
});

it("gives back any words, however they are parted and numbered", () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[a-z]{4,12}$/), { minLength: 2, maxLength: 30 });
  const separator = fc.constantFrom(", ", ",", "; ", "\n", "\r\n", " ", " \n\n");
  const property = fc.property(words, separator, fc.boolean(), (list, between, numbered) => {
    const text = list.map((word, index) => (numbered ? `${index + 1}. ${word}` : word)).join(between);
    expect(wordsIn(text)).toEqual(list);
  });
  fc.assert(property, { seed: 7 });
});

const pairsOf = ({ entries }) => entries.map(({ word, clue }) => `${word}=${clue}`);

it.each([
  ["der Hund, die Hunde\tdog\ndie Katze, die Katzen\tcat", ["der Hund, die Hunde=dog", "die Katze, die Katzen=cat"]],
  ['"der Hund, die Hunde",dog\nKatze,"cat, ""puss"""', ["der Hund, die Hunde=dog", 'Katze=cat, "puss"']],
  ["History:\n1066 = Hastings\n1666 = Fire\nTudor = house", ["1066=Hastings", "1666=Fire", "Tudor=house"]],
  ["der Hund, die Hunde = dog\nKatze = cat", ["der Hund, die Hunde=dog", "Katze=cat"]],
  ["French:\nchien, dog, pets\nvache, cow, farm", ["chien=dog", "vache=cow"]],
  ["French:\n1,un\n2,deux", ["1=un", "2=deux"]],
  ["Spellings:\none\ttwo\nsix\tten", ["one=null", "two=null", "six=null", "ten=null"]],
  ["1 = un\n2 = deux", ["1=un", "2=deux"]],
  ["10 - dix\n20 - vingt", ["10=dix", "20=vingt"]],
  ["chien\tdog\tpets\nvache\tcow\tfarm", ["chien=dog", "vache=cow"]],
  ["chien,dog,pets\nvache,cow", ["chien=dog", "vache=cow"]],
  ["vast, very big, wide and open\narid, dry", ["vast=very big, wide and open", "arid=dry"]],
  ["one, two, three\nfour, five", ["one=null", "two=null", "three=null", "four=null", "five=null"]],
])("keeps the pairs of %j", (text, pairs) => {
  expect(pairsOf(readList(text, children))).toEqual(pairs);
});

it.each([
  "chien,dog\r\nchat,cat\r\n",
  "\ufeffsep=;\nchien;dog\nchat;cat",
  "Unit 2,\nWord,Meaning\nchien,dog\nchat,cat\n,",
])("names the file %j by its caption", (file) => {
  const list = readListFile("Mia French", file, children);
  expect(list).toMatchObject({ child: { id: "mia" }, title: "French" });
  expect(pairsOf(list)).toEqual(["chien=dog", "chat=cat"]);
});

it("is unsure of pairs that nothing names, and loses no column if they are all spellings", () => {
  const kind = (text) => kindOf({ title: "", ...readList(text, children) });
  expect(kind("Week 3: vast = big, arid = dry")).toBeNull();
  expect(kind("Spellings: vast = big, arid = dry")).toBe("spellings");
  expect(kind("French: chien = dog, chat = cat")).toBe("vocabulary");
  expect(asSpellings(readList("one\ttwo\tsix\nten\tred\tsea", children).entries)).toHaveLength(6);
});
