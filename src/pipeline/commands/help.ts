import type { Translated } from "../../domain/language.ts";
import { type Command, type Request, reply, summaryOf } from "../../features/feature.ts";

const CHILD_HELP: Translated = {
  en: "Send me a homework question and we'll work it out together. I'm an AI, and your parents can read our chats.\n\n/quiz TOPIC: test yourself\n/calendar: see what's coming up\n/chore TEXT: offer to do a job\n/chores: see your jobs\n/portfolio: work you are proud of\n/stop: leave a quiz",
  es: "Mándame una pregunta de los deberes y la resolvemos juntos. Soy una IA, y tus padres pueden leer nuestros chats.\n\n/quiz TEMA: ponte a prueba\n/calendar: mira lo que viene\n/chore TEXTO: ofrécete para una tarea\n/chores: mira tus tareas\n/portfolio: tus mejores trabajos\n/stop: sal de un quiz",
  fr: "Envoie-moi une question de tes devoirs et on cherche ensemble. Je suis une IA, et tes parents peuvent lire nos messages.\n\n/quiz SUJET : teste-toi\n/calendar : vois ce qui arrive\n/chore TEXTE : propose de rendre un service\n/chores : vois tes services\n/portfolio : tes plus beaux travaux\n/stop : quitte un quiz",
  de: "Schick mir eine Hausaufgabe, und wir lösen sie zusammen. Ich bin eine KI, und deine Eltern können unsere Chats lesen.\n\n/quiz THEMA: teste dich\n/calendar: sieh, was ansteht\n/chore TEXT: biete eine Aufgabe im Haushalt an\n/chores: sieh deine Aufgaben\n/portfolio: deine besten Arbeiten\n/stop: verlasse ein Quiz",
};

const ALREADY_PAIRED: Translated = {
  en: "This account is already paired, so it doesn't need a code.",
  es: "Esta cuenta ya está vinculada, así que no necesita un código.",
  fr: "Ce compte est déjà associé, il n'a pas besoin de code.",
  de: "Dieses Konto ist schon verbunden und braucht keinen Code.",
};

export function helpCommands(others: Command[]): Command[] {
  function help(request: Request): Promise<void> {
    const { person, language } = request;
    if (person.role === "child") return reply(request, { text: CHILD_HELP[language] });
    const lines = others
      .filter(({ roles }) => roles.includes(person.role))
      .map((command) => summaryOf(command, language))
      .map(({ name, usage, description }) => `${`/${name} ${usage}`.trim()}\n   ${description}`);
    const chat = person.role === "parent" ? ['You can also just ask, like "how is Sam doing with fractions?"'] : [];
    return reply(request, { text: ["Here's what you can do.", lines.join("\n"), ...chat].join("\n\n") });
  }

  const roles: Command["roles"] = ["parent", "child", "adult"];
  return [
    {
      // A stranger's /start never gets this far: intake pairs them.
      name: "start",
      usage: "CODE",
      description: "Pair this account",
      roles,
      run: (request) => (request.text ? reply(request, { text: ALREADY_PAIRED[request.language] }) : help(request)),
    },
    { name: "help", usage: "", description: "See what I can do", roles, run: help },
  ];
}
