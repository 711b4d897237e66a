import { SUBJECTS, type Subject } from "../../domain/people.ts";
import type { Problem } from "../../domain/problems.ts";
import { phrase, phraseOr, type Wording } from "../../domain/words.ts";
import type { Topic } from "../../subjects/subject.ts";
import { topicCalled, topicFromWords } from "../../subjects/topics.ts";

// The map of skills: every topic that code teaches, the word lists, and one for each topic that a model names.

export interface Skill {
  /** Stored with every try, so it never changes. */
  id: string;
  name: Wording;
  /** The heading that it goes under. */
  strand: Wording;
  needs: string[];
  /** Null where no age is usual. */
  ages: Topic["ages"] | null;
}

export const LIST_SKILLS = ["spelling", "vocabulary"];

export function skillCalled(id: string, subject: Subject = "other"): Skill {
  const topic = topicCalled(id);
  if (topic) {
    const strand = phraseOr(`strand-${topic.strand}`, topic.strand);
    return { id, name: phrase(`topic-${id}`), strand, needs: topic.needs, ages: topic.ages };
  }
  const unmapped = { id, needs: [], ages: null };
  if (LIST_SKILLS.includes(id)) return { ...unmapped, name: phrase(`skill-${id}`), strand: phrase("strand-words") };
  const isWholeSubject = SUBJECTS.some((one) => one === id);
  const name = isWholeSubject ? phrase(`subject-name-${id}`) : id.replaceAll("-", " ");
  return { ...unmapped, name, strand: phrase(`subject-name-${subject}`) };
}

export function skillIdFrom(words: string): string {
  return words
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
}

/** A model's "adding fractions" is the map's fractions. With no topic, the subject stands in. */
export function skillOf({ topic, subject }: Pick<Problem, "topic" | "subject">): string {
  if (!topic?.trim()) return subject;
  const mapped = topicCalled(topic) ?? (subject === "maths" ? topicFromWords(topic) : null);
  return mapped?.id ?? skillIdFrom(topic);
}
