import { MINUTE } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { MIXED } from "../../domain/practice.ts";
import { phrase, worded } from "../../domain/words.ts";
import { topicCalled } from "../../subjects/topics.ts";
import { answerByCode } from "../actions/submit.ts";
import { childrenOrOwnersIn, LONGEST_SENTENCE } from "../actions/wording.ts";
import type { Activity, Feature, Press } from "../feature.ts";
import { newRound } from "../practice/rounds.ts";
import { dailySet } from "../practice/sets.ts";
import { startMaths, startTopic } from "../quizzes/start.ts";
import { practiceName } from "./actions.ts";
import { askFromWords, submitAll } from "./asks.ts";
import { noneSetFor, whetherDone } from "./done.ts";
import { choosePress, overview, stopPress } from "./menu.ts";
import { askedWhetherDone, asksAboutSetPractice } from "./plain-words.ts";
import { followSetPractice } from "./reminders.ts";
import { currentPractice } from "./schedule.ts";

const startPress: Press = {
  verb: "practicego",
  roles: ["child"],
  keepsQuietHours: true,
  async run(request, [practiceId = ""]) {
    const { ctx, family, person } = request;
    const task = (await currentPractice(ctx, family, person.id)).find(({ id }) => id === practiceId)?.task;
    if (!task) throw new PlainError(phrase("practice-gone"));
    const id = newRound(practiceId);
    if (task.skill === MIXED) return dailySet(request, id);
    const start = topicCalled(task.skill) ? startMaths : startTopic;
    const cue = await start(request, task.table === null ? task.skill : worded("en", practiceName(task)));
    return cue?.kind === "quiz" ? { ...cue, plan: { ...cue.plan, id, again: null } } : cue;
  },
};

const BY_CODE = { skill: "set_practice", summary: phrase("action-decided-by-code") };

const setInWords: Activity = {
  roles: ["parent"],
  async claim(request) {
    const { attachments, family, text } = request;
    if (attachments.length > 0) return null;
    const asked = askFromWords(request, text);
    if (asked) return { respond: (it) => answerByCode(it, BY_CODE, (tx) => submitAll(tx, it, asked)) };
    if (text.length > LONGEST_SENTENCE) return null;
    const named = childrenOrOwnersIn(family, text);
    const names = named.map(({ name }) => name);
    const things = askedWhetherDone(text, names);
    const done = things && (await whetherDone(request, named, things));
    if (done) return { respond: (it) => answerByCode(it, BY_CODE, async () => done) };
    if (!asksAboutSetPractice(text, names)) return null;
    const lead = await noneSetFor(request, named);
    return { respond: (it) => answerByCode(it, BY_CODE, (tx) => overview(tx, it, lead)) };
  },
};

export const setPractice: Feature = {
  presses: [choosePress, stopPress, startPress],
  activities: [setInWords],
  routines: [{ name: "set-practice", everyMs: MINUTE, run: followSetPractice }],
};
