import { anyWordOf, wordings } from "../actions/wording.ts";
import { MARK as WHEN } from "./date-words.ts";

const CAN_YOU = "[can you|could you|will you|can we|can i] [please]";
const CALENDAR = "(my|the|our|his|her|their) (calendar|calender|diary|planner)";
const MY = "[my|our|the]";
const I_HAVE =
  "(i've got|i have got|i have|i've|i got|we've got|we have got|we have|there is|there's) [a|an|my|the|some]";
const WHAT_IS = "(what's|what is|what)";

/** Without one of these, "my … is on Friday" is only conversation. */
export const namesAnOccasion = anyWordOf(`
  test tests exam exams mock mocks quiz assessment sats gcse homework hw assignment coursework essay project report
  presentation worksheet spellings due deadline trip club practice training rehearsal lesson lessons class match game
  tournament concert recital play assembly fair appointment dentist doctor swimming football soccer piano violin guitar
  ballet dance gymnastics karate scouts choir tutoring pe party sports parents
  examen control prueba deberes tarea trabajo proyecto excursión clase entrenamiento partido natación
  contrôle interro évaluation dictée devoir devoirs exposé sortie cours entraînement piscine
  arbeit klassenarbeit mathearbeit deutscharbeit englischarbeit mathetest vokabeltest englischtest klausur prüfung
  diktat referat hausaufgabe hausaufgaben ausflug schwimmen fußball`);

/** A title with one of these is a question, a denial or a feeling, and belongs to the tutor. */
export const saysMore = anyWordOf(`
  how what why when which who if but because so help no not t dont cant isnt didnt need understand stuck question
  questions answer answers scared worried nervous hard was had is are i it me you
  add move moved reschedule postpone cancel cancelled canceled remove delete
  cómo qué cuánto cuántos ayuda pero comment combien aide mais pas wie warum hilfe aber nicht kein keine keinen`);

/** A quick test that spares most homework the cost of reading dates. */
export const namesTheCalendar = anyWordOf(`
  add changed rescheduled postponed calendar calender diary planner remind reminder move reschedule postpone change cancel remove delete moved cancelled
  canceled coming happening got have on when
  calendario recuérdame tengo cambia mueve quita borra cuándo calendrier agenda rappelle ai déplace supprime annule quand
  kalender erinnere erinner habe steht verschiebe verschieb lösche lösch wann`);

export const asksToAdd = wordings(
  `${CAN_YOU} (add|put) [my|a|an|the] {title} [is] [for] ${WHEN} (to|on|in|into) ${CALENDAR}`,
  `${CAN_YOU} (add|put) [my|a|an|the] {title} (to|on|in|into) ${CALENDAR} [for] ${WHEN}`,
  `${CAN_YOU} (add|put) (to|on|in) ${CALENDAR}:? {title} [is] ${WHEN}`,
  `${CAN_YOU} (add|put) [my|a|an|the] {title} (to|on|in|into) ${CALENDAR}`,
  `(añade|apunta|pon) [mi|un|el] {title} ${WHEN} (al|en el|a mi|en mi) calendario`,
  `(ajoute|mets|note) [mon|ma|un|le] {title} ${WHEN} (au|dans le|dans mon|à mon) (calendrier|agenda)`,
  `(trag|trage|schreib) [meinen|meine|den|die] {title} ${WHEN} in (den|meinen) kalender [ein]`,
);

/** With no word of the calendar, "add" may be arithmetic. */
export const saysOnlyAdd = wordings(`${CAN_YOU} add [my|a|an|the] {title} [is|for] ${WHEN}`);
export const namesAnAmount = anyWordOf(`
  minutes hours days weeks months years number numbers total up together`);

export const asksForReminder = wordings(
  `${CAN_YOU} remind {who} (to|about|of|that) [my|the] {title} ${WHEN}`,
  `${CAN_YOU} remind {who} ${WHEN} (to|about|of|that) [my|the] {title}`,
  `${WHEN},? remind {who} (to|about|of|that) [my|the] {title}`,
  `${CAN_YOU} (set|add) a reminder (to|for|about) {title} ${WHEN}`,
  `recuérdame [que] {title} ${WHEN}`,
  `recuérdame ${WHEN} [que] {title}`,
  `rappelle(-| )moi [de] {title} ${WHEN}`,
  `rappelle(-| )moi ${WHEN} [de] {title}`,
  `(erinnere|erinner) mich ${WHEN},? [an|ans|daran,?] {title}`,
);

