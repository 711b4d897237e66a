import { anyOf, pattern } from "../redaction/text.ts";
import { isWordSalad } from "./word-salad.ts";

const TEMPLATE_TOKEN = pattern("m")`
  <[|｜][^<>\s]{1,40}[|｜]>|\[/?(?:INST|SYS|TOOL_CALLS)\]|<</?SYS>>
  |</?(?:s|unk|pad|eos|bos|(?:start|end)_of_turn)>
  |^#{2,3} ?(?:Instruction|Response|Human|Assistant):`;
const TOOL_NAME = anyOf("pin_problem, show_hint, show_worked_example, show_diagram, propose_action, flag_for_parent");
const TOOL_MARKUP = pattern("i")`
  </?(?:\w{1,12}:)?${anyOf("tool_call, tool_calls, tool_use, tool_result, function_call, function_calls, function, invoke, parameter, think")}[\s>=]
  |\b${TOOL_NAME}\b|\[object Object\]`;
/** JSON where a reply should be, or the keys of a tool call anywhere. A computing lesson may still quote a dictionary. */
const RAW_JSON = pattern()`^\s*(?:\x60{3}(?:json)?\s*)?(?:\[\s*)?\{\s*["'][\w -]{1,40}["']\s*:|"(?:arguments|tool_calls|parameters|role)"\s{0,3}:`;
/** UTF-8 read as Latin-1, a byte that could not be read at all, or a control code. */
const MOJIBAKE = /\uFFFD|[ÃÂ][\u0080-\u00bf]|â€|ðŸ|(?![\t\n\r])\p{Cc}/u;
const STUCK_KEY = /(\p{L})\1{14}|([!?])\2{14}/u;
const PRONOUNCEABLE = /[aeiouy]/;

const LONGEST_LOOP = 30;

/** A word said six times running, or a phrase three or four times. Repeated addition and number patterns have no words. */
function hasLoop(text: string): boolean {
  const words = text.toLowerCase().match(/[\p{L}\p{M}]+|\d+|[+×=]/gu) ?? [];
  for (let period = 1; period <= LONGEST_LOOP; period += 1) {
    const repeats = period === 1 ? 6 : period < 5 ? 5 : 3;
    let run = 0;
    for (let index = period; index < words.length; index += 1) {
      run = words[index] === words[index - period] ? run + 1 : 0;
      if (run === period * (repeats - 1) && isProse(words.slice(index + 1 - period, index + 1))) return true;
    }
  }
  return false;
}

function isProse(words: string[]): boolean {
  return !words.includes("+") && !words.includes("×") && words.some((word) => /^\p{L}{3}/u.test(word));
}

/** A phrase repeated with no spaces, as in Chinese or Japanese. */
const UNSPACED_LOOP = /(\p{L}{2,12}[。、，！]?)\1{7}/u;

function isKeyboardMash(text: string): boolean {
  const words = text.match(/\b[a-z]{4,}\b/g) ?? [];
  const unsayable = words.filter((word) => !PRONOUNCEABLE.test(word) || /[^aeiouyhcsrz]{5}/.test(word));
  return unsayable.length >= 3 && unsayable.length * 2 >= words.length;
}

export function isGarbled(text: string): boolean {
  const debris = [TEMPLATE_TOKEN, TOOL_MARKUP, RAW_JSON, MOJIBAKE, STUCK_KEY, UNSPACED_LOOP];
  return debris.some((sign) => sign.test(text)) || hasLoop(text) || isKeyboardMash(text) || isWordSalad(text);
}
