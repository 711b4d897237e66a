import { heard } from "../../domain/words.ts";
import { findProblems } from "../../subjects/find.ts";
import { TOPICS, topicCalled, topicFromWords, topicsForAge } from "../../subjects/topics.ts";
import { plain, says, saysOnly, tellingWords, wordsBesides } from "../../tutor/hearing.ts";
import { skillIdFrom } from "../../tutor/mastery/skills.ts";
import { namesMaths, topicsToOffer } from "../../tutor/quiz/maths.ts";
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
  const name = withoutLead(piece);
  if (topicFromWords(name)) return namesMaths(name, age) ? (topicFromWords(piece)?.id ?? null) : null;
  // Misspelt, it counts only as the whole of the piece.
  return TOPICS.find(({ id }) => saysOnly(name, `heard-topic-${id}`))?.id ?? null;
}

/** The skills on the map that a title or some notes name, or have questions on. */
export function skillsNamedIn(text: string, age: number): string[] {
  const named = piecesOf(text).flatMap((piece) => mappedSkill(piece, age) ?? []);
  const asked = findProblems(text.slice(0, LONGEST_NOTES)).map(({ topic }) => topic);
  return [...new Set([...named, ...asked])].slice(0, MOST_TOPICS);
}

export interface TopicsSaid {
  skills: string[];
  /** As the child named them. */
  leftOut: string[];
}

/** A child's answer to "what is it on?". Only a model can set questions on a topic that is off the map. */
export function topicsSaidIn(text: string, age: number, hasModel: boolean): TopicsSaid {
  const said: TopicsSaid = { skills: [], leftOut: [] };
  if (text.includes("?") || isHeavyText(text) || findProblems(text).length > 0) return said;
  const isName = (piece: string): boolean =>
    tellingWords(piece).length > 0 &&
    piece.split(" ").length <= MOST_TOPIC_WORDS &&
    !says(piece, "heard-test-no-topic");
  for (const piece of new Set(piecesOf(text))) {
    const name = withoutLead(piece);
    const skill = mappedSkill(piece, age) ?? (hasModel && isName(name) ? skillIdFrom(name) : null);
    if (skill && said.skills.includes(skill)) continue;
    if (skill && said.skills.length < MOST_TOPICS) said.skills.push(skill);
    else if (skill || isName(name)) said.leftOut.push(name);
  }
  return said;
}

/** What to offer for a test with this title, those worked on `lately` first. Nothing for a subject that is off the map. */
export function likelyTopics(title: string, age: number, lately: string[]): string[] {
  const isScience = (id: string): boolean => topicCalled(id)?.strand === "science";
  const known = lately.filter(topicCalled);
  if (says(title, "heard-test-science"))
    return [...new Set([...known, ...topicsForAge(age).map(({ id }) => id)])].filter(isScience);
  if (says(title, "heard-test-other-subject") || says(title, "heard-list-language")) return [];
  return [...new Set([...known, ...topicsToOffer(age)])];
}
