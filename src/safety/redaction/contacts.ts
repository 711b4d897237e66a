import { matchesIn } from "../../domain/matches.ts";
import { privateWords } from "../phrases/vocabulary.ts";
import { after, anyOf, before, type Found, fold, pattern, type Reading, type Span, spanOf } from "./text.ts";
import { isEverydayWord, isSentenceWord, isSmallWord } from "./words/everyday.ts";

const MAILBOX = String.raw`(?<![\p{L}\p{N}_.%+-])[\p{L}\p{N}_.%+-]{1,64}(?:'[\p{L}\p{N}_.]{1,40})?`;
const LABEL = String.raw`[\p{L}\p{N}-]{1,63}`;
const MAIL_SERVICE = anyOf("gmail, googlemail, hotmail, outlook, yahoo, icloud, aol, protonmail, gmx");
const ENDING = anyOf("com, org, net, edu, co, uk, sch, gov, io, es, fr, de, ca, au, ie, nz");
const AT = anyOf(privateWords("at"));
const SAID_DOT = String.raw`(?: ?[(\[]dot[)\]] ?| ${anyOf(privateWords("dot"))} )`;
const SAID_AT = String.raw`(?: ?[(\[]at[)\]] ?| ?@ ?| ${AT} )`;
const EMAIL = pattern("gu")`${MAILBOX}@(?:${LABEL}(?:\.${LABEL}){0,5}\.\p{L}{2,24}|${MAIL_SERVICE}\b)`;
const SPELT_OUT_EMAIL = pattern("gu")`
  ${MAILBOX}(?:(?:${SAID_DOT}| underscore )${LABEL}){0,3}${SAID_AT}
  (?:${LABEL}(?:(?:${SAID_DOT}| ?\. ?)${LABEL}){0,3}(?:${SAID_DOT}| ?\. ?)${ENDING}|${MAIL_SERVICE}(?: com)?)\b`;
const COULD_HOLD_EMAIL = pattern()`@|\b${AT}\b`;
const ABOUT_EMAIL = pattern()`\b${anyOf(privateWords("email"))}\b`;
const PLAINLY_EMAIL = pattern()`@|${SAID_DOT}|[(\[]at|${MAIL_SERVICE}`;

export function findEmails(reading: Reading): Found[] {
  if (!COULD_HOLD_EMAIL.test(reading.plain)) return [];
  // "Look at example.com" is a website.
  const speltOut = matchesIn(reading.plain, SPELT_OUT_EMAIL).filter(
    (match) =>
      !isEverydayWord(match[0].split(" ")[0] ?? "") &&
      (PLAINLY_EMAIL.test(match[0]) || ABOUT_EMAIL.test(before(reading, match.index))),
  );
  return [...matchesIn(reading.plain, EMAIL), ...speltOut].map((match) => ({ kind: "EMAIL", ...spanOf(match) }));
}

const PLATFORM = anyOf(privateWords("platforms"));
const USERNAME = anyOf(privateWords("username"));
const PASSWORD = anyOf(privateWords("password"));
const OWNER = anyOf(privateWords("whose login"));
const IS = `(?:(?:'|(?<=word|name|tag))s | ?[:=-] ?| ${anyOf(privateWords("a login is"))}:? )`;
const FOR_SOMETHING = `(?: ${anyOf(privateWords("a login for"))}(?: [a-z\\d']{1,15}){1,4}?)?`;
const ACCOUNT = anyOf("name, account, acc, id, channel");

/** Words that say outright that the next thing is a username or password. */
const NAMES_A_HANDLE = pattern()`\b(?:
  (?:${OWNER} (?:${PLATFORM}(?: ${ACCOUNT}| ${USERNAME})?|(?:[a-z]{2,12} )?${USERNAME})|username|gamertag)${FOR_SOMETHING}${IS}
  |${anyOf("add me, follow me, find me, dm me, friend me")} on ${PLATFORM}[,:]? (?:${anyOf("it's, i'm, at, as")} )?
  |on ${PLATFORM},? ${anyOf("i'm called, my name is, i go by")} |^username )["']?$`;
const NAMES_A_PASSWORD = pattern()`\b(?:
  (?:${OWNER}|the|and|la|le|das) (?:[a-z']{2,12} ){0,2}${PASSWORD}${FOR_SOMETHING}${IS}
  |password(?: ?[:=] ?| is )|pw ?: ?)["']?$`;
/** Words that make an odd-looking word nearby a username or password. */
const HINTS_AT_HANDLE = pattern()`\b(?:${PLATFORM}|${USERNAME}|${anyOf(privateWords("add me"))})\b
  (?:[ ,:=!.'-]{1,3}[a-z]{1,10}\b){0,5}[ ,:="'-]{1,4}$`;
const HINTS_AT_PASSWORD = pattern()`\b${PASSWORD}\b(?:[ ,:=!?.'-]{1,3}[a-z]{1,10}\b){0,6}[ ,:=?"'-]{1,4}$`;
const PIN_FOLLOWS = pattern()`\b${anyOf("password, passcode, pw, pin")} $`;
const HANDLE_AFTER = pattern()`^ (?:on ${PLATFORM}|(?:is|that'?s) my (?:${PLATFORM}|${USERNAME}))\b`;
const PASSWORD_AFTER = pattern()`^ (?:is|that'?s) (?:my|the) (?:[a-z]{2,12} )?${PASSWORD}\b`;
const TRIES_A_PASSWORD = pattern()`^ (?:(?:a|an) [a-z]{2,8}|(?:as|for) (?:my|a|the)) password\b`;
const ABOUT_LOGINS = pattern()`\b(?:${PLATFORM}|${USERNAME}|${PASSWORD}|${anyOf(privateWords("speaks of adding me"))})s?\b`;
const COUNTS_CHARACTERS = pattern()`^[ -]${anyOf("digit, character, letter, number, char")}s?\b`;

