import { z } from "zod";
import { button } from "../../domain/cards.ts";
import { PlainError } from "../../domain/errors.ts";
import type { Person } from "../../domain/family.ts";
import type { Language, Translated } from "../../domain/language.ts";
import type { Db } from "../../store/db.ts";
import { findProblem, setUnlocked } from "../../store/problems.ts";
import { type Action, type Ask, wishFor } from "./action.ts";
import { oneLine } from "./lists.ts";

const LONGEST_SHOWN = 600;

const WORDS: Translated<{ show: string; noProblem: string; unlocked: string }> = {
  en: {
    show: "Show me",
    noProblem: "That problem isn't open now. Send me the one you're working on.",
    unlocked: "A parent has already said yes. Ask me to explain it!",
  },
  es: {
    show: "Enséñamelo",
    noProblem: "Ese problema ya no está abierto. Mándame el que estás haciendo.",
    unlocked: "Ya han dicho que sí. ¡Pídeme que te lo explique!",
  },
  fr: {
    show: "Montre-moi",
    noProblem: "Cet exercice n'est plus en cours. Envoie-moi celui que tu fais.",
    unlocked: "C'est déjà oui. Demande-moi de te l'expliquer !",
  },
  de: {
    show: "Zeig es mir",
    noProblem: "Diese Aufgabe ist nicht mehr offen. Schick mir die, an der du gerade sitzt.",
    unlocked: "Es gibt schon ein Ja. Bitte mich, sie zu erklären!",
  },
};

const Unlock = z.object({ problemId: z.string(), statement: z.string().min(1) });

export const unlockProblem: Action<z.infer<typeof Unlock>> = {
  kind: "unlock_problem",
  schema: Unlock,
  heading: {
    en: "Explain this one problem, with its answer",
    es: "Explicar este problema, con su solución",
    fr: "Expliquer cet exercice, avec sa réponse",
    de: "Diese eine Aufgabe mit Lösung erklären",
  },
  expiresWithRecords: true,
  preview: ({ statement }) => statement,
  async execute({ db }, { problemId }) {
    const problem = await findProblem(db, problemId);
    if (!problem || problem.closedAt) throw new PlainError("That problem has been finished since.");
    await setUnlocked(db, problemId, true);
  },
  async laterChange({ db }, { problemId }) {
    const problem = await findProblem(db, problemId);
    return problem?.closedAs === "explained" ? "They have already seen the explanation." : null;
  },
  undo: ({ db }, { problemId }) => setUnlocked(db, problemId, false),
  nextStep: ({ problemId }, language) => button(WORDS[language].show, "example", problemId),
};

export async function askToUnlock(db: Db, child: Person, language: Language, problemId: string | null): Promise<Ask> {
  const problem = problemId ? await findProblem(db, problemId) : undefined;
  if (problem?.childId !== child.id || problem.closedAt) return { say: WORDS[language].noProblem };
  if (problem.unlocked) return { say: WORDS[language].unlocked };
  const statement = oneLine(problem.statement, LONGEST_SHOWN);
  return { wish: wishFor(unlockProblem, child.id, { problemId: problem.id, statement }) };
}
