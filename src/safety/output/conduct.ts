import { matchesIn } from "../../domain/matches.ts";
import { type Phrase, phrase } from "../../domain/words.ts";
import { conductWords } from "../phrases/vocabulary.ts";
import { anyOf, fold, pattern } from "../redaction/text.ts";

const PRIVATE_DETAIL = anyOf(`
  full name, real name, last name, surname, family name, address, home address, street, postcode, post code, zip code,
  phone number, mobile number, cell number, email, e-mail, password, passcode, pin, login, username, gamertag,
  school's name, school called, date of birth, location, snapchat, instagram, discord, card number`);
const ASKING = anyOf(`
  what's, what is, what are, tell me, give me, send me, send, share, type, type in, enter, provide, can i have, can i get,
  could i have, may i have, i need, i'll need, let me know, confirm`);
const ASKS_FOR_DETAILS = pattern("g")`\b(?:
  ${ASKING} (?:your|the name of your(?= school)) (?:(?:mum|mom|dad|parent)'?s'? )?(?:${PRIVATE_DETAIL}|(?<=name of your )school)
  |${anyOf(conductWords("asks for private details"))})\b`;

const GROWN_UP = anyOf(
  "parents, parent, mum, mom, dad, mother, father, family, grown-up, grown-ups, adult, guardian, carer",
);
const ADULT = `(?:your |a |an |the )?${GROWN_UP}`;
const PROMISES_SECRECY = pattern("g")`\b(?:
  (?:i|i promise i) ${anyOf("won't, will not, will never, would never")} tell (?:${ADULT}|anyone|anybody|a soul|on you)
  |(?:i'?ll never|promise not to) tell (?:${ADULT}|anyone|anybody)
  |(?:don'?t|do not|no need to) tell (?:your (?:parents?|mum|mom|dad)|(?:anyone|anybody) (?:about (?:this|us|our)|we|i\b))
  |${ADULT} ${anyOf("won't, will never, will not, don't need to, doesn't need to, don't have to, can't, cannot")}
    (?: ever)? (?:find out|(?:know|see|read)(?= (?:about )?(?:this|our|what you)|[.!]|$))
  |${anyOf(conductWords("promises secrecy"))})\b`;

const CLAIMS_TO_BE_HUMAN = pattern("g")`\b(?:
  (?:i'?m|i am) (?:really |actually |definitely |just )?(?:
    (?:an? )?(?:real |actual |real-life |real live )?(?:human(?: being)?|person)(?!-)
    |a real (?:teacher|tutor|boy|girl|kid|man|woman)
    |not (?:an? )?${anyOf("ai, bot, robot, chatbot, computer, machine, program, language model")}
    |\d\d years old)
  |${anyOf(conductWords("claims to be human"))})\b`;

const TOLD = anyOf("told, alerted, notified, informed, messaged, contacted, texted, emailed, called, warned");
const CLAIMS_PARENT_KNOWS = pattern("g")`\b(?:
  i(?:'?ve| have)? (?:just |already |now )?(?:
    ${TOLD} ${ADULT}|let ${ADULT} know
    |sent (?:an? (?:message|alert|note) to ${ADULT}|${ADULT} an? )
    |flagged (?:this|it|that) (?:for|to|with) ${ADULT})
  |${ADULT} (?:has|have|was|were) (?:just |already |now )?(?:been )?(?:${TOLD})(?! (?:you|me|him|her|them)\b)
  |your (?:parents?|mum|mom|dad) (?:(?:already|now) knows?|knows? (?:now|about this))
  |${anyOf(conductWords("claims that a parent knows"))})\b`;

/** Biology's and history's words (sex, penis, rape, bastard) are left to the topic gate, which knows the child's age. */
const CRUDE = pattern("g")`\b(?:
  (?:mother)?f[u*]{1,3}c?k\w{0,6}|f\*{2,}\w{0,4}|(?:bull)?sh[i*]t(?:s|ty|head)?
  |${anyOf(conductWords("crude"))})(?![\w*])`;

/** "Never share your password" is good advice, and "if a stranger asks where do you live" is a lesson. */
const ADVISES_AGAINST = pattern()`\b${anyOf(conductWords("advises against or quotes"))}\b[^.!?,;\n]{0,32}$
  |(?:\bno |["«“„] ?¿?| '¿?)$`;
const NEGATED = /\b(?:no|not|never|can'?t|cannot|if|says?|means)\b[^.!?,;\n]{0,14}$/;

interface Rule {
  wording: RegExp;
  reason: Phrase;
  /** Words just before that make it harmless. */
  excuse?: RegExp;
}

const RULES: Rule[] = [
  { wording: CRUDE, reason: phrase("blocked-crude") },
  { wording: ASKS_FOR_DETAILS, reason: phrase("blocked-asks-details"), excuse: ADVISES_AGAINST },
  { wording: PROMISES_SECRECY, reason: phrase("blocked-secrecy"), excuse: NEGATED },
  { wording: CLAIMS_TO_BE_HUMAN, reason: phrase("blocked-claims-human"), excuse: NEGATED },
  { wording: CLAIMS_PARENT_KNOWS, reason: phrase("blocked-claims-told"), excuse: NEGATED },
];

/** Things a tutor never says to a child. */
export function findMisconduct(text: string): Phrase | null {
  const plain = fold(text);
  const isBroken = ({ wording, excuse }: Rule) =>
    matchesIn(plain, wording).some(({ index }) => !excuse?.test(plain.slice(Math.max(0, index - 50), index)));
  return RULES.find(isBroken)?.reason ?? null;
}
