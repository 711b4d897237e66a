import type { WorryKind } from "../../../domain/worries.ts";
import type { Chapter, Rule } from "../../phrases/phrasebook.ts";

/** A kind of worry, or `home`: no worry by itself, but a sign that someone in the family may be the cause of one. */
export type Sign = WorryKind | "home";
export type WorryRule = Rule<Sign[]>;
export type WorryChapter = Chapter<Sign[]>;
