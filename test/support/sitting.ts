import { visibleText } from "../../src/domain/cards.ts";
import { SECOND } from "../../src/domain/clock.ts";
import { ChildSettings } from "../../src/domain/settings.ts";
import { answersInWords, decide, refreshed, tasksIn } from "../../src/tutor/decide.ts";
import { withKey } from "../../src/tutor/keys.ts";
import { learnerFrom } from "../../src/tutor/mastery/learner.ts";
import { triesIn } from "../../src/tutor/mastery/tries.ts";
import { cueOf } from "../../src/tutor/plan/buttons.ts";
import { readMove } from "../../src/tutor/read.ts";
import { builtInReply, changesAfter } from "../../src/tutor/reply.ts";
import { withTasks } from "../../src/tutor/scene.ts";
import { NEW_TALK } from "../../src/tutor/talk.ts";

const NO_LABELS = { move: "unclear", quote: "", pressure: false, subject: "maths", problems: [] };

/**
 * One child with the pure tutor: the turn's own steps, with no database, clock or model.
 * `keyFor(statement)` and `opinionOn(text)` stand in for the two private skills. With `learns`, its tries change the teaching.
 */
export function sitting(options = {}) {
  const {
    age = 10,
    language = "en",
    seed = "",
    gapMs = 60 * SECOND,
    keyFor,
    opinionOn,
    learner,
    learns = false,
    ...settings
  } = options;
  const child = { id: "mia", familyId: "f", name: "Mia", token: 1, role: "child", age };
  let scene = {
    child: { ...child, settings: ChildSettings.parse(settings) },
    language,
    country: options.country ?? null,
    now: new Date("2027-03-01T16:00:00Z"),
    turnId: "",
    inGroup: false,
    talk: NEW_TALK,
    tasks: [],
    siblingsTasks: [],
    learner: { shaky: [], firm: [], repeatedSlips: [], groundwork: [], ...learner },
    wasUpset: false,
    tooHard: false,
    ease: 0,
  };
  const turns = [];
  const tries = [];

  function keyed(task) {
    const key = task.solvedBy === "nobody" && keyFor?.(task.statement, task.passage);
    return key ? [withKey(task, { steps: [], points: [], topic: "", ...key })] : [];
  }

  function take(sent) {
    const message = { text: "", pages: "", cue: null, repliedTo: null, labels: null, offTopic: false, ...sent };
    scene = { ...scene, now: new Date(scene.now.getTime() + gapMs), turnId: `${seed}:${turns.length}` };
    const read = readMove(scene, message);
    scene = withTasks(scene, [...tasksIn(read), ...tasksIn(read).flatMap(keyed)]);
    const move = refreshed(scene, read);
    const opinions = new Map(answersInWords(move).map(({ task, text }) => [task.id, opinionOn?.(text)]));
    const plan = decide(scene, move, opinions);
    const reply = builtInReply(scene, plan, message.text);
    const { talk, tasks } = changesAfter(scene, plan, reply);
    tries.push(...triesIn(scene, plan, tasks));
    scene = { ...withTasks(scene, tasks), talk };
    if (learns) scene = { ...scene, learner: learnerFrom(tries, scene.now) };
    const buttons = (reply.card.buttons ?? []).flat();
    const text = visibleText({ ...reply.card, buttons: [] }).join("\n");
    turns.push({ said: message.text, text, thinking: reply.thinking, buttons, move, plan, offer: reply.offer, talk });
    return turns.at(-1);
  }

  return {
    turns,
    tries,
    get scene() {
      return scene;
    },
    say: (text, labels) => take({ text, labels: labels ? { ...NO_LABELS, ...labels } : null }),
    show: (pages, text = "") => take({ pages, text }),
    cue: (cue) => take({ cue }),
    press(label, turn = turns.at(-1)) {
      const [verb, ...args] = turn.buttons.find((button) => button.label.includes(label)).id.split(":");
      return take({ cue: cueOf(verb, args) });
    },
    task: (statement) => scene.tasks.findLast((task) => task.statement.includes(statement)),
    /** What happens outside the talk: time passing, a parent's approval, a tutor model's question. */
    wait(ms) {
      scene = { ...scene, now: new Date(scene.now.getTime() + ms) };
    },
    change(statement, changes) {
      scene = withTasks(scene, [{ ...this.task(statement), ...changes }]);
    },
    setAsked(asked) {
      scene = { ...scene, talk: { ...scene.talk, asked } };
    },
  };
}