const MEASUREMENT = /^[\d.]{1,5}(?:[cmk]?m|k?g)$/;
const CHUNK = /[^\s,;"“”()=:]+/g;
const OUTER_PUNCTUATION = /^'*(.*?)[.!?']{0,6}$/;
const AT_HANDLE = /^@[a-z_][\w.]{2,31}$/;
const CODE_KEYWORD = pattern()`^@${anyOf(`
  staticmethod, classmethod, property, dataclass, abstractmethod, override, param, return, returns, media, import,
  keyframes, app.route, test, everyone, here`)}$`;
const DISCORD_TAG = /^[a-z_][\w.]{1,31}#\d{4}$/;
const UNLIKE_A_WORD = /\p{L}[_\d]|[_\d]\p{L}|\p{L}[.!#$%&*@]\p{L}|\p{Ll}\p{Lu}/u;
const MATHS_OR_MEASURE = /^\d+(?:st|nd|rd|th|[a-z]{1,3})$|[+/^]|^[\dx*.-]+$|^\p{L}{1,2}\d{1,2}\p{L}?$/u;

const WEB_ADDRESS = /^(?:\/\/|www\.)\S|^[\w.-]{1,80}\.[a-z]{2,6}\//;
const PROFILE = pattern()`(?:^|[/.])(?:${anyOf(`
  instagram.com, tiktok.com, snapchat.com, facebook.com, fb.com, twitter.com, x.com, twitch.tv, discord.gg, t.me, wa.me,
  linktr.ee, steamcommunity.com, linkedin.com, pinterest.com, threads.net, chat.whatsapp.com, zoom.us`)}/.
  |[a-z]{2,6}/(?:@|${anyOf("user, users, u, profile, channel, c, invite, member, members")}/))`;
const MY_SITE = pattern()`\b(?:${OWNER} ${anyOf("website, site, blog, page, profile, channel, homepage")}(?: is| at)?:?|website:)\s{1,3}$`;

function kindOfLogin(reading: Reading, span: Span, isAboutLogins: boolean): Found["kind"] | undefined {
  const value = reading.text.slice(span.start, span.end);
  const key = reading.plain.slice(span.start, span.end);
  if ((AT_HANDLE.test(key) && !CODE_KEYWORD.test(key)) || DISCORD_TAG.test(key)) return "HANDLE";
  if (!isAboutLogins || key.length < 3 || isSentenceWord(key.replace("'", ""))) return undefined;

  const earlier = before(reading, span.start);
  const later = after(reading, span.end);
  if (COUNTS_CHARACTERS.test(later) || MEASUREMENT.test(key)) return undefined;
  if (isEverydayWord(key) && /^ \w/.test(later) && !/^ (?:and|but|can|so)\b/.test(later)) return undefined;
  if (
    NAMES_A_PASSWORD.test(earlier) ||
    (TRIES_A_PASSWORD.test(later) && UNLIKE_A_WORD.test(value)) ||
    PASSWORD_AFTER.test(later)
  )
    return "PASSWORD";
  if (/^\d{4,8}$/.test(key) && PIN_FOLLOWS.test(earlier)) return "PASSWORD";
  if (NAMES_A_HANDLE.test(earlier)) return "HANDLE";
  if (key.length < 5 || !UNLIKE_A_WORD.test(value) || MATHS_OR_MEASURE.test(key)) return undefined;
  if (HINTS_AT_PASSWORD.test(earlier)) return "PASSWORD";
  return HINTS_AT_HANDLE.test(earlier) || HANDLE_AFTER.test(later) ? "HANDLE" : undefined;
}

/** A link to a person rather than to something to read. */
function profileLink(reading: Reading, chunk: Span): Found | undefined {
  const address = reading.plain.slice(chunk.start, chunk.end);
  const start = chunk.start - (/https?:$/.exec(before(reading, chunk.start))?.[0].length ?? 0);
  return PROFILE.test(address) || MY_SITE.test(before(reading, start))
    ? { kind: "LINK", start, end: chunk.end }
    : undefined;
}

/** Handles, profile links and passwords. `known` holds those already met, by their folded value. */
export function findLogins(reading: Reading, known: ReadonlyMap<string, Found["kind"]>): Found[] {
  const isAboutLogins = ABOUT_LOGINS.test(reading.plain);
  return matchesIn(reading.plain, CHUNK).flatMap((match): Found[] => {
    const key = OUTER_PUNCTUATION.exec(match[0])?.[1] ?? "";
    const start = match.index + match[0].indexOf(key);
    const span = { start, end: start + key.length };
    if (isSmallWord(key) || key === "http" || key === "https") return [];
    if (WEB_ADDRESS.test(key)) return [profileLink(reading, span) ?? []].flat();
    const kind = known.get(fold(key)) ?? kindOfLogin(reading, span, isAboutLogins);
    if (!kind) return [];
    // Passwords often end in an exclamation mark.
    return [{ kind, start, end: kind === "PASSWORD" && reading.plain[span.end] === "!" ? span.end + 1 : span.end }];
  });
}
