import type { Material, Say, Voice } from "./material.ts";

export function generalHelp({ say, isYoung }: Voice): Pick<Material, "questions" | "nudges"> {
  const draw = say(
    "Can you draw it, or act it out with toys?",
    "¿Puedes dibujarlo o representarlo con juguetes?",
    "Peux-tu le dessiner ou le faire avec des jouets ?",
    "Kannst du es malen oder mit Spielsachen nachlegen?",
  );
  const similar = say(
    "How did you do a similar question in class?",
    "¿Cómo hicisteis en clase algo parecido?",
    "Comment avez-vous fait en classe pour ce genre d'exercice ?",
    "Wie habt ihr so etwas in der Schule gelöst?",
  );
  return {
    questions: [
      say(
        "What have you tried so far?",
        "¿Qué has probado hasta ahora?",
        "Qu'as-tu essayé jusqu'ici ?",
        "Was hast du bisher probiert?",
      ),
      isYoung ? draw : similar,
      say(
        "What is the question asking, in your own words?",
        "¿Qué te piden, con tus palabras?",
        "Que demande la question, avec tes mots ?",
        "Was ist gefragt, in deinen Worten?",
      ),
    ],
    nudges: [
      say(
        "Try the same thing with easier numbers first, and watch what you do.",
        "Prueba primero con números más fáciles y fíjate en lo que haces.",
        "Essaie d'abord avec des nombres plus simples et observe ce que tu fais.",
        "Probiere es erst mit leichteren Zahlen und schau, was du dabei tust.",
      ),
      say(
        "Write each small step on its own line.",
        "Escribe cada paso en su propia línea.",
        "Écris chaque petite étape sur sa propre ligne.",
        "Schreibe jeden kleinen Schritt für sich auf.",
      ),
      say(
        "Read it again slowly and mark what you know.",
        "Léelo otra vez despacio y marca lo que sabes.",
        "Relis doucement et souligne ce que tu sais.",
        "Lies noch mal langsam und markiere, was du weißt.",
      ),
    ],
  };
}

export function rightSoFar({ say, isYoung }: Voice): string {
  return isYoung
    ? say("Yes, good step!", "¡Sí, buen paso!", "Oui, bonne étape !", "Ja, guter Schritt!")
    : say(
        "Yes, that step is right.",
        "Sí, ese paso está bien.",
        "Oui, cette étape est juste.",
        "Ja, der Schritt stimmt.",
      );
}

export function conclusion(answer: string, say: Say): string {
  const translated = answer
    .replace("remainder", say("remainder", "resto", "reste", "Rest"))
    .replace(" or ", say(" or ", " o ", " ou ", " oder "))
    .replace(" and ", say(" and ", " y ", " et ", " und "));
  return `${say("So the answer is", "Así que el resultado es", "Le résultat est donc", "Das Ergebnis ist also")} ${translated}`;
}
