import { button } from "../../domain/cards.ts";
import { PlainError } from "../../domain/errors.ts";
import type { Translated } from "../../domain/language.ts";
import { newProblem } from "../../domain/problems.ts";
import { fixedReply } from "../../safety/fixed-replies.ts";
import { releaseTeaching } from "../../safety/release.ts";
import { findProblem, saveProblems } from "../../store/problems.ts";
import { recentTurns } from "../../store/turns.ts";
import { similarProblem } from "../../subjects/maths/generate.ts";
import { problemIn, solve } from "../../subjects/maths/solve.ts";
import type { Claim, Feature, Request } from "../feature.ts";
import { feedbackButtons } from "../feedback/buttons.ts";
import { plainWords } from "../quizzes/text.ts";
import { guardedProblems } from "../tell.ts";
import { OFFER_ANOTHER } from "./words.ts";

const TRIES = 12;
const YES = plainWords("yes yeah yep yea ya y ok okay sure next another more again si vale otro oui encore ja weiter");
const POLITE = plainWords("please pls plz one go on do try lets por favor bitte");

const WORDS: Translated<{ offer: string; hint: string }> = {
  en: { offer: "Try this by yourself:", hint: "Hint" },
  es: { offer: "Prueba este sin ayuda:", hint: "Pista" },
  fr: { offer: "Essaie celui-ci sans aide :", hint: "Indice" },
  de: { offer: "Versuch diese ganz allein:", hint: "Tipp" },
};

/** After a solve: one fresh problem of the same kind, to do unaided. */
async function practise(request: Request, [problemId = ""]: string[]): Promise<void> {
  const { ctx, person, family, address, language, id } = request;
  const done = await findProblem(ctx.db, problemId);
  const solved = done?.childId === person.id ? solve(done.statement) : null;
  const open = await guardedProblems(ctx, family, person, address);

  for (let offset = 0; solved && offset < TRIES; offset++) {
    // Seeded by the finished problem, so a second press offers the same one rather than opening another.
    const fresh = similarProblem(solved, Number.parseInt(problemId.slice(0, 6), 16) + offset);
    if (!fresh) continue;
    const now = ctx.clock.now();
    const { problem: statement, answer, topic } = fresh;
    const already = open.find((one) => one.childId === person.id && one.statement === statement);
    const problem =
      already ?? newProblem({ id, childId: person.id, statement, answer, topic, solvedBy: "code", openedAt: now });
    const card = {
      text: `${WORDS[language].offer}\n${problemIn(statement, language)}`,
      buttons: [[button(WORDS[language].hint, "hint", problem.id)], feedbackButtons(id)],
    };
    const release = releaseTeaching(card, { problems: [...open, problem], inView: [] });
    if (release.outcome !== "pass") continue;
    const detail = {
      decision: { summary: "Offer a fresh problem to do unaided" },
      writtenBy: "built-in tutor" as const,
    };
    const note = {
      skill: "practice",
      asked: "[try another button]",
      problemId: problem.id,
      plainSchoolwork: true,
      detail,
    };
    return request.commit(async (tx) => {
      await saveProblems(tx.db, [{ ...problem, workedAt: now }]);
      return release.message;
    }, note);
  }
  throw new PlainError(fixedReply("oldButton", language));
}

/** "Want to try another?" "yes" does what the button does. */
async function claimYes({ ctx, person, caller, text }: Omit<Request, "commit">): Promise<Claim | null> {
  const words = plainWords(text);
  if (!words.some((word) => YES.includes(word)) || !words.every((word) => [...YES, ...POLITE].includes(word)))
    return null;
  const [last] = await recentTurns(ctx.db, { ...caller, personId: person.id }, 1);
  const problemId = last?.problemId;

  const wasOffered = Object.values(OFFER_ANOTHER).some((offer) => last?.reply.includes(offer));
  return wasOffered && problemId ? { respond: (request) => practise(request, [problemId]) } : null;
}

export const practice: Feature = {
  activities: [{ roles: ["child"], claim: claimYes }],
  presses: [{ verb: "practise", roles: ["child"], inGroups: true, keepsQuietHours: true, run: practise }],
};
