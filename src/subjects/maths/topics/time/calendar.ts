import { LANGUAGES, type Language } from "../../../../domain/language.ts";
import { countOf, decline, type Gist } from "../../../cues/gist.ts";
import type { Kind } from "../../../cues/kinds.ts";
import type { Piece } from "../../../cues/pieces.ts";
import type { Exercise } from "../../../subject.ts";
import type { Mark } from "../../answers/verdict.ts";
import { counting } from "../../numbers.ts";
import { folded } from "../../phrases.ts";
import { markedAs } from "../../replies.ts";
import { method, phrase, step } from "../../teaching.ts";

/** The days of the week, or the months of the year. */
interface Cycle {
  id: "day" | "month";
  length: number;
  nameOf(place: number, language: Language): string;
}

function named(language: Language, part: Intl.DateTimeFormatOptions, month: number, day: number): string {
  return new Date(2024, month, day).toLocaleDateString(language, part);
}

const CYCLES: Cycle[] = [
  { id: "day", length: 7, nameOf: (place, language) => named(language, { weekday: "long" }, 0, place + 1) },
  { id: "month", length: 12, nameOf: (place, language) => named(language, { month: "long" }, place, 1) },
];

function placesIn(words: string[], { length, nameOf }: Cycle): number[] {
  return counting(0, length - 1).filter((place) =>
    LANGUAGES.some((language) => words.includes(folded(nameOf(place, language)))),
  );
}

/** "Today is Tuesday. What day is it in 10 days?", "which month comes before May?" */
function movingRound(cycle: Cycle, gist: Gist): Exercise {
  // The "mes" of "qué mes" is a unit that no table knows.
  const unitName = gist.words(`which-${cycle.id}`)[0]?.text.split(" ")[1] ?? "";
  const isUnitName = (piece: Piece | undefined): boolean => piece?.text.startsWith(unitName) === true;
  gist.spend(gist.left("word").filter(isUnitName));
  const words = gist.left("word");
  const [start = decline(), other] = placesIn(
    words.map(({ text }) => text),
    cycle,
  );
  const amount = gist.maybe(
    "amount",
    (each) => each.unit?.symbol === `${cycle.id}s` || isUnitName(gist.neighbour(each, 1)),
  );
  const isBack = gist.anyOneOf("before", "after") === "before";
  const isToday = gist.has("today");
  if (other !== undefined || words.length > 1 || (!gist.has("before", "after") && !(amount && isToday))) decline();
  gist.spend([...words, ...gist.left("unit").filter(({ unit }) => unit?.symbol === `${cycle.id}s`)]);
  const count = amount ? countOf(amount, 1, 1000) : 1;
  const end = (((start + (isBack ? -count : count)) % cycle.length) + cycle.length) % cycle.length;
  const mark = (reply: string): Mark | null => {
    const [said, another] = placesIn(folded(reply).split(/\P{L}+/u), cycle).filter(
      (place) => place !== start || place === end,
    );
    return said === undefined || another !== undefined ? null : markedAs(said === end, reply);
  };
  const rule = phrase(`calendar-rule-${cycle.id}`);
  const left = step(
    "left-over",
    phrase("factors-remainder", { number: count, by: cycle.length }),
    count % cycle.length,
    rule,
  );
  const from = (language: Language): string => cycle.nameOf(start, language);
  return {
    statement: { id: `calendar-${cycle.id}-${isBack ? "before" : "after"}`, values: { count, from } },
    answer: cycle.nameOf(end, "en"),
    answerShown: phrase("maths-as-it-is", { text: (language) => cycle.nameOf(end, language) }),
    mark,
    teach: () =>
      method({
        steps: count > cycle.length ? [left] : [],
        finish: phrase("calendar-count-the-rest"),
        hints: [rule],
        rule,
        working: [],
      }),
  };
}

export const CALENDAR_KINDS: Kind<Exercise>[] = CYCLES.map((cycle) => ({
  needs: [`which-${cycle.id}`],
  read: (gist) => movingRound(cycle, gist),
}));
