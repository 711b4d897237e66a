import type { Translated } from "../../domain/language.ts";

/** Opens a button, where the end of a long label would be cut off. */
export const SCOPES: Translated<{ once: string; always: string }> = {
  en: { once: "Just once", always: "Every week" },
  es: { once: "Solo una vez", always: "Cada semana" },
  fr: { once: "Une seule fois", always: "Chaque semaine" },
  de: { once: "Nur einmal", always: "Jede Woche" },
};

export type Reply = "which" | "vague" | "repeat" | "end" | "past" | "unknown" | "already";

export const REPLIES: Translated<Record<Reply, string>> = {
  en: {
    which: "Which do you mean?",
    vague: 'I need its name and one day. Say it like this: "add science test on Friday to the calendar".',
    repeat: 'I can repeat things once a week, one day at a time, like this: "remind me to read every Tuesday at 5pm".',
    end: 'I need a first day and a later last day, like this: "add camp from 12 April to 16 April".',
    past: "That time has already gone by. Tell me again with the new date.",
    unknown: "I can't find that among the things you can change. /calendar shows what's there.",
    already: "That's on the calendar already.",
  },
  es: {
    which: "¿Cuál quieres decir?",
    vague: 'Necesito el nombre y un día. Dímelo así: "tengo examen de ciencias el viernes".',
    repeat: 'Puedo repetir algo una vez por semana, así: "recuérdame leer cada martes a las 17:00".',
    end: 'Necesito el primer día y el último, así: "tengo excursión del 12 al 16 de abril".',
    past: "Esa fecha ya ha pasado. Dímelo otra vez con la fecha nueva.",
    unknown: "No lo encuentro entre lo que puedes cambiar. Con /calendar ves lo que hay.",
    already: "Eso ya está en el calendario.",
  },
  fr: {
    which: "Tu veux dire lequel ?",
    vague: "Il me faut son nom et un jour. Dis-le comme ça : « j'ai un contrôle de maths vendredi ».",
    repeat: "Je peux répéter une chose une fois par semaine : « rappelle-moi de lire chaque mardi à 17h ».",
    end: "Il me faut le premier et le dernier jour : « j'ai une sortie du 12 au 16 avril ».",
    past: "Cette date est déjà passée. Redis-le-moi avec la nouvelle date.",
    unknown: "Je ne le trouve pas parmi ce que tu peux changer. /calendar montre ce qu'il y a.",
    already: "C'est déjà dans le calendrier.",
  },
  de: {
    which: "Was meinst du?",
    vague: "Ich brauche den Namen und einen Tag. Sag es so: „Ich habe am Freitag einen Mathetest“.",
    repeat: "Ich kann etwas einmal pro Woche wiederholen: „Erinnere mich jeden Dienstag um 17 Uhr an Lesen“.",
    end: "Ich brauche den ersten und den letzten Tag: „Ich habe vom 12. bis 16. April einen Ausflug“.",
    past: "Dieser Termin ist schon vorbei. Sag es mir noch mal mit dem neuen Datum.",
    unknown: "Das finde ich nicht unter deinen Terminen. /calendar zeigt, was eingetragen ist.",
    already: "Das steht schon im Kalender.",
  },
};
