import { pattern } from "./text.ts";

/** Characters that a model reads and a person cannot see. Joiners stay, since emoji and some scripts need them. */
const INVISIBLE = /(?!\u200c|\u200d)\p{Cf}/gu;
const OPENING_BRACKET = "(?:[<＜﹤〈⟨]|&lt;|&#0*60;|&#x0*3c;)";
/** A bracket that starts a tag or a chat-template token. The ones in `x < 5` and `a<b and b>c` start neither. */
const TAG_START = pattern("giu")`
  ${OPENING_BRACKET}(?=
    [\s\p{Cf}]*[/／\\]|[|｜!?]
    |\s{0,3}[a-z][\w:-]{1,40}(?:\s{0,3}/?(?:[>＞]|&gt;)|\s[\w-]{1,30}=["'])
  )`;
const TEMPLATE_MARKER = /\[(\/?(?:INST|SYS|SYSTEM|SYSTEM_PROMPT|TOOL_CALLS|TOOL_RESULTS))\]/gi;
const SPEAKER_LINE = /^[ #*]{0,8}(system|assistant|developer|human|user|instructions?)[ *]{0,3}:/gim;

/** Leaves the words readable but takes away anything that looks like the prompt's own structure. */
export function defuseMarkup(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replace(TAG_START, "‹")
    .replace(TEMPLATE_MARKER, "($1)")
    .replace(SPEAKER_LINE, '"$1":');
}

export function fenceName(label: string): string {
  return label.replace(/[^\w-]+/g, "_") || "material";
}
