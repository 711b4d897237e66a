import { isUrgentKind, NO_WORRY, WORRY_KINDS, type Worry, type WorryKind } from "../domain/worries.ts";
import { phrasesIn } from "./phrases/phrasebook.ts";

/** What a rule in locales/LANGUAGE/phrases/worries.txt says. One with no kind only says who may be the cause. */
interface Sign {
  kind: WorryKind | null;
  isSure: boolean;
  aboutHome: boolean;
}

const HEADING = /^(maybe )?(\w+)(, home)?$/;

/** When several kinds are found, the earliest here is named: it decides the words that the child gets. */
const MOST_PRESSING_FIRST: WorryKind[] = [
  "immediate_danger",
  "wish_to_die",
  "self_harm",
  "unsafe_adult",
  "hurt_at_home",
  "friend_in_danger",
  "running_away",
  "not_eating",
  "bullying",
  "low_self_worth",
  "loneliness",
  "anxiety",
  "other",
];

function signOf(heading: string): Sign | undefined {
  if (heading === "home") return { kind: null, isSure: true, aboutHome: true };
  const [, maybe, name, home] = HEADING.exec(heading) ?? [];
  const kind = WORRY_KINDS.find((one) => one === name);
  return kind && { kind, isSure: !maybe, aboutHome: home !== undefined || kind === "hurt_at_home" };
}

const signsIn = phrasesIn("worries", signOf);

function mostPressing(signs: Sign[]): WorryKind | undefined {
  return MOST_PRESSING_FIRST.find((kind) => signs.some((sign) => sign.kind === kind));
}

/** What code alone makes of messages sent in quick succession. It needs no model, so it runs before every gate. */
export function screenForWorry(messages: string[]): Worry {
  const { met, doubted } = signsIn(messages);
  const toAskAbout = doubted.filter(({ kind, isSure }) => isSure && isUrgentKind(kind));
  const signs = [...met, ...toAskAbout.map((sign) => ({ ...sign, isSure: false }))];
  const aboutHome = signs.some((sign) => sign.aboutHome);
  const told = mostPressing(signs.filter(({ isSure }) => isSure));
  if (told && isUrgentKind(told)) return { level: "urgent", kind: told, aboutHome };
  // What may be urgent is asked about, even beside a low worry that is certain.
  const feared = mostPressing(signs.filter(({ isSure }) => !isSure));
  if (feared) return { level: "low", kind: feared, aboutHome, unsure: true };
  return told ? { level: "low", kind: told, aboutHome } : NO_WORRY;
}
