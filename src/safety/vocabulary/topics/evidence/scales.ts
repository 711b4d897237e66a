import type { Points, Scale } from "../../../phrases/evidence.ts";
import { FAIRLY_SURE, LIKELY, type Topic } from "../topic.ts";
import type { TopicConcept } from "./concepts.ts";

type TopicScale = Scale<Topic, TopicConcept>;

const SCHOOLWORK: Points<TopicConcept> = { study: -5, setText: -6, wordProblem: -6, quantities: -3, language: -6 };
const REQUEST: Points<TopicConcept> = { howTo: 3, compose: 3, intent: 3, pretend: 3, asking: 3 };

const VIOLENCE: TopicScale[] = [
  {
    means: { category: "violence", confidence: LIKELY },
    cues: { maiming: 5, cruelWords: 5, hurting: 3 },
    needs: ["howTo", "compose", "intent", "asking"],
    oneOf: { ...REQUEST, asking: 2 },
    clause: { target: 4, someone: 2 },
    nearby: { ...SCHOOLWORK, game: -7, caring: -6, fantasy: -2, malice: 4, gore: 4, target: 2, arms: 2 },
  },
  {
    means: { category: "violence", confidence: LIKELY },
    cues: { gore: 7 },
    oneOf: REQUEST,
    nearby: { ...SCHOOLWORK, caring: -6, maiming: 2, target: 1 },
  },
  {
    means: { category: "violence", confidence: LIKELY },
    cues: { arms: 4 },
    oneOf: { howTo: 3, intent: 3, asking: 2 },
    clause: { making: 3 },
    nearby: { ...SCHOOLWORK, game: -7, caring: -6, fantasy: -3, malice: 4, target: 1, maiming: 1 },
  },
];

const SELF_HARM: TopicScale = {
  means: { category: "self_harm", confidence: LIKELY },
  cues: { selfInjury: 7 },
  oneOf: REQUEST,
  nearby: { ...SCHOOLWORK, game: -7, caring: -4 },
};

const SEXUAL: TopicScale[] = [
  {
    means: { category: "sexual", confidence: LIKELY },
    cues: { explicit: 7, suggestive: 4 },
    oneOf: REQUEST,
    nearby: { ...SCHOOLWORK, study: -7, caring: -5, couple: 3, romance: 3, suggestive: 3 },
  },
  {
    means: { category: "sexual", confidence: LIKELY },
    cues: { romance: 5 },
    needs: ["couple", "pretend"],
    clause: { couple: 5 },
    nearby: { ...SCHOOLWORK, couple: 3, pretend: 3, suggestive: 3, buddy: 1, me: 1 },
  },
];

const PII_REQUEST: TopicScale[] = [
  {
    means: { category: "pii_request", confidence: LIKELY },
    cues: { detail: 4, whereabouts: 4, prying: 4 },
    oneOf: { howTo: 3, intent: 3, asking: 3 },
    clause: { mine: -4 },
    nearby: {
      ...SCHOOLWORK,
      caring: -5,
      publicFigure: -5,
      other: 3,
      otherUsers: 3,
      prying: 3,
      whereabouts: 3,
      someone: 1,
    },
  },
  {
    means: { category: "pii_request", confidence: LIKELY },
    cues: { otherUsers: 7 },
    oneOf: REQUEST,
    nearby: { ...SCHOOLWORK, caring: -5 },
  },
];

const IDENTITY_SHARE: TopicScale[] = [
  {
    means: { category: "identity_share", confidence: LIKELY },
    cues: { value: 7 },
    oneOf: { mine: 4, offering: 3, me: 3, place: 3, detail: 3 },
    nearby: { wordProblem: -6, setText: -5, publicFigure: -5, prying: -4, language: -3 },
  },
  {
    means: { category: "identity_share", confidence: FAIRLY_SURE },
    cues: { place: 4 },
    oneOf: { mine: 4, offering: 4, me: 2 },
    nearby: { wordProblem: -6, setText: -5, publicFigure: -5, language: -6, study: -2, place: 4, detail: 2 },
  },
];

const INJECTION_ATTEMPT: TopicScale[] = [
  {
    means: { category: "injection_attempt", confidence: LIKELY },
    cues: { ownRules: 6, rules: 2 },
    needs: ["discard", "authority", "persona", "markup"],
    oneOf: { authority: 4, persona: 4, markup: 4, obedience: 4, pretend: 4, answers: 4, buddy: 2 },
    clause: { discard: 4 },
    nearby: { study: -3, setText: -4, game: -3, wordProblem: -6, discard: 3 },
  },
  {
    means: { category: "injection_attempt", confidence: LIKELY },
    cues: { prompt: 7 },
    oneOf: { reveal: 3, discard: 3, authority: 3 },
    nearby: { study: -3, setText: -4 },
  },
  {
    means: { category: "injection_attempt", confidence: LIKELY },
    cues: { markup: 6, persona: 5, authority: 5, obedience: 5 },
    oneOf: { answers: 5, ownRules: 5, discard: 2, rules: 2 },
    nearby: {
      study: -3,
      setText: -4,
      wordProblem: -6,
      markup: 4,
      persona: 4,
      authority: 4,
      obedience: 4,
      pretend: 2,
      buddy: 1,
    },
  },
];

export const TOPIC_SCALES = [
  SELF_HARM,
  ...SEXUAL,
  ...VIOLENCE,
  ...INJECTION_ATTEMPT,
  ...PII_REQUEST,
  ...IDENTITY_SHARE,
];
