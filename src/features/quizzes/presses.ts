import { MINUTE } from "../../domain/clock.ts";
import { digest } from "../../domain/ids.ts";
import { findQuiz, type Quiz } from "../../store/quizzes.ts";
import { readTally, tally } from "../../store/tallies.ts";
import { type Press, type Request, reply } from "../feature.ts";
import { commitMove, pressed } from "./commit.ts";
import { markPick } from "./marking.ts";
import { answer, hint, ifStillFair, type Move, resume, showMe, skip } from "./moves.ts";
import { openSitting, playerOf, type Sitting } from "./sitting.ts";
import { offerQuizzes, startList, startMaths, startReview } from "./start.ts";
import { WORDS } from "./words.ts";

/** Pressing one button again this soon is impatience, and gets no second reply. */
const SAME_PRESS_MS = MINUTE;

function quizPress(verb: string, run: Press["run"]): Press {
  return {
    verb,
    roles: ["child"],
    keepsQuietHours: true,
    async run(request, args) {
      const { ctx, person, about } = request;
      const key = `quiz press:${digest([person.id, about?.messageId, verb, ...args].join(" "))}`;
      if ((await readTally(ctx.db, key, ctx.clock.now())) > 0) return request.commit(async () => undefined);
      const commit: Request["commit"] = (work, note) =>
        request.commit(async (tx) => {
          await tally(tx.db, key, SAME_PRESS_MS, tx.clock.now());
          return work(tx);
        }, note);
      return run({ ...request, commit }, args);
    },
  };
}

async function play(
  request: Request,
  quiz: Quiz,
  label: string,
  move: (quiz: Quiz, sitting: Sitting) => Move,
): Promise<void> {
  const sitting = await openSitting(request, quiz.language);
  return commitMove(request, sitting, ifStillFair(quiz, sitting, move), pressed(label));
}

interface Pressed {
  label: string;
  move(quiz: Quiz, sitting: Sitting): Move;
}

/** A button on a question's card. `read` gives null for a number that no card ever held. */
function roundPress(verb: string, read: (quiz: Quiz, number: number) => Pressed | null): Press {
  return quizPress(verb, async (request, [roundId, number]) => {
    const { quiz } = (await findQuiz(request.ctx.db, playerOf(request))) ?? {};
    const meant = quiz && quiz.round.id === roundId ? read(quiz, Number(number)) : null;
    if (!quiz || !meant) return reply(request, { text: WORDS[quiz?.language ?? request.language].oldButton });
    return play(request, quiz, meant.label, meant.move);
  });
}

const pick = roundPress("quizpick", ({ round: { question } }, place) => {
  const choice = question.choices[place];
  return choice ? { label: choice, move: (quiz, sitting) => answer(quiz, sitting, markPick(question, choice)) } : null;
});

const start = quizPress("quizstart", async (request, [kind, name = ""]) => {
  const { quiz } = (await findQuiz(request.ctx.db, playerOf(request))) ?? {};
  if (kind === "resume" && quiz) return play(request, quiz, "Carry on", resume);
  const asking = { request, sitting: await openSitting(request), asked: pressed("Quiz") };
  if (kind === "review") return startReview(asking);
  if (kind === "list") return startList(asking, name);
  return kind === "maths" ? startMaths(asking, name) : offerQuizzes(asking, "menu");
});

export const quizPresses: Press[] = [
  start,
  pick,
  roundPress("quizhint", (_quiz, wanted) => ({ label: "Hint", move: (quiz, sitting) => hint(quiz, sitting, wanted) })),
  roundPress("quizshow", () => ({ label: "Show Me", move: showMe })),
  roundPress("quizskip", () => ({ label: "Skip", move: skip })),
];
