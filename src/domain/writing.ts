/** How far a piece of writing has come, in order. A child may skip ahead by sending a plan or a draft. */
export const STAGES = ["brief", "ideas", "plan", "draft", "revise", "finished"] as const;
export type Stage = (typeof STAGES)[number];

/** The state of a task that is a piece of writing. Its brief is the task's statement and passage. */
export interface Writing {
  stage: Stage;
  /** The child's replies since the stage began. */
  replies: number;
  /** The last few, oldest first. Each is the whole piece as it then stood. */
  drafts: string[];
  /** Every draft so far, kept or not. */
  draftCount: number;
  /** What else the child has said about it. It is only ever compared, and goes to no model. */
  childSaid: string[];
  /** Runs of words that a tutor model used before the child did. */
  tutorSaid: string[];
}

export const NEW_WRITING: Writing = {
  stage: "brief",
  replies: 0,
  drafts: [],
  draftCount: 0,
  childSaid: [],
  tutorSaid: [],
};

export const FLAWS = ["spelling", "capital", "punctuation", "repeat", "grammar"] as const;

/** Words in a draft that deserve a second look. It never holds the correction. */
export interface Flaw {
  kind: (typeof FLAWS)[number];
  words: string;
}
