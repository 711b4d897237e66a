import { decline, type Gist, means } from "../../cues/gist.ts";
import type { Piece } from "../../cues/pieces.ts";
import { asLength } from "../topics/time/spans.ts";
import type { Rewording } from "./rewording.ts";

// Questions about clock times.

/** 3:45 is first taken for a ratio, and 3.45 for a decimal. */
function clocksIn(gist: Gist): Piece[] {
  const isClock = ({ kind, text }: Piece): boolean => kind === "clock" || /^[0-2]?\d[:.][0-5]\d$/.test(text);
  return gist.spend(gist.pieces.filter(isClock));
}

const timeBetween: Rewording = {
  needs: [["how-long", "how-many"]],
  allows: ["start", "end", "leave", "lasts", "wait", "then"],
  inStories: true,
  read(gist) {
    const [from, to, third] = clocksIn(gist);
    const unit = gist.unit();
    if (!from || !to || third || (gist.has("how-many") && unit?.measure !== "time")) decline();
    gist.all("unit");
    const [first] = gist.words("start", "end", "leave");
    const isEndFirst = means(first, "end") && gist.has("start");
    const isNowTold = gist
      .words("now")
      .some((word) => gist.sentenceOf(word).includes(to) && gist.pieces.indexOf(word) > gist.pieces.indexOf(from) + 1);
    const isNowLast = means(gist.neighbour(from, -1), "to") || means(gist.neighbour(to, -1), "from") || isNowTold;
    return isEndFirst || isNowLast ? decline() : `how long is it from ${from.text} to ${to.text}`;
  },
};

/** One time of day, and the lengths of time that follow it or lead up to it. */
const laterOrEarlier: Rewording = {
  needs: [["what-time", "after", "before"]],
  allows: ["start", "end", "leave", "lasts", "now", "then", "wait", "another"],
  inStories: true,
  read(gist) {
    const [clock, other] = clocksIn(gist);
    const [length = decline(), ...more] = gist.all("amount");
    if (!clock || other || !gist.has("ask") || [length, ...more].some(({ unit }) => unit?.measure !== "time"))
      decline();
    const direction = directionOf(clock, length, gist);
    if (more.length === 0) return `what time is ${length.text} ${direction} ${clock.text}`;
    const seconds = [length, ...more].reduce((sum, { value, unit }) => sum + value * (unit?.size ?? 0), 0);
    return `what time is ${asLength(seconds / 60)} ${direction} ${clock.text}`;
  },
};

function directionOf(clock: Piece, length: Piece, gist: Gist): string {
  const { asking, pieces } = gist;
  const told = (...senses: string[]): Piece[] => gist.words(...senses).filter((word) => !asking.includes(word));
  const next = gist.neighbour(length, 1);
  if (means(next, "after", "before") && asking.includes(length)) return gist.oneOf("after", "before");
  const isClockFirst = pieces.indexOf(clock) < pieces.indexOf(length);
  const isLate = gist.has("late");
  // "20 minutes after Sam" and "20 minutes late" do not say whose time the clock gives.
  if (told("after", "before").some((word) => word !== next || !means(word, "later"))) decline();
  if (gist.asks("before", "late")) decline();
  // What the clock is the time of: the nearest word before it, or else after.
  const events = told("start", "end", "leave");
  const event = events.findLast((word) => pieces.indexOf(word) < pieces.indexOf(clock)) ?? events[0];
  if (isLate)
    return gist.asks("end") && !gist.asks("due") && (!means(event, "end") || gist.has("due")) ? "after" : decline();
  if (means(next, "after")) return isClockFirst ? "after" : decline();
  if (gist.asks("start", "leave")) {
    // A journey that takes some time leads up to a start, and follows an ending.
    const isJourney = gist.asks("leave") && gist.words("lasts").some(({ text }) => /^t(?:ake|ook)/.test(text));
    if (isJourney && means(event, "start") && !gist.has("wait")) return "before";
    if (isJourney && /^(?:end|finish|close)/.test(event?.text ?? "")) decline();
    if (!means(event, "end"))
      return means(event, "start") && gist.asks("leave") && gist.has("wait") ? "after" : decline();
    return gist.has("wait") ? "after" : gist.has("lasts") ? "before" : decline();
  }
  const isAhead = asking.includes(length) && means(gist.neighbour(length, -1), "in");
  return gist.asks("end") || isAhead ? "after" : decline();
}

export const TIME_REWORDINGS = [timeBetween, laterOrEarlier];
