import { heard } from "../../domain/words.ts";
import { findProblems } from "../../subjects/find.ts";
import { topicFromWords } from "../../subjects/topics.ts";
import { plain, says, tellingWords, wordsBesides } from "../../tutor/hearing.ts";
import { skillIdFrom } from "../../tutor/mastery/skills.ts";
import { namesMaths } from "../../tutor/quiz/maths.ts";
import { isHeavyText } from "../../tutor/weight.ts";

export const MOST_TOPICS = 6;
const MOST_TOPIC_WORDS = 4;
const LONGEST_NOTES = 2000;
const BETWEEN_TOPICS = new RegExp(`[,;:.&\\n]|\\s(?:${heard("heard-test-and").join("|")})\\s`, "i");

function piecesOf(text: string): string[] {
  return text.slice(0, LONGEST_NOTES).split(BETWEEN_TOPICS).map(plain).filter(Boolean);
}

function withoutLead(piece: string): string {
  return wordsBesides(piece, "heard-test-lead", "heard-school-test").join(" ");
}

function mappedSkill(piece: string, age: number): string | null {
  if (says(piece, "heard-quiz-spellings")) return "spelling";
  if (says(piece, "heard-quiz-vocabulary")) return "vocabulary";
  return namesMaths(withoutLead(piece), age) ? (topicFromWords(piece)?.id ?? null) : null;
}

/** The skills on the map that a title or some notes name, or have questions on. */
export function skillsNamedIn(text: string, age: number): string[] {
  const named = piecesOf(text).flatMap((piece) => mappedSkill(piece, age) ?? []);
  const asked = findProblems(text.slice(0, LONGEST_NOTES)).map(({ topic }) => topic);
  return [...new Set([...named, ...asked])].slice(0, MOST_TOPICS);
}

/** A child's answer to "what is it on?". Only a model can set questions on a topic that is off the map. */
export function topicsSaidIn(text: string, age: number, hasModel: boolean): string[] {
  if (text.includes("?") || isHeavyText(text) || findProblems(text).length > 0) return [];
  const isName = (piece: string): boolean =>
    tellingWords(piece).length > 0 &&
    piece.split(" ").length <= MOST_TOPIC_WORDS &&
    !says(piece, "heard-test-no-topic");
  const topics = piecesOf(text).flatMap((piece) => {
    const name = withoutLead(piece);
    return mappedSkill(piece, age) ?? (hasModel && isName(name) ? skillIdFrom(name) : []);
  });
  return [...new Set(topics)].slice(0, MOST_TOPICS);
}
