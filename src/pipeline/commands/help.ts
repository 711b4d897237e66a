import { phrase, say } from "../../domain/words.ts";
import { type Command, type Request, reply } from "../../features/feature.ts";
import { helpFor } from "../../features/parent-chat/help.ts";

export function helpCommands(others: Command[]): Command[] {
  function help(request: Request): Promise<void> {
    return reply(request, { text: helpFor(request.person.role, others, request.language) });
  }

  const roles: Command["roles"] = ["parent", "child", "adult"];
  return [
    {
      // A stranger's /start never gets this far: intake pairs them.
      name: "start",
      usage: phrase("help-start-usage"),
      description: phrase("help-start-command"),
      roles,
      run: (request) =>
        request.text ? reply(request, { text: say(request.language, "help-already-paired") }) : help(request),
    },
    { name: "help", usage: "", description: phrase("help-command"), roles, run: help },
  ];
}