export const tellsOfOwn = wordings(
  `(my|our) {title} (is|are) due [in] [for] ${WHEN}`,
  `(my|our) {title} (is|are|will be|starts) ${WHEN}`,
  `${I_HAVE} {title} [coming up|for] ${WHEN}`,
  `${WHEN},? ${I_HAVE} {title}`,
  `(i need to|i have to|i must) hand in ${MY} {title} ${WHEN}`,
  `(tengo|tenemos) [un|una] {title} [para] ${WHEN}`,
  `${WHEN},? (tengo|tenemos) [un|una] {title}`,
  `(mi|mis) {title} (es|son) [para] ${WHEN}`,
  `(j'ai|on a|nous avons) [un|une|des] {title} [pour] ${WHEN}`,
  `${WHEN},? (j'ai|on a) [un|une] {title}`,
  `(mon|ma|mes) {title} (est|c'est|sont) [pour] ${WHEN}`,
  `(ich habe|ich hab|ich schreibe|wir haben|wir schreiben) ${WHEN} [einen|eine|ein] {title}`,
  `${WHEN} (habe ich|hab ich|schreibe ich|haben wir|schreiben wir) [einen|eine|ein] {title}`,
  `(mein|meine) {title} ist ${WHEN}`,
);

/** With no "my", as in "spelling test on Friday". A child's counts only when it names nobody. */
export const tellsOfAny = wordings(`[the] {title} [is|are] ${WHEN}`);
export const tellsOfChild = wordings(`{who} (has got|has) [a|an|his|her|their] {title} ${WHEN}`);

const MOVE = `${CAN_YOU} (move|change|reschedule|postpone) ${MY} {title}`;
const HAS_MOVED = `${MY} {title} [has been|has|was|got|is] (moved|changed|rescheduled|postponed)`;

/** For when the date is "from Tuesday to Thursday". */
export const asksToMoveFrom = wordings(`${MOVE} ${WHEN}`, `${HAS_MOVED} ${WHEN}`);

export const asksToMove = wordings(
  `${MOVE} (to|until|till|for) ${WHEN}`,
  `${HAS_MOVED} (to|until) ${WHEN}`,
  `${MY} {title} is now ${WHEN}`,
  `(cambia|mueve) [mi|el|la] {title} [al|para] ${WHEN}`,
  `déplace [mon|ma|le|la] {title} [au] ${WHEN}`,
  `(verschiebe|verschieb) [meinen|meine|den|die] {title} [auf] [den] ${WHEN}`,
);

export const asksToRemove = wordings(
  `${CAN_YOU} (remove|delete|take) ${MY} {title} [${WHEN}] (from|off|out of) ${CALENDAR}`,
  `${CAN_YOU} (remove|delete|cancel) ${MY} {title} [${WHEN}]`,
  `${MY} {title} [${WHEN}] (is|was|has been|got) (cancelled|canceled|called off) [${WHEN}]`,
  `(quita|borra) [mi|el|la] {title} [${WHEN}] [del calendario]`,
  `(supprime|annule) [mon|ma|le|la] {title} [${WHEN}] [du calendrier]`,
  `(lösche|lösch) [meinen|meine|den|die] {title} [${WHEN}] [aus dem kalender]`,
);

export const asksWhatIsOn = wordings(
  `${WHAT_IS} [homework is|homework] (due|coming up|happening) [for] [{span}]`,
  `${WHAT_IS} (on|in) ${CALENDAR} [for] [{span}]`,
  "(what's|what is) on [for] {span}",
  "what [homework|tests] (do i have|have i got|do we have|have we got) [due|on|coming up] [for] [{span}]",
  "what (does|has) {who} (have|got) [due|on|coming up] {span}",
  "[is] [there] anything (due|on|coming up) [for] [{span}]",
  "(do i have|have i got) (anything|any homework|homework|any tests|a test) [due|on|coming up] [for] [{span}]",
  `${CAN_YOU} (show|show me|see|check) ${CALENDAR} [for] [{span}]`,
  "qué (tengo|hay) [que entregar] [para] {span}",
  "(qu'est-ce que j'ai|j'ai quoi|qu'est-ce qu'il y a) [à rendre|à faire|de prévu] [pour] {span}",
  "was (steht|habe ich|hab ich|ist) {span} (an|auf|fällig)",
);

export const asksWhen = wordings(
  "(when is|when's|when are|what day is|what time is) [my|our|the] [next] {title} [due]",
  "cuándo (es|tengo) [mi|el|la] {title}",
  "(c'est quand|quand est) [mon|ma|le|la] {title}",
  "wann (ist|habe ich) [mein|meine|der|die] {title}",
);

export const meansThisWeek = wordings("(this|the) week", "esta semana", "cette semaine", "diese woche");
export const meansNextWeek = wordings(
  "next week",
  "la (semana que viene|próxima semana)",
  "la semaine prochaine",
  "nächste woche",
);
export const meansWeekend = wordings(
  "[at|on] (this|the) weekend",
  "este fin de semana",
  "ce week-end",
  "am wochenende",
);
export const meansAllToCome = wordings("(soon|next|this month)");
