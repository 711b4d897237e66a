import { MINUTE } from "../../domain/clock.ts";
import type { Translated } from "../../domain/language.ts";
import { takeChoice } from "../../store/proposals.ts";
import type { Context } from "../context.ts";
import type { Command, Feature, Press, Request } from "../feature.ts";
import { standingOf } from "./cards.ts";
import { decideProposal, lapseOverdue, laterChangeTo, listProposals, type Settled, undoProposal } from "./decide.ts";
import { showProposal, submit } from "./submit.ts";
import { askToUnlock } from "./unlock.ts";

const QUESTION_CLOSED: Translated = {
  en: "That question is closed now. Ask me again if you need to.",
  es: "Esa pregunta ya está cerrada. Pídemelo otra vez si hace falta.",
  fr: "Cette question est close. Redemande-moi si besoin.",
  de: "Diese Frage ist schon erledigt. Frag mich noch mal, wenn du magst.",
};

/** The card itself changes, so only a press that came too late needs a reply. */
function parentPress(verb: string, act: (tx: Context, request: Request, id: string) => Promise<Settled>): Press {
  return {
    verb,
    roles: ["parent"],
    run: (request, [proposalId = ""]) =>
      request.commit(async (tx) => {
        const { proposal, changed } = await act(tx, request, proposalId);
        return changed ? undefined : { text: `That was already settled. ${standingOf(request.family, proposal)}` };
      }),
  };
}

const answerQuestion: Press = {
  verb: "meant",
  roles: ["parent", "child"],
  run: (request, [choiceId = "", index]) =>
    request.commit(async (tx) => {
      const wish = (await takeChoice(tx.db, request.person.id, choiceId, tx.clock.now()))[Number(index)];
      return submit(tx, request, wish ? { wish } : { say: QUESTION_CLOSED[request.language] });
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
  description: "Undo the last thing that was approved",
  usage: "",
  roles: ["parent"],
  run: (request) =>
    request.commit(async (tx) => {
      const { family, person } = request;
      const [latest, ...older] = await listProposals(tx, family, "approved");
      if (!latest) return { text: "There's nothing to undo." };
      const obstacle = await laterChangeTo(tx, latest);
      if (!obstacle) {
        await showProposal(tx, request, (await undoProposal(tx, family, person, latest.id)).proposal);
        return undefined;
      }
      const [previous] = older;
      if (previous) await showProposal(tx, request, previous);
      const offer = previous ? " The approval before it is above, with its own Undo." : "";
      return { text: `I can't undo the last approval. ${obstacle}${offer}` };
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
