import type { Translated } from "../domain/language.ts";

/** For anyone who is not paired. It says nothing of any family. */
export const STRANGER_LINE =
  "Hello! I'm one family's homework buddy. If they gave you a code, send /start and the code in a private chat.";

export const CODE_IN_GROUP =
  "Codes are private, so that one won't work now. Please get a new one and send it to me directly.";

export const FIXED_REPLIES = {
  heldBack: {
    en: "Let's take it one small piece at a time. What have you tried so far?",
    es: "Vamos poco a poco. ¿Qué has probado hasta ahora?",
    fr: "Allons-y petit à petit. Qu'as-tu déjà essayé ?",
    de: "Gehen wir es in kleinen Stücken an. Was hast du schon versucht?",
  },
  declined: {
    en: "I can't help with that one, sorry. If something is on your mind, please tell a grown-up you trust. I'm still here for homework.",
    es: "Con eso no puedo ayudarte, lo siento. Si algo te preocupa, cuéntaselo a un adulto de confianza. Sigo aquí para los deberes.",
    fr: "Je ne peux pas t'aider pour ça, désolé. Si quelque chose te tracasse, parles-en à un adulte de confiance. Je reste là pour les devoirs.",
    de: "Dabei kann ich leider nicht helfen. Wenn dich etwas bedrückt, sag es bitte einem Erwachsenen, dem du vertraust. Für Hausaufgaben bin ich weiter da.",
  },
  broken: {
    en: "Sorry, something went wrong on my side. It's not your fault. Please try again in other words.",
    es: "Perdona, algo ha fallado por mi parte. No es culpa tuya. Prueba otra vez con otras palabras.",
    fr: "Désolé, j'ai eu un problème. Ce n'est pas ta faute. Réessaie avec d'autres mots.",
    de: "Entschuldige, bei mir ist etwas schiefgegangen. Du kannst nichts dafür. Versuch es bitte mit anderen Worten.",
  },
  tooLong: {
    en: "That's too long for me to read at once. Can you send just the part you need help with?",
    es: "Es demasiado largo para leerlo de una vez. ¿Me mandas solo la parte en la que necesitas ayuda?",
    fr: "C'est trop long à lire d'un coup. Peux-tu m'envoyer seulement la partie qui te pose problème ?",
    de: "Das ist mir zu lang auf einmal. Schickst du mir nur den Teil, bei dem du Hilfe brauchst?",
  },
  tooFast: {
    en: "That's a lot of messages! Let's pause for a minute, then send me just one.",
    es: "¡Cuántos mensajes! Paremos un minuto, y luego mándame solo uno.",
    fr: "Ça fait beaucoup de messages ! Faisons une petite pause, puis envoie-m'en un seul.",
    de: "Das sind viele Nachrichten! Machen wir eine kurze Pause, dann schick mir nur eine.",
  },
  unreadable: {
    en: "I can't read that kind of message. Can you type it for me?",
    es: "No puedo leer ese tipo de mensaje. ¿Me lo escribes?",
    fr: "Je ne sais pas lire ce genre de message. Peux-tu me l'écrire ?",
    de: "Solche Nachrichten kann ich nicht lesen. Kannst du es mir aufschreiben?",
  },
  notRun: {
    en: "I don't run commands that are forwarded or edited. Please type it as a new message.",
    es: "No uso comandos reenviados ni editados. Escríbelo en un mensaje nuevo, por favor.",
    fr: "Je n'exécute pas les commandes transférées ou modifiées. Écris-la dans un nouveau message.",
    de: "Weitergeleitete oder bearbeitete Befehle führe ich nicht aus. Bitte schreib ihn als neue Nachricht.",
  },
  unknownCommand: {
    en: "I don't know that command. Send /help to see the ones I do.",
    es: "No conozco ese comando. Escribe /help para ver los que conozco.",
    fr: "Je ne connais pas cette commande. Envoie /help pour voir la liste.",
    de: "Diesen Befehl kenne ich nicht. Mit /help siehst du, welche es gibt.",
  },
  notForYou: {
    en: "That one is for someone else in the family. Send /help to see what you can do.",
    es: "Eso es para otra persona de la familia. Escribe /help para ver lo que puedes hacer.",
    fr: "Ça, c'est pour quelqu'un d'autre dans la famille. Envoie /help pour voir ce que tu peux faire.",
    de: "Das ist für jemand anderen in der Familie. Mit /help siehst du, was du tun kannst.",
  },
  oldButton: {
    en: "That button is too old now. Just tell me what you need.",
    es: "Ese botón ya es antiguo. Dime qué necesitas.",
    fr: "Ce bouton est trop ancien. Dis-moi ce qu'il te faut.",
    de: "Dieser Knopf ist zu alt. Sag mir einfach, was du brauchst.",
  },
  stillAnAi: {
    en: "We've chatted a lot, so how about a break? Remember: I'm an AI, not a person, and your parents can read our chats.",
    es: "Hemos hablado mucho, ¿y si descansas un poco? Recuerda: soy una IA, no una persona, y tus padres pueden leer nuestros chats.",
    fr: "On a beaucoup discuté, et si tu faisais une pause ? N'oublie pas : je suis une IA, pas une personne, et tes parents peuvent lire nos messages.",
    de: "Wir haben viel geschrieben, wie wäre es mit einer Pause? Denk dran: Ich bin eine KI, kein Mensch, und deine Eltern können unsere Chats lesen.",
  },
} satisfies Record<string, Translated>;

export type FixedReply = keyof typeof FIXED_REPLIES;
