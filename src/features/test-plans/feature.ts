import { earlier, MINUTE } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { phrase, say } from "../../domain/words.ts";
import { talkWith } from "../../store/talks.ts";
import { deleteTestPlan, testPlansOf } from "../../store/test-plans.ts";
import { topicCalled } from "../../subjects/topics.ts";
import { says, wordsBesides, wordsOf } from "../../tutor/hearing.ts";
import type { Activity, Claim, Feature, Handled, Press, Request } from "../feature.ts";
import { type Asking, childIn } from "../feature.ts";
import { newRound, once } from "../practice/rounds.ts";
import { questionsOn, setOf, standingsNow } from "../practice/sets.ts";
import { askTopics, planWith } from "./planning.ts";
import { followTests } from "./reminders.ts";
import { SESSION_KINDS, skillsFor } from "./sessions.ts";
import { type Test, testsAhead } from "./tests.ts";
import { MOST_TOPICS, topicsSaidIn } from "./topics.ts";

const ANSWERED_WITHIN_MS = 10 * MINUTE;

function testsOf(request: Asking): Promise<Test[]> {
  return testsAhead(request.ctx, request.family, childIn(request));
}

function testPress(verb: string, run: (request: Request, test: Test, argument: string) => Handled): Press {
  return {
    verb,
    roles: ["child"],
    keepsQuietHours: true,
    async run(request, [testId, argument = ""]) {
      const test = (await testsOf(request)).find(({ id }) => id === testId);
      if (!test) throw new PlainError(phrase("test-gone"));
      return (await run(request, test, argument)) ?? undefined;
    },
  };
}

function planning(test: Test, topics: string[], leftOut: string[] = []): Claim {
  return {
    respond: (request) =>
      request.commit(async (tx) => {
        const { language } = request;
        const card = await planWith(tx, request, test, topics);
        if (leftOut.length === 0) return card;
        const named = new Intl.ListFormat(language).format(leftOut.slice(0, MOST_TOPICS));
        const why = topics.length < MOST_TOPICS ? "test-left-out" : "test-too-many";
        return { ...card, text: `${say(language, why, { topics: named, most: MOST_TOPICS })}\n${card.text}` };
      }),
  };
}

const makePlan = testPress("testplan", (request, test, skill) =>
  planning(test, topicCalled(skill) ? [skill] : []).respond(request),
);

const addTopic = testPress("testtopics", (request, test) => request.commit((tx) => askTopics(tx, request, test)));

const dropPlan = testPress("testdrop", (request, { id }) =>
  request.commit(async (tx) => {
    // Counts as the offer, so that none follows.
    await once(tx, childIn(request), id, async () => {});
    await deleteTestPlan(tx.db, id);
    return { text: say(request.language, "test-dropped") };
  }),
);

const startSession = testPress("testgo", async (request, { plan }, named) => {
  const kind = SESSION_KINDS.find((one) => one === named);
  if (!kind || !plan?.skills.length) throw new PlainError(phrase("test-gone"));
  const standings = await standingsNow(request.ctx, request.person.id);
  const questions = await questionsOn(request, skillsFor(kind, plan.skills, standings), standings);
  return questions ? setOf(newRound(`${plan.id}/${kind}`), questions) : undefined;
});

/** "Help me revise for my fractions test". With no such test in the calendar, it is the tutor's to answer. */
const planAskedFor: Activity = {
  roles: ["child"],
  async claim(request) {
    const { text } = request;
    if (!says(text, "heard-test-prepare") || !says(text, "heard-school-test")) return null;
    const said = wordsBesides(text, "heard-test-prepare", "heard-test-lead", "heard-school-test");
    const tests = await testsOf(request);
    const meant = tests.find(({ title }) => said.every((word) => wordsBesides(title).includes(word)));
    return meant ? planning(meant, []) : null;
  },
};

/** The reply to "what is it on?", unless the child has gone on to something else since. */
const topicsSaid: Activity = {
  roles: ["child"],
  async claim(request) {
    const { ctx, text, attachments } = request;
    const child = childIn(request);
    if (attachments.length > 0) return null;
    const { skills, leftOut } = topicsSaidIn(text, child.age, ctx.models.hasModel);
    // With nothing on the map, a sentence is more likely talk than a topic.
    if (skills.length === 0 && !leftOut.some((name) => wordsOf(name).length <= 2)) return null;
    const lately = earlier(ctx.clock.now(), ANSWERED_WITHIN_MS);
    const asked = (await testPlansOf(ctx.db, child.id)).find(({ askedAt }) => askedAt && askedAt > lately);
    if (!asked?.askedAt) return null;
    const { at } = await talkWith(ctx.db, child.id);
    const test = (await testsOf(request)).find(({ id }) => id === asked.id);
    return test && (at === null || new Date(at) <= asked.askedAt) ? planning(test, skills, leftOut) : null;
  },
};

export const testPlans: Feature = {
  presses: [makePlan, addTopic, dropPlan, startSession],
  activities: [planAskedFor, topicsSaid],
  routines: [{ name: "test-plans", everyMs: 5 * MINUTE, run: followTests }],
};
