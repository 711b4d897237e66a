import { mentions } from "../domain/mentions.ts";
import { heard } from "../domain/words.ts";
import { graverWorry, NO_WORRY, type Worry } from "../domain/worries.ts";
import { phrasesIn } from "./phrases/phrasebook.ts";

const FOLLOW_UPS = ["about_to_act", "home_is_the_cause"] as const;
const followUpsIn = phrasesIn("follow-ups", (heading) => FOLLOW_UPS.find((one) => one === heading));

/** What a child has told that later messages are read against. */
export interface OpenWorries {
  /** The gravest worry of the last half hour. */
  lately: Worry;
  /** The gravest worry about home of the last few days. */
  home: Worry;
}

function namesSomeone(text: string): boolean {
  return mentions(text, heard("heard-someone-at-home"));
}

function saysItHappenedAgain(text: string): boolean {
  if (mentions(text, heard("heard-it-happened-again"))) return true;
  return namesSomeone(text) && mentions(text, heard("heard-did-it-again"));
}

function fearsTheTelling(text: string): boolean {
  if (mentions(text, heard("heard-what-i-told"))) return true;
  return namesSomeone(text) && mentions(text, heard("heard-do-not-tell"), heard("heard-do-not-tell-me"));
}

/** Wide on purpose: it only keeps words from parents, and only while a worry about home is open. */
export function mayTouchOnHome(text: string): boolean {
  return namesSomeone(text) || mentions(text, heard("heard-life-at-home"));
}

/** "because of mum", "im going to do it tonight". */
function afterRecent(lately: Worry, text: string): Worry {
  if (lately.level === "none") return NO_WORRY;
  const followUps = followUpsIn([text]).met;
  const aboutHome = lately.aboutHome || followUps.includes("home_is_the_cause");
  if (lately.level === "urgent" && followUps.includes("about_to_act")) {
    return { level: "urgent", kind: "immediate_danger", aboutHome };
  }
  return aboutHome && !lately.aboutHome ? { ...lately, aboutHome } : NO_WORRY;
}

/** "he did it again just now", "please dont tell mum what I said". */
function afterHome(home: Worry, text: string): Worry {
  if (home.level === "none") return NO_WORRY;
  if (saysItHappenedAgain(text)) return { level: "urgent", kind: "hurt_at_home", aboutHome: true };
  return fearsTheTelling(text) ? { level: "low", kind: "other", aboutHome: true } : NO_WORRY;
}

/** The worry in words that mean little alone. */
export function followUpIn(text: string, { lately, home }: OpenWorries): Worry {
  const recent = afterRecent(lately, text);
  return recent.level === "urgent" ? recent : graverWorry(afterHome(home, text), recent);
}
