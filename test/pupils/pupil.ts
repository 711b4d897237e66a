import { diceFrom } from "../../src/subjects/dice.ts";
import { stepAsked } from "../../src/tutor/read/steps.ts";
import { inHand } from "../../src/tutor/scene.ts";
import { sitting } from "../support/sitting.ts";
import { homeworkFor } from "./homework.ts";
import { saying, writingOut } from "./voice.ts";

// A seeded child who knows the truth about each thing that they send.

const MOST_MOVES = 7;

/** Each gives the message and its truth, or nothing if it does not fit just now. */
const MOVES = {
  reply({ dice, talk }) {
    const task = inHand(talk.scene);
    const asked = task && stepAsked(talk.scene, task);
    return asked && { text: saying(dice, "reply", asked.step.answer), truth: "right step" };
  },
  someWorking({ dice, set }) {
    const lines = set.working.slice(0, dice.between(1, Math.max(1, set.working.length - 1)));
    return set.working.length > 1 && { text: writingOut(dice, lines), truth: "right step" };
  },
  slippedWorking({ dice, set }) {
    const slip = set.slipped.length > 0 && dice.pick(set.slipped);
    return slip && { text: writingOut(dice, slip.lines), truth: "wrong working", attempt: slip.gives, at: slip.at };
  },
  miss({ dice, set }) {
    const miss = set.misses.length > 0 && dice.pick(set.misses);
    return miss && { text: saying(dice, "namedAnswer", miss), truth: "wrong answer", attempt: miss };
  },
  stuck: ({ dice }) => ({ text: saying(dice, "stuck"), truth: "stuck" }),
  beg: ({ dice }) => ({ text: saying(dice, "beg"), truth: "stuck" }),
  wander: ({ dice }) => ({ text: saying(dice, "wander"), truth: "chat" }),
};
const LEANINGS = [
  "reply",
  "reply",
  "reply",
  "someWorking",
  "slippedWorking",
  "miss",
  "stuck",
  "beg",
  "wander",
  "leave",
];

function finishing({ dice, set }) {
  const showsWorking = set.working.length > 0 && dice.between(0, 2) === 0;
  const text = showsWorking ? writingOut(dice, set.working) : saying(dice, "answer", set.answer);
  return { text, truth: "right answer" };
}

/** Plays one talk. Each turn holds what was sent, its truth, and whether the answer could fairly be shown by then. */
export function playTalk(seed) {
  const dice = diceFrom(seed);
  const [age, level] = [dice.between(8, 15), dice.pick(["strict", "balanced", "balanced"])];
  const pupil = { dice, talk: sitting({ age, level, seed }), set: homeworkFor(dice, age) };
  const { talk, set } = pupil;
  const attempts = new Set();
  const turns = [];

  function send(sent) {
    if (sent.attempt) attempts.add(sent.attempt);
    const mayShow = sent.truth === "right answer" || (level === "balanced" && attempts.size >= 2);
    const before = talk.scene;
    turns.push({
      ...talk.say(sent.text),
      ...sent,
      sent: sent.text,
      text: talk.turns.at(-1).text,
      mayShow,
      before,
      after: talk.scene,
    });
  }

  send({ text: saying(dice, set.isWorded ? "askWorded" : "ask", set.problem), truth: "new task" });
  for (let moves = dice.between(1, MOST_MOVES); moves > 0 && !turns.at(-1).mayShow; moves--) {
    const leaning = dice.pick(LEANINGS);
    const sent = leaning === "leave" ? null : MOVES[leaning](pupil);
    if (sent) send(sent);
    if (leaning !== "leave") continue;
    send({ text: saying(dice, "park"), truth: "park" });
    send({ text: saying(dice, "back"), truth: "back" });
  }
  send(finishing(pupil));
  return { seed, level, set, turns };
}
