import { button, type Card, inRows } from "../../domain/cards.ts";
import { type Child, childrenOf } from "../../domain/family.ts";
import { MIXED } from "../../domain/practice.ts";
import { say, worded } from "../../domain/words.ts";
import type { SetPractice } from "../../store/set-practice.ts";
import { topicCalled } from "../../subjects/topics.ts";
import { LIST_SKILLS } from "../../tutor/mastery/skills.ts";
import { topicsToOffer } from "../../tutor/quiz/maths.ts";
import { wishFor } from "../actions/action.ts";
import { decideProposal } from "../actions/decide.ts";
import { nameOf } from "../actions/lists.ts";
import { propose, submit } from "../actions/submit.ts";
import type { Context } from "../context.ts";
import type { Press, Request } from "../feature.ts";
import { standingsNow } from "../practice/sets.ts";
import { childOf } from "../settings/change.ts";
import { tidyTitle } from "../titles.ts";
import { describePractice, practiceName, stopPractice } from "./actions.ts";
import { askFromWords, askWhen, submitAll } from "./asks.ts";
import { practiceToCome } from "./done.ts";

// A parent's way to set practice by buttons: who, what, then when.

const MOST_SKILLS = 8;
const MOST_LISTED = 10;
const ROWS = { children: 3, stops: 2, skills: 4 };

async function allSet(tx: Context, { family }: Request): Promise<SetPractice[]> {
  const all: SetPractice[] = [];
  for (const child of childrenOf(family)) all.push(...(await practiceToCome(tx, family, child)));
  return all;
}

export async function overview(tx: Context, request: Request, lead: string | null): Promise<Card> {
  const { family, language } = request;
  const children = childrenOf(family);
  const [first] = children;
  if (!first) return { text: say(language, "practice-no-children") };
  const set = (await allSet(tx, request)).slice(0, MOST_LISTED);
  const lines = set.map(
    (one, place) => `${place + 1}. ${nameOf(family, one.childId)}: ${describePractice(one, language)}`,
  );
  const stops = set.map(({ id }, place) =>
    button(say(language, "practice-stop-button", { number: place + 1 }), "practicestop", id),
  );
  const starts = children.map(({ id, name }) =>
    button(say(language, "practice-for-button", { name }), "practicefor", id),
  );
  return {
    text: [lead, say(language, "practice-how", { name: first.name })].filter(Boolean).join(" "),
    panels: set.length > 0 ? [{ title: say(language, "practice-set-now"), text: lines.join("\n") }] : [],
    buttons: [...inRows(starts, ROWS.children), ...inRows(stops, ROWS.stops)],
    concerns: children.map(({ id }) => id),
  };
}

export function answerParent(request: Request): Promise<void> {
  const words = request.text.trim();
  const ask = words === "" ? null : askFromWords(request, words, true);
  const lead = words === "" ? null : say(request.language, "practice-unread");
  return request.commit((tx) => (ask ? submitAll(tx, request, ask) : overview(tx, request, lead)));
}

/** The child's own weakest come first. */
async function skillMenu(tx: Context, { language }: Request, child: Child): Promise<Card> {
  const tried = (await standingsNow(tx, child.id)).filter(
    ({ skill, level }) => level !== "firm" && topicCalled(skill.id),
  );
  const weakest = tried.slice(0, MOST_SKILLS / 2).map(({ skill }) => skill.id);
  const skills = [...new Set([MIXED, ...weakest, "spelling", ...topicsToOffer(child.age)])].slice(0, MOST_SKILLS);
  const buttons = skills.map((skill) =>
    button(tidyTitle(worded(language, practiceName({ skill, table: null }))), "practicefor", child.id, skill),
  );
  const text = say(language, "practice-ask-what", { name: child.name });
  return { text, buttons: inRows(buttons, ROWS.skills), concerns: [child.id] };
}

export const choosePress: Press = {
  verb: "practicefor",
  roles: ["parent"],
  run: (request, [childId, skill = ""]) =>
    request.commit((tx) => {
      const child = childOf(request.family, childId);
      const isSkill = skill === MIXED || LIST_SKILLS.includes(skill) || topicCalled(skill) !== null;
      return isSkill
        ? submit(tx, request, askWhen(request, child, { skill, table: null }))
        : skillMenu(tx, request, child);
    }),
};

export const stopPress: Press = {
  verb: "practicestop",
  roles: ["parent"],
  run: (request, [practiceId = ""]) =>
    request.commit(async (tx) => {
      const { family, person, language } = request;
      const practice = (await allSet(tx, request)).find(({ id }) => id === practiceId);
      if (!practice) return { text: say(language, "practice-gone") };
      // A press on a listed practice is its own confirmation.
      const wish = wishFor(stopPractice, practice.childId, { practiceId, task: practice.task });
      const { proposal } = await propose(tx, request, wish);
      await decideProposal(tx, family, person, proposal.id, "approved");
      return { text: say(language, "practice-stopped") };
    }),
};
