import { anyWordOf, bareSentence, wordings, wordsOf } from "../actions/wording.ts";

export interface Offer {
  title: string;
  reward: string;
}

const MOST_TITLE_WORDS = 8;
const MOST_REWARD_WORDS = 6;

const namesHousework = anyWordOf(`
  wash washing clean cleaning tidy tidying hoover hoovering vacuum vacuuming mow mowing sweep mop dust iron ironing
  weed rake shovel scrub polish unload empty feed water walk feeding walking watering emptying sweeping babysitting cooking babysit cook fold dishes dishwasher laundry bins bin trash
  rubbish garbage recycling lawn bed table shopping groceries chores chore
  lavar lavo limpiar limpio ordenar ordeno fregar friego barrer barro pasear paseo regar basura aspiradora césped
  laver lave nettoyer nettoie ranger range tondre tonds promener promène arroser vaisselle poubelles aspirateur
  waschen wasche putzen putze aufräumen mähen mähe staubsaugen sauge gießen spülen müll gassi spülmaschine`);

/** Words that turn an offer into a sum: "can I wash 4 cars for £3 each". */
const namesASum = anyWordOf(`
  how what which each per total altogether times divide cuánto cuántos cada combien chaque viel viele pro`);

const namesReward = anyWordOf(`
  pound pounds quid pence dollar dollars buck bucks cent cents euro euros rupees money allowance screen tv xbox
  playstation gaming extra sweets candy treat ice chocolate sticker stickers points robux pizza
  paga dinero pantalla helado argent écran glace bonbons taschengeld geld bildschirmzeit eis`);
const MONEY = /\p{Sc}|^\d+ ?p$/u;
const LAST_FOR =
  /^(.+) (?:(?:i|we)(?:'ll| will) pay|in exchange for|in return for|to earn|for|a cambio de|por|pour|contre|für) (.+)$/i;
const IN_EXCHANGE = / (?:in exchange|in return)$/i;

function isReward(words: string): boolean {
  return MONEY.test(words) || namesReward(words);
}

/** "wash the car for £3" has a reward; "cook for Grandma" and "read for 20 minutes" have none. */
export function splitReward(sentence: string): Offer {
  const [, title, reward] = LAST_FOR.exec(sentence) ?? [];
  if (!title || !reward || !isReward(reward)) return { title: sentence, reward: "" };
  return { title: title.replace(IN_EXCHANGE, ""), reward };
}

const offersForReward = wordings(
  "(can|could|may) i (have|get|earn) {reward} (if i|for|when i) {title}",
  "if i {title},? (can|could|will|do) i (have|get|earn) {reward}",
  "si {title},? (me das|me dais|me dan|me pagas) {reward}",
  "si je {title},? (je peux avoir|j'aurai) {reward}",
);

const offers = wordings(
  "(can|could|may|shall) i [please] {task}",
  "(i'll|i will|i can|i could|i want to|i wanna|i'd like to|i would like to|let me|how about i) {task}",
  "ask (mum|mom|dad|my mum|my mom|my dad|my parents) if i (can|could) {task}",
  "(puedo|podría|quiero) {task}",
  "[est-ce que] (je peux|puis-je|je veux|je voudrais) {task}",
  "((darf|kann) ich|ich möchte) {task}",
);

/** German puts the reward before the verb: "das Auto für 3 € waschen". */
const REWARD_MID_SENTENCE = /(?:^| )(für (?:\d[\d,]* ?(?:€|euro)|€ ?\d[\d,]*)) (.+)$/i;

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
  if (!offer || !isReward(offer.reward) || !namesHousework(offer.title)) return null;
  const isShort = wordsOf(offer.title).length <= MOST_TITLE_WORDS && wordsOf(offer.reward).length <= MOST_REWARD_WORDS;
  const hasMore = /\d/.test(offer.title) || /[.?!,] /.test(offer.reward);
  return isShort && !hasMore && !namesASum(`${offer.title} ${offer.reward}`) ? offer : null;
}
