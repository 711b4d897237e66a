import { expect, test } from "vitest";
import { sitting } from "../../../test/support/sitting.ts";
import { listQuestions } from "./list-questions.ts";

/** A quiz on one word, while homework with this answer is open. */
function played(answer, entry, lines, isOwn = true) {
  const mia = sitting({ keyFor: () => ({ answer }) });
  const statement = "What is the capital of Peru?";
  mia.say(statement, { move: "new_task", subject: "geography", problems: [{ statement, openEnded: false }] });
  expect(mia.task("Peru").answer).toBe(answer);
  const waiting = listQuestions({ id: "list", title: "", kind: null, isOwn, entries: [entry] }, "en");
  mia.cue({ kind: "quiz", plan: { id: "q", again: null, maths: null, waiting, length: 1, finished: [] } });
  for (const line of lines) mia.say(line);
  return mia.turns.slice(1);
}

function seen(...quiz) {
  return played(...quiz).map(({ text, thinking, buttons }) => [text, thinking, buttons.map(({ label }) => label)]);
}

const ENTRIES = [
  { word: "Lima", clue: null },
  { word: "ville", clue: "Lima" },
  { word: "Lima", clue: "capital of Peru" },
];
const TALKS = [[], ["Lima"], ["hint", "hint", "Limma", "Leema"], ["skip"], ["Limma", "stop"], ["why?", "show me"]];

test.each(ENTRIES)(
  "a child's own list of $word, $clue plays alike whether or not it answers their homework",
  (entry) => {
    for (const lines of TALKS.filter((talk) => entry.clue === null || talk[0] !== "Lima"))
      expect(seen("Lima", entry, lines)).toEqual(seen("Cusco", entry, lines));
  },
);

test("no model writes a reply that is left unguarded", () => {
  const turns = played("Lima", ENTRIES[0], ["hint", "hint", "show me", "Limma", "i dont get it"]);
  expect(turns.filter(({ plan }) => plan.coaching && plan.released.length > 0)).toEqual([]);
});

test("their own word is asked, and a parent's word that answers their homework is not", () => {
  expect(seen("Lima", ENTRIES[0], [])[0][0]).toContain("Question 1");
  expect(seen("Lima", ENTRIES[0], [], false)[0][0]).toContain("too close");
});
