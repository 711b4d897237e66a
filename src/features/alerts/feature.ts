import { MINUTE, SECOND } from "../../domain/clock.ts";
import { say } from "../../domain/words.ts";
import { alertIdsDue } from "../../store/alerts.ts";
import { type Feature, reply } from "../feature.ts";
import { acknowledgeAlert } from "./acknowledge.ts";
import { noteSilences } from "./check-in.ts";
import { repeatAlert } from "./send.ts";

export const alerts: Feature = {
  presses: [
    {
      verb: "seen",
      roles: ["parent", "adult"],
      run: (request, [alertId = ""]) =>
        request.commit(async (tx) => {
          await acknowledgeAlert(tx, request.person, alertId);
          return undefined;
        }),
    },
    {
      verb: "tested",
      roles: ["parent", "adult"],
      run: (request) => reply(request, { text: say(request.language, "alert-tested") }),
    },
  ],
  routines: [
    { name: "note unanswered check-ins", everyMs: MINUTE, run: noteSilences },
    {
      name: "repeat alerts",
      everyMs: 15 * SECOND,
      async run(ctx) {
        for (const alertId of await alertIdsDue(ctx.db, ctx.clock.now())) await repeatAlert(ctx, alertId);
      },
    },
  ],
};
