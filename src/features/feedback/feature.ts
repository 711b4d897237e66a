import { spellDate } from "../../domain/dates.ts";
import type { Child, Family } from "../../domain/family.ts";
import { FEEDBACK_CHIPS } from "../../domain/turns.ts";
import { phrase, say } from "../../domain/words.ts";
import { findOwnTurn, type Opinion, type RatedTurn, saveOpinion } from "../../store/feedback.ts";
import { familyTime } from "../calendar/days.ts";
import type { Context } from "../context.ts";
import type { Feature, Press, Request } from "../feature.ts";
import { retell } from "../tell.ts";
import { leaveTodo } from "../todos/todos.ts";
import { turnTopic } from "./buttons.ts";
import { withChoice } from "./choice.ts";
import { askForNote, cancelNote, takeNote } from "./notes.ts";

async function tellOfWeirdReply(tx: Context, family: Family, child: Child, turn: RatedTurn): Promise<void> {
  const sentAt = familyTime(family, turn.createdAt);
  const text = phrase("feedback-weird-todo", {
    who: turn.tryOut ? phrase("feedback-tryer", { name: child.name }) : child.name,
    day: spellDate(family.settings.language, sentAt, "day-month"),
    time: sentAt.toFormat("HH:mm"),
  });
  await leaveTodo(tx, { child, text, key: `felt weird:${turn.id}` });
}

/** A press on someone else's reply, or one that changes nothing, is passed over in silence. */
function rate(request: Request, turnId: string, opinionOf: (turn: RatedTurn) => Opinion): Promise<void> {
  const { person, family, language } = request;
  return request.commit(async (tx) => {
    const turn = await findOwnTurn(tx.db, person.id, turnId);
    if (!turn) return undefined;
    const opinion = opinionOf(turn);
    if (opinion.liked === turn.liked && opinion.chip === turn.chip) return undefined;

    await saveOpinion(tx.db, turnId, opinion, tx.clock.now());
    const choice = { ...opinion, turnId, role: person.role, language };
    await retell(tx, family, turnTopic(turnId), (_reader, card) => card && withChoice(card, choice));
    if (opinion.chip !== "felt_weird" || person.role !== "child") return undefined;
    if (!turn.withheld) await tellOfWeirdReply(tx, family, person, turn);
    return { text: say(language, "feedback-sorry") };
  });
}

const like: Press = {
  verb: "like",
  roles: ["child", "parent"],
  run: (request, [turnId = ""]) => rate(request, turnId, () => ({ liked: true, chip: null })),
};

const dislike: Press = {
  verb: "dislike",
  roles: ["child", "parent"],
  run: (request, [turnId = ""]) => rate(request, turnId, ({ chip }) => ({ liked: false, chip })),
};

const pickChip: Press = {
  verb: "chip",
  roles: ["child"],
  run(request, [turnId = "", name]) {
    const picked = FEEDBACK_CHIPS.find((chip) => chip === name);
    return rate(request, turnId, ({ chip }) => ({ liked: false, chip: picked ?? chip }));
  },
};

export const feedback: Feature = { presses: [like, dislike, pickChip, askForNote, cancelNote], activities: [takeNote] };
