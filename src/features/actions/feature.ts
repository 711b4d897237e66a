import { MINUTE } from "../../domain/clock.ts";
import { phrase, say } from "../../domain/words.ts";
import { takeChoice } from "../../store/proposals.ts";
import type { Context } from "../context.ts";
import type { Command, Feature, Press, Request } from "../feature.ts";
import { standingOf } from "./cards.ts";
import { decideProposal, lapseOverdue, laterChangeTo, listProposals, type Settled, undoProposal } from "./decide.ts";
import { askToUnlock } from "./problems.ts";
import { showProposal, submit } from "./submit.ts";

/** The card itself changes, so only a press that came too late needs a reply. */
function parentPress(verb: string, act: (tx: Context, request: Request, id: string) => Promise<Settled>): Press {
  return {
    verb,
    roles: ["parent"],
    run: (request, [proposalId = ""]) =>
      request.commit(async (tx) => {
        const { proposal, changed } = await act(tx, request, proposalId);
        if (changed) return undefined;
        const standing = standingOf(request.family, proposal);
        return { text: say(request.language, "action-already-settled", { standing }) };
      }),
  };
}

const answerQuestion: Press = {
  verb: "meant",
  roles: ["parent", "child"],
  run: (request, [choiceId = "", index]) =>
    request.commit(async (tx) => {
      const wish = (await takeChoice(tx.db, request.person.id, choiceId, tx.clock.now()))[Number(index)];
      return submit(tx, request, wish ? { wish } : { say: say(request.language, "action-question-closed") });
    }),
};

const askParent: Press = {
  verb: "ask",
  roles: ["child"],
  keepsQuietHours: true,
  run: (request, [problemId = ""]) =>
    request.commit(async (tx) =>
      submit(tx, request, await askToUnlock(tx.db, request.person, request.language, problemId)),
    ),
};

const undoLatest: Command = {
  name: "undo",
  description: phrase("action-undo-command"),
  usage: "",
  roles: ["parent"],
  run: (request) =>
    request.commit(async (tx) => {
      const { family, person, language } = request;
      const [latest, ...older] = await listProposals(tx, family, "approved");
      if (!latest) return { text: say(language, "action-nothing-to-undo") };
      const obstacle = await laterChangeTo(tx, latest);
      if (!obstacle) {
        await showProposal(tx, request, (await undoProposal(tx, family, person, latest.id)).proposal);
        return undefined;
      }
      const [previous] = older;
      if (previous) await showProposal(tx, request, previous);
      const refusal = say(language, "action-cannot-undo-last", { obstacle });
      return { text: previous ? `${refusal} ${say(language, "action-previous-above")}` : refusal };
    }),
};

export const actions: Feature = {
  commands: [undoLatest],
  presses: [
    parentPress("approve", (tx, { family, person }, id) => decideProposal(tx, family, person, id, "approved")),
    parentPress("decline", (tx, { family, person }, id) => decideProposal(tx, family, person, id, "declined")),
    parentPress("undo", (tx, { family, person }, id) => undoProposal(tx, family, person, id)),
    answerQuestion,
    askParent,
  ],
  routines: [{ name: "expire proposals", everyMs: 5 * MINUTE, run: lapseOverdue }],
};
