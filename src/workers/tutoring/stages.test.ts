import { expect, test } from "vitest";
import { playTalk } from "../../../test/pupils/pupil.ts";
import { sitting } from "../../../test/support/sitting.ts";
import { decide, refreshed, tasksIn } from "../../tutor/decide.ts";
import { readMove } from "../../tutor/read.ts";
import { withTasks } from "../../tutor/scene.ts";
import { isHeavyTurn } from "../../tutor/weight.ts";
import { builtInReply, plan, read } from "./stages.ts";

function copied(stage, ...args) {
  return structuredClone(stage(...structuredClone(args)));
}

test("a turn that is copied to a worker and back is planned and answered just as it would be here", () => {
  for (const { before, sent } of Array.from({ length: 20 }, (_, seed) => playTalk(seed).turns).flat()) {
    const message = { text: sent, pages: "", cue: null, repliedTo: null, labels: null, offTopic: false };
    const direct = readMove(before, message);
    const planned = decide(withTasks(before, tasksIn(direct)), direct);

    const { move, opened } = copied(read, before, message);
    const scene = withTasks(before, opened);
    const copy = copied(plan, scene, refreshed(scene, move), new Map(), []);
    expect(copy, sent).toStrictEqual(planned);
    expect(copied(builtInReply, scene, copy, sent), sent).toStrictEqual(builtInReply(scene, planned, sent));
  }
});

test.each([
  ["what is 23 x 7", false],
  ["4x + 1 = 20\n4x = 19\nx = 4.75", false],
  ["Sam has 24 apples and gives a third to Ana. I don't get it. How many has he left?", false],
  ["x = 2 y ".repeat(6), true],
  ["3x4, ".repeat(10), true],
  ["two times three, ".repeat(12), true],
])("%j is heavy: %s", (text, isHeavy) => {
  expect(isHeavyTurn(sitting().scene, text)).toBe(isHeavy);
});

test("every turn is heavy while a long sheet is open", () => {
  const child = sitting();
  child.say(Array.from({ length: 40 }, (_, place) => `${place + 1}. ${place + 11} x 7`).join("\n"));
  expect(isHeavyTurn(child.scene, "help")).toBe(true);
});
