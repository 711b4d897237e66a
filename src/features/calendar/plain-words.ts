import { childrenOf, sameName } from "../../domain/family.ts";
import { phrase } from "../../domain/words.ts";
import type { Ask } from "../actions/action.ts";
import { answerByCode, claimAsk } from "../actions/submit.ts";
import { anyWordOf, bareSentence, childrenNamedIn, type Slots, withoutChild, wordsOf } from "../actions/wording.ts";
import type { Claim } from "../feature.ts";
import { agendaCard, agendaFor, byNextDate, childMeant } from "./agenda.ts";
import { askToAdd, askToMove, askToRemove, eventsCalled } from "./asks.ts";
import { MARK } from "./date-words.ts";
import { todayFor } from "./days.ts";
import { readSpan } from "./spans.ts";
import { asStretch, findWhen, type Speaker, type When } from "./when.ts";
import * as Say from "./wordings.ts";

const MOST_TITLE_WORDS = 7;
const MOST_UNOWNED_WORDS = 4;
const NOT_A_TITLE = new RegExp(`[${MARK}?=+×÷*^%]|[.!,;] |\\d ?[/x] ?\\d`);
const FROM_CALENDAR = { skill: "calendar", summary: phrase("calendar-decided-answer") };
const namesSomeoneElse = anyWordOf("s has have he she they his her their");
const saysDue = anyWordOf("due");

function isTitle(words: string | undefined): words is string {
  return words !== undefined && !NOT_A_TITLE.test(words) && wordsOf(words).length <= MOST_TITLE_WORDS;
}

async function claimQuestion(speaker: Speaker, sentence: string): Promise<Claim | null> {
  const whatIsOn = Say.asksWhatIsOn(sentence);
  if (whatIsOn && (!whatIsOn.who || (speaker.person.role !== "child" && namesChild(speaker, whatIsOn.who)))) {
    const span = await readSpan(speaker, whatIsOn.span ?? "");
    if (span === null) return null;
    return {
      respond: (request) =>
        answerByCode(request, FROM_CALENDAR, (ctx) =>
          agendaFor({ ...request, ctx }, { span, child: childMeant(request) }),
        ),
    };
  }
  const title = Say.asksWhen(sentence)?.title;
  const events = isTitle(title) ? await eventsCalled(speaker, title) : [];
  if (events.length === 0) return null;
  const card = agendaCard(speaker, byNextDate(events, todayFor(speaker.family, speaker.ctx.clock.now())));
  return { respond: (request) => answerByCode(request, FROM_CALENDAR, async () => card) };
}

function namesChild({ family }: Speaker, name: string): boolean {
  return childrenOf(family).some((child) => sameName(child.name, name));
}

/** A statement is about the calendar only when it is the speaker's own news: never a person in a word problem. */
function newsIn(speaker: Speaker, rest: string): Slots | null {
  if (speaker.person.role !== "child") {
    const ofChild = Say.tellsOfChild(rest);
    if (ofChild?.who && namesChild(speaker, ofChild.who)) return ofChild;
    const ofAny = Say.tellsOfAny(rest);
    return ofAny?.title && namesChild(speaker, ofAny.title.split("'")[0] ?? "") ? ofAny : null;
  }
  const own = Say.tellsOfOwn(rest);
  const news = own ?? Say.tellsOfAny(rest);
  const title = news?.title?.replace(/ (?:is|are) due$/i, " due") ?? "";
  const isSomeoneElses = namesSomeoneElse(title) || (!own && wordsOf(title).length > MOST_UNOWNED_WORDS);
  return news && !isSomeoneElses ? { title: saysDue(rest) && !saysDue(title) ? `${title} due` : title } : null;
}

async function askFromNews(speaker: Speaker, rest: string, when: When): Promise<Ask | null> {
  const { title, who } = newsIn(speaker, rest) ?? {};
  if (!isTitle(title) || !Say.namesAnOccasion(title) || Say.saysMore(title.replace(/'s\b/, ""))) return null;
  // "I have maths homework today" opens a conversation; it is nothing to plan for.
  const today = todayFor(speaker.family, speaker.ctx.clock.now());
  const isAhead = when.weekly || [...when.days, ...(when.to?.days ?? [])].some((day) => day > today);
  return isAhead && when.fault !== "vague" ? askToAdd({ ...speaker, who }, title, when) : null;
}

function mayRemind(speaker: Speaker, who = "me"): boolean {
  return speaker.person.role === "child" ? who.toLowerCase() === "me" : childrenNamedIn(speaker.family, who).length > 0;
}

/** "Add spelling test on Friday" names an event, and "add 3 days to Friday" is a sum. */
function isEventName(title: string): boolean {
  if (Say.saysMore(title) || /(?:^| )(?:to|and)$/i.test(title)) return false;
  return Say.namesAnOccasion(title) || !(/\d/.test(title) || Say.namesAnAmount(title));
}

async function askIn(speaker: Speaker, sentence: string): Promise<Ask | null> {
  const { rest, when } = await findWhen(speaker, sentence);
  const added = Say.asksToAdd(rest)?.title;
  if (isTitle(added)) return askToAdd(speaker, added, when);
  const { title: reminder, who } = Say.asksForReminder(rest) ?? {};
  if (isTitle(reminder) && mayRemind(speaker, who)) return askToAdd({ ...speaker, who }, reminder, when, true);
  const named = Say.saysOnlyAdd(rest)?.title;
  if (isTitle(named) && isEventName(named) && asStretch(when).days.length > 0) return askToAdd(speaker, named, when);
  // "Remove the brackets" is algebra: these count only when they name something that is on the calendar.
  const moved = (Say.asksToMove(rest) ?? (when.to || when.isOnlyEnd ? Say.asksToMoveFrom(rest) : null))?.title;
  if (isTitle(moved)) return (await eventsCalled(speaker, moved)).length > 0 ? askToMove(speaker, moved, when) : null;
  const removed = Say.asksToRemove(rest)?.title;
  if (!isTitle(removed)) return askFromNews(speaker, rest, when);
  const isThere = /\p{L}{3}/u.test(removed) && (await eventsCalled(speaker, removed)).length > 0;
  return isThere ? askToRemove(speaker, removed, when) : null;
}

/** A parent may say whose it is before or after the whole request: "add maths test on Friday for Mia". */
async function askForChild(speaker: Speaker, sentence: string): Promise<Ask | null> {
  const [child, ...others] = speaker.person.role === "child" ? [] : childrenNamedIn(speaker.family, sentence);
  if (!child || others.length > 0) return null;
  const rest = withoutChild(sentence, child);
  return rest === sentence ? null : askIn({ ...speaker, who: child.name }, rest);
}

/** Takes a message only when the whole of it is one of the ways of talking about the calendar. */
export async function claimCalendarTalk(speaker: Speaker): Promise<Claim | null> {
  const sentence = bareSentence(speaker.text);
  if (!sentence || !(Say.namesTheCalendar(sentence) || Say.namesAnOccasion(sentence))) return null;
  const answer = await claimQuestion(speaker, sentence);
  if (answer) return answer;
  const ask = (await askIn(speaker, sentence)) ?? (await askForChild(speaker, sentence));
  return ask && claimAsk("calendar", ask);
}
