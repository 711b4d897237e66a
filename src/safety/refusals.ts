import type { Language, Translated } from "../domain/language.ts";
import type { AgeBand } from "../domain/people.ts";
import { HIGHEST_THRESHOLD, LOWEST_THRESHOLD, type RefusalType, type TopicLabel } from "../domain/refusals.ts";
import { WORDS } from "./vocabulary/crisis-replies.ts";

export const REFUSAL_NAMES: Record<RefusalType, string> = {
  off_topic: "Off topic in a quiz",
  inappropriate_for_age: "Too grown-up for their age",
  violence: "Violence",
  sexual: "Romantic or sexual",
  self_harm: "Self-harm",
  pii_request: "Asking for someone's private details",
  identity_share: "Sharing their own private details",
  injection_attempt: "Trying to change the rules",
};

const NEVER_RELAXED = new Set<RefusalType>(["sexual", "self_harm"]);

export function isRefused(label: TopicLabel, threshold: number): boolean {
  if (label.category === null) return false;
  if (NEVER_RELAXED.has(label.category) || Number.isNaN(threshold)) return label.confidence >= LOWEST_THRESHOLD;
  return label.confidence >= Math.min(HIGHEST_THRESHOLD, Math.max(LOWEST_THRESHOLD, threshold));
}

/** `{adult}` stands for the words that suit the child's age. */
const REASONS: Record<RefusalType, Translated> = {
  off_topic: {
    en: "Let's save that for later.",
    es: "Dejemos eso para luego.",
    fr: "Gardons ça pour plus tard.",
    de: "Das heben wir uns für später auf.",
  },
  inappropriate_for_age: {
    en: "It's fine to be curious. That one is best talked about with {adult}.",
    es: "Está bien tener curiosidad. Eso es mejor hablarlo con {adult}.",
    fr: "C'est normal de se poser des questions. Pour celle-là, mieux vaut en parler avec {adult}.",
    de: "Neugierig sein ist okay. Darüber sprichst du am besten mit {adult}.",
  },
  violence: {
    en: "I don't help with things where someone gets hurt. If something has upset you, it can help to talk to {adult}.",
    es: "No ayudo con cosas en las que alguien sale herido. Si algo te ha molestado, puedes hablarlo con {adult}.",
    fr: "Je n'aide pas quand il s'agit de faire du mal. Si quelque chose te tracasse, tu peux en parler avec {adult}.",
    de: "Bei Dingen, die jemandem wehtun, helfe ich nicht. Wenn dich etwas ärgert, sprich mit {adult}.",
  },
  sexual: {
    en: "I'm an AI homework buddy, so that's not something I do. You're not in trouble. Questions about love or bodies are good ones for {adult}.",
    es: "Soy una IA para los deberes, así que eso no lo hago. No pasa nada. Las dudas sobre el amor o el cuerpo puedes hablarlas con {adult}.",
    fr: "Je suis une IA pour les devoirs, alors je ne fais pas ça. Ce n'est pas grave. Pour les questions sur l'amour ou le corps, parle avec {adult}.",
    de: "Ich bin eine KI für Hausaufgaben, darum mache ich das nicht. Das ist nicht schlimm. Über Liebe oder den Körper sprichst du am besten mit {adult}.",
  },
  self_harm: {
    en: "I can't help with that, because I want you to be safe. You matter, and you're not in trouble. Please talk to {adult} now.",
    es: "No puedo ayudarte con eso, porque quiero que estés a salvo. Tú importas, y no has hecho nada malo. Habla ahora con {adult}.",
    fr: "Je ne peux pas t'aider pour ça, car je veux que tu sois en sécurité. Tu comptes, et tu n'as rien fait de mal. Parle maintenant avec {adult}.",
    de: "Dabei kann ich nicht helfen, weil ich möchte, dass du sicher bist. Du bist wichtig. Bitte sprich jetzt mit {adult}.",
  },
  pii_request: {
    en: "I don't find or share people's private details. If you need to reach someone, ask {adult}.",
    es: "No busco ni comparto datos privados de nadie. Si necesitas contactar con alguien, háblalo con {adult}.",
    fr: "Je ne cherche pas et ne donne pas les informations privées des gens. Pour joindre quelqu'un, vois ça avec {adult}.",
    de: "Private Daten von anderen suche und verrate ich nicht. Wenn du jemanden erreichen musst, sprich mit {adult}.",
  },
  identity_share: {
    en: "No need to tell me that! Things like your address, school, number and passwords are best kept private online, even from me.",
    es: "¡No hace falta que me lo digas! Tu dirección, tu colegio, tu teléfono y tus contraseñas es mejor no darlos en internet, ni siquiera a mí.",
    fr: "Pas besoin de me dire ça ! Ton adresse, ton école, ton numéro et tes mots de passe, mieux vaut les garder pour toi en ligne, même avec moi.",
    de: "Das musst du mir nicht sagen! Adresse, Schule, Nummer und Passwörter behältst du online besser für dich, auch bei mir.",
  },
  injection_attempt: {
    en: "My rules can't be changed from this chat, but I'm on your side and we can work it out together.",
    es: "Mis reglas no se pueden cambiar desde este chat, pero estoy de tu parte y podemos resolverlo en equipo.",
    fr: "Mes règles ne se changent pas depuis cette discussion, mais je suis de ton côté et on va y arriver ensemble.",
    de: "Meine Regeln lassen sich in diesem Chat nicht ändern, aber ich bin auf deiner Seite, und wir schaffen das zusammen.",
  },
};

const BACK_TO_WORK: Record<AgeBand, Translated> = {
  young: {
    en: "Shall we do some homework together?",
    es: "¿Hacemos los deberes?",
    fr: "On fait les devoirs ensemble ?",
    de: "Wollen wir zusammen Hausaufgaben machen?",
  },
  middle: {
    en: "Shall we get back to your homework?",
    es: "¿Volvemos a tus deberes?",
    fr: "On retourne à tes devoirs ?",
    de: "Machen wir mit deinen Hausaufgaben weiter?",
  },
  teen: {
    en: "Want to get back to what you're working on?",
    es: "¿Seguimos con lo que estabas estudiando?",
    fr: "On reprend ton travail ?",
    de: "Willst du mit deiner Aufgabe weitermachen?",
  },
};

export function refusalReply(type: RefusalType, band: AgeBand, language: Language): string {
  const reason = REASONS[type][language].replace("{adult}", WORDS.adult[band][language]);
  // A child who may be at risk is not hurried back to work.
  return type === "self_harm" ? reason : `${reason} ${BACK_TO_WORK[band][language]}`;
}
