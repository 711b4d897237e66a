import { MINUTE } from "../domain/clock.ts";
import { say } from "../domain/words.ts";
import { findProblem } from "../store/problems.ts";
import { isFirstIn } from "../store/tallies.ts";
import { shortened } from "../tutor/lessons.ts";
import type { Feature } from "./feature.ts";
import { tellParents } from "./tell.ts";

const ASK_AGAIN_AFTER_MS = 10 * MINUTE;
const LONGEST_SHOWN = 600;

/** Ask a parent, for homework that the buddy cannot help with: there is nothing to unlock, so they are asked to come. */
export const hand: Feature = {
  presses: [
    {
      verb: "hand",
      roles: ["child"],
      run: ({ person, family, language, commit }, [problemId = ""]) =>
        commit(async (tx) => {
          const problem = await findProblem(tx.db, problemId);
          const statement = problem?.childId === person.id ? `\n\n${shortened(problem.statement, LONGEST_SHOWN)}` : "";
          if (await isFirstIn(tx.db, `hand:${person.id}`, ASK_AGAIN_AFTER_MS, tx.clock.now())) {
            await tellParents(tx, family, (theirs) => ({
              text: `${say(theirs, "tutor-hand-wanted", { name: person.name })}${statement}`,
              concerns: [person.id],
            }));
          }
          return { text: say(language, "tutor-hand-asked") };
        }),
    },
  ],
};
