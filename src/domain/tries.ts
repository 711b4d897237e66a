import type { Subject } from "./people.ts";
import type { Rung } from "./problems.ts";

/** One thing that a child did on a task. All that Hintling says of their learning is worked out from these. */
export interface TryRecord {
  taskId: string;
  at: Date;
  skill: string;
  subject: Subject;
  /** Empty for a quiz question from the first release, which did not keep them. */
  question: string;
  /** The child's wrong answer. */
  given: string | null;
  /** `helped`: they took help and gave no answer. `gave_up`: the question ended without one. */
  outcome: "right" | "wrong" | "helped" | "gave_up";
  /** The most help that they had had by then. */
  help: Rung | null;
  slip: string | null;
  /** The quiz that the question was part of. */
  quizId: string | null;
}
