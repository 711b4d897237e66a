import type { Translated } from "../../domain/language.ts";
import { LIMITS } from "../../domain/limits.ts";
import { type FixedReply, fixedReply } from "../../safety/fixed-replies.ts";

const MEGABYTES = LIMITS.attachmentBytes / 1024 / 1024;

/** Why an attachment was not read, in words for the child. */
export const WHY_UNREAD = {
  photosOff: {
    en: "I can't look at photos until a parent says yes, so I've asked. For now, can you type the question?",
    es: "No puedo mirar fotos hasta que tus padres digan que sí, así que se lo he pedido. Mientras, ¿me escribes la pregunta?",
    fr: "Je ne peux pas regarder les photos sans l'accord de tes parents, alors j'ai demandé. En attendant, peux-tu écrire la question ?",
    de: "Fotos darf ich erst ansehen, wenn deine Eltern Ja sagen. Ich habe gefragt. Kannst du die Frage so lange abtippen?",
  },
  voiceOff: {
    en: "I can't listen to voice notes until a parent says yes, so I've asked. For now, can you type it?",
    es: "No puedo escuchar notas de voz hasta que tus padres digan que sí, así que se lo he pedido. Mientras, ¿me lo escribes?",
    fr: "Je ne peux pas écouter les messages vocaux sans l'accord de tes parents, alors j'ai demandé. En attendant, peux-tu l'écrire ?",
    de: "Sprachnachrichten darf ich erst anhören, wenn deine Eltern Ja sagen. Ich habe gefragt. Kannst du es so lange aufschreiben?",
  },
  cannotSee: {
    en: "I can't read photos at the moment. Can you type the question for me?",
    es: "Ahora no puedo leer fotos. ¿Me escribes la pregunta?",
    fr: "Je ne peux pas lire les photos pour l'instant. Peux-tu m'écrire la question ?",
    de: "Fotos kann ich gerade nicht lesen. Kannst du mir die Frage abtippen?",
  },
  cannotHear: {
    en: "I can't listen to that voice note, sorry. Can you type it for me?",
    es: "No puedo escuchar esa nota de voz, lo siento. ¿Me lo escribes?",
    fr: "Je ne peux pas écouter ce message vocal, désolé. Peux-tu me l'écrire ?",
    de: "Diese Sprachnachricht kann ich leider nicht anhören. Kannst du es mir aufschreiben?",
  },
  unclear: {
    en: "I couldn't make that out. Can you send a clear photo of the page, or type the question?",
    es: "No he podido leerlo. ¿Me mandas una foto clara de la página o me escribes la pregunta?",
    fr: "Je n'ai pas réussi à lire. Peux-tu envoyer une photo nette de la page, ou écrire la question ?",
    de: "Das konnte ich nicht lesen. Schickst du ein scharfes Foto der Seite oder tippst die Frage ab?",
  },
  tooBig: {
    en: `That's too much for me at once. I can take up to ${LIMITS.pages} pages or ${MEGABYTES} MB. Can you send just the page you need?`,
    es: `Es demasiado de una vez. Puedo con ${LIMITS.pages} páginas o ${MEGABYTES} MB. ¿Me mandas solo la página que necesitas?`,
    fr: `C'est trop d'un coup. Je peux lire ${LIMITS.pages} pages ou ${MEGABYTES} Mo. Peux-tu envoyer seulement la page utile ?`,
    de: `Das ist zu viel auf einmal. Ich schaffe ${LIMITS.pages} Seiten oder ${MEGABYTES} MB. Schickst du nur die Seite, die du brauchst?`,
  },
  tooLong: {
    en: "That voice note is a bit long for me. Can you say it more briefly, or type it?",
    es: "Esa nota de voz es algo larga. ¿Puedes decirlo más corto o escribirlo?",
    fr: "Ce message vocal est trop long pour moi. Peux-tu faire plus court, ou l'écrire ?",
    de: "Diese Sprachnachricht ist mir zu lang. Kannst du es kürzer sagen oder aufschreiben?",
  },
  notFetched: {
    en: "That file didn't reach me. Can you send it again?",
    es: "Ese archivo no me ha llegado. ¿Lo mandas otra vez?",
    fr: "Ce fichier ne m'est pas arrivé. Peux-tu le renvoyer ?",
    de: "Die Datei ist nicht angekommen. Schickst du sie noch mal?",
  },
  otherKind: inEveryLanguage("unreadable"),
  declined: inEveryLanguage("declined"),
} satisfies Record<string, Translated>;

export type WhyUnread = keyof typeof WHY_UNREAD;

export class Unread extends Error {
  readonly why: WhyUnread;

  constructor(why: WhyUnread) {
    super(why);
    this.why = why;
  }
}

function inEveryLanguage(reply: FixedReply): Translated {
  const text = (language: keyof Translated) => fixedReply(reply, language);
  return { en: text("en"), es: text("es"), fr: text("fr"), de: text("de") };
}
