import type { Language, Translated } from "../../domain/language.ts";
import type { Rung } from "../../domain/problems.ts";
import { releaseNotice } from "../../safety/release.ts";
import type { Teaching } from "../decide.ts";
import type { Occasion } from "../record.ts";

type Plan = Rung | "mark" | "general";

interface ThinkingWords {
  busy: string;
  title: string;
  /** The first is for children up to 12, the second for teenagers. */
  plans: Record<Plan, [string, string]>;
}

export const THINKING: Translated<ThinkingWords> = {
  en: {
    busy: "Hintling is figuring this out…",
    title: "Show thinking",
    plans: {
      question: ["I'll ask you a question to get you started.", "I'll start with a question, to see where you are."],
      nudge: ["I'll give you a little nudge.", "I'll point to the next step and leave the working to you."],
      example: ["I'll show you how with a different problem.", "I'll show the method on a similar problem."],
      explain: ["It's time to go through it together.", "I can explain this fully now, step by step."],
      mark: ["I'll look carefully at what you sent.", "I'll check what you sent against the problem."],
      general: ["I'll think about what you need.", "I'll reply directly and leave your open problems to you."],
    },
  },
  es: {
    busy: "Hintling lo está pensando…",
    title: "Ver cómo pienso",
    plans: {
      question: ["Te pregunto algo para empezar.", "Empiezo preguntando, para ver por dónde vas."],
      nudge: ["Te doy algo de ayuda.", "Te señalo el siguiente paso y el cálculo lo haces tú."],
      example: ["Te enseño cómo con otro problema.", "Te muestro el método con otro problema parecido."],
      explain: ["Es hora de verlo juntos.", "Ahora puedo explicarlo entero, paso a paso."],
      mark: ["Miro con cuidado lo que has mandado.", "Comparo lo que has mandado con el problema."],
      general: ["Pienso en lo que necesitas.", "Te respondo directamente y te dejo a ti los problemas abiertos."],
    },
  },
  fr: {
    busy: "Hintling réfléchit…",
    title: "Voir ma réflexion",
    plans: {
      question: ["Je te questionne pour t'aider à démarrer.", "Je commence par te questionner, pour voir où tu en es."],
      nudge: ["Je t'aide à avancer.", "Je t'indique l'étape suivante et je te laisse calculer."],
      example: ["Je te montre comment faire avec d'autres nombres.", "Je te montre la méthode sur d'autres nombres."],
      explain: ["C'est le moment de le faire ensemble.", "Je peux maintenant tout expliquer, pas à pas."],
      mark: ["Je regarde bien ce que tu as envoyé.", "Je compare ce que tu as envoyé à l'énoncé."],
      general: ["Je réfléchis à ce qu'il te faut.", "Je réponds directement et je te laisse tes exercices en cours."],
    },
  },
  de: {
    busy: "Hintling überlegt…",
    title: "Gedanken zeigen",
    plans: {
      question: [
        "Ich frage dich etwas, damit du loslegen kannst.",
        "Ich frage zuerst nach, um zu sehen, wo du stehst.",
      ],
      nudge: ["Ich helfe dir etwas weiter.", "Ich zeige auf den nächsten Schritt, das Rechnen bleibt bei dir."],
      example: ["Ich zeige es dir mit anderen Zahlen.", "Ich zeige dir die Methode mit anderen Zahlen."],
      explain: ["Jetzt gehen wir es zusammen durch.", "Jetzt kann ich es ganz erklären, Schritt für Schritt."],
      mark: ["Ich schaue mir genau an, was du geschickt hast.", "Ich vergleiche deine Nachricht mit der Aufgabe."],
      general: ["Ich überlege, was du brauchst.", "Ich antworte direkt und lasse dir deine offenen Aufgaben."],
    },
  },
};

/** Verdicts that code answers by itself, because there is nothing to teach or nothing a model could add. */
export function isOnlyMarking(teaching: Teaching): boolean {
  const verdict = teaching.kind === "help" ? teaching.attempt?.verdict : undefined;
  return verdict === "right" || verdict === "wrong_form" || verdict === "guess_list" || verdict === "too_fast";
}

/** The plan that code decided, in words for this child. */
export function planSummary(teaching: Teaching, age: number, language: Language): string {
  const helpPlan = teaching.kind === "help" ? teaching.rung : "general";
  const [younger, older] = THINKING[language].plans[isOnlyMarking(teaching) ? "mark" : helpPlan];
  return age <= 12 ? younger : older;
}

/** Only ever the fixed lines above: nothing that a model wrote is shown before it is checked. */
export function showProgress({ ctx, address, language }: Occasion, text = THINKING[language].busy): void {
  ctx.channels.showProgress(address, releaseNotice({ text }, [], language));
}
