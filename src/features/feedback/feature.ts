import { DateTime } from "luxon";
import type { Child, Family } from "../../domain/family.ts";
import type { Translated } from "../../domain/language.ts";
import { FEEDBACK_CHIPS } from "../../domain/turns.ts";
import { findOwnTurn, type Opinion, type RatedTurn, saveOpinion } from "../../store/feedback.ts";
import type { Context } from "../context.ts";
import type { Feature, Press, Request } from "../feature.ts";
import { retell } from "../tell.ts";
import { leaveTodo } from "../todos/todos.ts";
import { turnTopic } from "./buttons.ts";
import { withChoice } from "./choice.ts";
import { askForNote, cancelNote, takeNote } from "./notes.ts";

const FELT_WEIRD: Translated = {
  en: "I'm sorry that felt weird, and I'm glad you said so. You did nothing wrong. You can always show a grown-up you trust.",
  es: "Siento que te pareciera raro, y me alegra que lo digas. No has hecho nada mal. Siempre puedes enseñárselo a un adulto de confianza.",
  fr: "Désolé que ce soit bizarre, et merci de l'avoir dit. Tu n'as rien fait de mal. Tu peux toujours le montrer à un adulte de confiance.",
  de: "Es tut mir leid, dass das komisch war. Gut, dass du es sagst. Du hast nichts falsch gemacht. Du kannst es jederzeit einem Erwachsenen zeigen, dem du vertraust.",
};

async function tellOfWeirdReply(tx: Context, family: Family, child: Child, turn: RatedTurn): Promise<void> {
  const sentAt = DateTime.fromJSDate(turn.createdAt, { zone: family.settings.timeZone }).setLocale("en-GB");
  const who = turn.tryOut ? `Someone trying ${child.name}'s chat` : child.name;
  const text = `${who} said that my reply on ${sentAt.toFormat("d MMMM 'at' HH:mm")} felt weird. You can read it from /dashboard.`;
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
    return { text: FELT_WEIRD[language] };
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
