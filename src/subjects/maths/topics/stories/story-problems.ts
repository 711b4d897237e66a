import { worded } from "../../../../domain/words.ts";
import type { Dice } from "../../../dice.ts";
import type { Exercise, Question, Topic } from "../../../subject.ts";
import { oneHeard } from "../../phrases.ts";
import { bareReply, markedAs } from "../../replies.ts";
import { sizedFor, tableFor } from "../../sums/whole-numbers.ts";
import { practiceStory, sentencesIn, statementOf } from "../../told.ts";
import { lessonOf, shownOf } from "./lesson.ts";
import { sumIn } from "./reading.ts";

/** Each is the message `story-practice-ID`, with numbers that come out neatly. */
const PRACTICE: Record<string, (dice: Dice, age: number) => number[]> = {
  gain: (dice, age) => [sizedFor(age, dice), sizedFor(age, dice)],
  loss(dice, age) {
    const lost = sizedFor(age, dice);
    return [lost + sizedFor(age, dice), lost];
  },
  groups: (dice, age) => [dice.between(3, 9), tableFor(age, dice)],
  sharing(dice, age) {
    const children = tableFor(age, dice);
    return [children * dice.between(3, 9), children];
  },
  "two-step": (dice, age) => [dice.between(4, 9), Math.max(4, tableFor(age, dice)), dice.between(3, 11)],
};
const FEWEST_WORDS = 5;
const WITH_REMAINDER = new RegExp(String.raw`^(\d+) ?${oneHeard("heard-word-remainder")}\.? ?(\d+)$`);

export const storyProblems: Topic = {
  id: "story-problems",
  subject: "maths",
  strand: "number",
  ages: [6, 12],
  needs: ["addition", "subtraction"],
  read: readStory,
  practice(dice, age) {
    const [id, numbers] = dice.pick(Object.entries(PRACTICE).slice(0, age <= 6 ? 2 : age <= 8 ? 4 : 5));
    return worded("en", practiceStory(id, numbers(dice, age)));
  },
};

function isLeftUnrounded(reply: string): boolean {
  const [, whole, over] = WITH_REMAINDER.exec(bareReply(reply)) ?? [];
  return whole !== undefined && Number(over) > 0;
}

function readStory({ text, written }: Question): Exercise | null {
  if (!written || !/\d/.test(text) || text.split(" ").length < FEWEST_WORDS) return null;
  const withoutChat = sentencesIn(written)
    .map((sentence) => sentence.text)
    .join(" ");
  // A question that mentions homework looks like chat.
  const story = sumIn(withoutChat) ? withoutChat : written.trim();
  const sum = sumIn(story);
  if (!sum) return null;
  const statement = statementOf(story, Object.keys(PRACTICE));
  // A practice story is shown in the child's language, so its English nouns are of no use.
  const ownWords = typeof statement === "string" ? story.split(/\P{L}+/u) : [];
  // "6 r 7" is no number of minibuses, though its 7 may be.
  const isRounded = sum.keeps === "up" || sum.keeps === "down";
  const mark = isRounded ? (reply: string) => (isLeftUnrounded(reply) ? markedAs(false, reply) : null) : undefined;
  return { statement, answer: shownOf(sum), mark, teach: (pupil) => lessonOf(sum, pupil, ownWords) };
}
