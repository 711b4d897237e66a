import { LANGUAGES, type Translated } from "../../domain/language.ts";
import { phrase, type Wording } from "../../domain/words.ts";
import type { Exercise, Lesson, Question, Topic } from "../subject.ts";
import { AGES } from "./generate.ts";
import { materialFor } from "./lesson.ts";
import type { Material } from "./lessons/material.ts";
import { RECIPES } from "./practice/recipes.ts";
import { TOPICS } from "./problem.ts";
import { readQuestion } from "./solve.ts";
import { inEach, type Reading } from "./task.ts";

// The topics that have no file of their own yet.

const readings = new WeakMap<Question, Reading | null>();

function readingOf(question: Question): Reading | null {
  if (!readings.has(question)) readings.set(question, readQuestion(question));
  return readings.get(question) ?? null;
}

function inAll(text: Translated): Wording {
  return phrase("maths-in-each", text);
}

function lessonOf({ task }: Reading, age: number): Lesson<Wording> {
  const all = LANGUAGES.map((language) =>
    materialFor(task, { say: (...words) => inEach(...words)[language], isYoung: age <= 8 }),
  );
  const each = (pick: (material: Material) => string | undefined): Wording => {
    const [en = "", es = "", fr = "", de = ""] = all.map(pick);
    return inAll({ en, es, fr, de });
  };
  const { stages = [], slips = [], finish, nudges, working, diagram = null } = all[0] as Material;
  const rule = each((one) => one.rule);
  return {
    steps: stages.map(({ value }, at) => {
      return { id: `step-${at}`, ask: each((one) => one.stages?.[at]?.ask), answer: value, hint: rule, slips: [] };
    }),
    finish: finish ? each((one) => one.finish) : phrase("maths-finish"),
    hints: nudges.map((_, at) => each((one) => one.nudges[at])),
    rule,
    slips: slips.map(({ name, value }, at) => {
      return { id: name.replaceAll(" ", "-"), value, hint: each((one) => one.slips?.[at]?.hint) };
    }),
    working: working.map((_, at) => each((one) => one.working[at])),
    diagram,
  };
}

function exerciseOf(reading: Reading): Exercise {
  return { statement: inAll(reading.statement), answer: reading.answer, teach: ({ age }) => lessonOf(reading, age) };
}

export const EARLIER_TOPICS: Topic[] = TOPICS.filter((id) => id !== "algebra" && id !== "equations").map((id) => ({
  id,
  subject: "maths",
  strand: "number",
  ages: AGES[id],
  needs: ["fractions", "decimals"].includes(id) ? ["addition", "subtraction", "multiplication", "division"] : [],
  read(question) {
    const reading = readingOf(question);
    return reading?.topic === id ? exerciseOf(reading) : null;
  },
  practice: RECIPES[id],
}));
