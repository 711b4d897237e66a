import { mentions } from "../../domain/mentions.ts";
import { heard } from "../../domain/words.ts";
import { oneHeard } from "../../subjects/maths/phrases.ts";
import { bareSentence, heardWordings, wordsOf } from "../actions/wording.ts";

export interface Offer {
  title: string;
  reward: string;
}

const MOST_TITLE_WORDS = 8;
const MOST_REWARD_WORDS = 6;

const MONEY = /\p{Sc}|^\d+ ?p$/u;
const LAST_FOR = new RegExp(`^(.+) (?:${heard("heard-chore-for").join("|")}) (.+)$`, "i");
const IN_EXCHANGE = / (?:in exchange|in return)$/i;

function isReward(words: string): boolean {
  return MONEY.test(words) || mentions(words, heard("heard-chore-reward"));
}

/** "wash the car for £3" has a reward; "cook for Grandma" and "read for 20 minutes" have none. */
export function splitReward(sentence: string): Offer {
  const [, title, reward] = LAST_FOR.exec(sentence) ?? [];
  if (!title || !reward || !isReward(reward)) return { title: sentence, reward: "" };
  return { title: title.replace(IN_EXCHANGE, ""), reward };
}

const offersForReward = heardWordings("heard-chore-offer-for-reward");
const offers = heardWordings("heard-chore-offer");

/** German puts the reward before the verb: "das Auto für 3 € waschen". */
const REWARD_MID_SENTENCE = new RegExp(
  String.raw`(?:^| )(${oneHeard("heard-chore-for-mid-sentence")} (?:\d[\d,]* ?(?:€|euro)|€ ?\d[\d,]*)) (.+)$`,
  "i",
);

function offerIn(sentence: string): Offer | null {
  const { title, reward } = offersForReward(sentence) ?? {};
  if (title && reward) return { title, reward };
  const task = offers(sentence)?.task;
  return task ? splitReward(task.replace(REWARD_MID_SENTENCE, " $2 $1").trim()) : null;
}

/** An offer of housework for a reward, in the child's own voice, and nothing that could be a word problem. */
export function readOffer(text: string): Offer | null {
  const sentence = bareSentence(text);
  const offer = sentence ? offerIn(sentence) : null;
  if (!offer || !isReward(offer.reward) || !mentions(offer.title, heard("heard-chore-housework"))) return null;
  const isShort = wordsOf(offer.title).length <= MOST_TITLE_WORDS && wordsOf(offer.reward).length <= MOST_REWARD_WORDS;
  const hasMore = /\d/.test(offer.title) || /[.?!,] /.test(offer.reward);
  return isShort && !hasMore && !mentions(`${offer.title} ${offer.reward}`, heard("heard-chore-sum")) ? offer : null;
}
