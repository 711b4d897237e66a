import { countWords, sentencesIn } from "../../subjects/writing/prose.ts";
import { opensWith, says } from "../hearing.ts";

// Tells a child's writing from the chat around it, and a draft from a plan or a brief.

const LONGEST_REMARK = 30;
const FEWEST_POINTS = 3;
const POINT = /^\s*(?:[-*•–·]|\d{1,2}[).:]|[\p{L}\d ]{1,16}[:=–-] )/u;

/** A message, as what the child says to the buddy and the text that they hand in. */
export interface HandedIn {
  remark: string;
  body: string;
}

function isRemark(text: string): boolean {
  const isToBuddy = says(text, "heard-writing-remark") || says(text, "heard-writing-check");
  return countWords(text) <= LONGEST_REMARK && isToBuddy;
}

/** "here's my story:" above it and "is that ok?" below it are no part of the story. */
export function splitHandedIn(message: string): HandedIn {
  const text = message.trim();
  const leadEnd = text.search(/[:\n]/) + 1;
  const lead = leadEnd > 0 && isRemark(text.slice(0, leadEnd)) ? text.slice(0, leadEnd) : "";
  const rest = text.slice(lead.length).trim();
  const last = sentencesIn(rest).at(-1);
  const isAsking = last && last.start > 0 && isRemark(last.text) && opensWith(last.text, "heard-writing-closing");
  const bodyEnd = isAsking ? last.start : rest.length;
  return { remark: `${lead} ${rest.slice(bodyEnd)}`.trim(), body: rest.slice(0, bodyEnd).trim() };
}

export function looksLikePlan({ remark, body }: HandedIn): boolean {
  const lines = body.split("\n").filter((line) => line.trim() !== "");
  const points = lines.filter((line) => POINT.test(line));
  return says(remark, "heard-writing-plan") || (points.length >= FEWEST_POINTS && 2 * points.length > lines.length);
}

export function looksLikeBrief({ remark, body }: HandedIn): boolean {
  return says(remark, "heard-writing-brief") || opensWith(body, "heard-writing-brief");
}
