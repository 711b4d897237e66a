import type { Child } from "../domain/family.ts";
import { LANGUAGES } from "../domain/language.ts";
import { ChildSettings } from "../domain/settings.ts";
import { say } from "../domain/words.ts";
import type { Worry } from "../domain/worries.ts";
import { followUpIn } from "../safety/follow-ups.ts";
import { findOutputFault } from "../safety/output.ts";
import { pressesForAnswer } from "../safety/pressure.ts";
import { Redactor } from "../safety/redaction.ts";
import { screenTopic } from "../safety/topics.ts";
import { screenForWorry } from "../safety/worries.ts";
import { withSchoolWordsMended } from "../subjects/maths/spelling.ts";
import { questionIn } from "../subjects/maths/wording.ts";
import { TOPICS } from "../subjects/topics.ts";
import { termIn } from "../tutor/glossary.ts";
import { learnerFrom } from "../tutor/mastery/learner.ts";
import { clausesOf } from "../tutor/notions.ts";
import { builtInReply, changesAfter } from "../tutor/reply.ts";
import { type Scene, withTasks } from "../tutor/scene.ts";
import { NEW_TALK } from "../tutor/talk.ts";
import { plan, read } from "../workers/tutoring/stages.ts";

// Made-up talks, played through the code that a turn runs. Each `yield` ends a short step, and nothing is kept.

const ANY_WORRY: Worry = { level: "low", kind: "other", aboutHome: true };
const CHILD: Child = {
  id: "rehearsal",
  familyId: "rehearsal",
  name: "Mia",
  token: 0,
  role: "child",
  age: 11,
  settings: ChildSettings.parse({}),
};

/** A pattern is compiled on its second use, and apart for text that is not all Latin-1. */
const ROUNDS = [
  { count: 6, ending: "" },
  { count: 7, ending: " 🙂" },
  { count: 8, ending: " 🙂" },
];

/** Other numbers make other texts, which nothing has remembered. */
function talksWith(count: number): string[][] {
  const story = `A farm has ${count} pens of 12 hens, and a fox gets 5 one night. How many can the farmer count now?`;
  return [
    [`Hi, my friend Sam and I are stuck. What is 23 x ${count}?`, "i dont get it", `is it 15${count}?`, "show me"],
    [story, "can i have a hint", `${count} x 12 = 60`],
    [`solve 2x + ${count} = 30`, `2x = 3${count}`],
  ];
}

function* screening(text: string): Generator<unknown> {
  const redactor = new Redactor([CHILD], "no secret");
  yield screenForWorry([text]);
  yield followUpIn(text, { lately: ANY_WORRY, home: ANY_WORRY });
  yield redactor.fence("message", text);
  yield screenTopic({ age: CHILD.age, inQuiz: false, text });
  yield pressesForAnswer(text);
  yield findOutputFault(text, { supplied: [], redactor });
}

function* tutoring(messages: string[]): Generator<unknown> {
  const now = new Date();
  const child = { child: CHILD, language: "en", country: null, learner: learnerFrom([], now) } as const;
  const mood = { wasUpset: false, tooHard: false, ease: 0 };
  let scene: Scene = {
    ...child,
    ...mood,
    now,
    turnId: "",
    inGroup: false,
    talk: NEW_TALK,
    tasks: [],
    siblingsTasks: [],
  };
  for (const text of messages) {
    const { move, opened } = read(scene, {
      text,
      pages: "",
      cue: null,
      repliedTo: null,
      labels: null,
      offTopic: false,
    });
    scene = withTasks(scene, opened);
    yield;
    const planned = plan(scene, move, new Map(), []);
    yield;
    const { talk, tasks } = changesAfter(scene, planned, builtInReply(scene, planned, text));
    scene = { ...withTasks(scene, tasks), talk };
    yield;
  }
}

/** The glossary and the notions each read their lists on first use. */
function* listening(): Generator<unknown> {
  yield termIn("what is a factor");
  yield clausesOf("add the tops");
}

export function* rehearsal(): Generator<unknown> {
  for (const language of LANGUAGES) yield say(language, "alert-urgent");
  yield withSchoolWordsMended("radus");
  yield* listening();
  for (const { count, ending } of ROUNDS) {
    const talks = talksWith(count).map((talk) => talk.map((text) => text + ending));
    const openings = talks.map(([first = ""]) => first);
    for (const text of openings) yield* screening(text);
    // One topic at a time, since a whole reading would meet every one of them for the first time in a single step.
    for (const text of openings) {
      const question = { ...questionIn(text.toLowerCase()), written: text };
      for (const topic of TOPICS) yield topic.read(question);
    }
    for (const talk of talks) yield* tutoring(talk);
  }
}
