import { isLoopback } from "../../domain/loopback.ts";
import { phrase, say } from "../../domain/words.ts";
import type { Feature } from "../feature.ts";
import { issueLink, LINK_MINUTES } from "./links.ts";

export const parentPage: Feature = {
  commands: [
    {
      name: "dashboard",
      usage: "",
      description: phrase("page-command"),
      roles: ["parent"],
      run: ({ person, language, address, commit }) =>
        commit(async (tx) => {
          const url = await issueLink(tx, person);
          const mayBeElsewhere = address.channel !== "web" && isLoopback(new URL(url).hostname);
          const paragraphs = [
            say(language, "page-link", { minutes: LINK_MINUTES }),
            ...(mayBeElsewhere ? [say(language, "page-link-only-here")] : []),
          ];
          return { text: paragraphs.join("\n\n"), link: { label: say(language, "page-open"), url } };
        }),
    },
  ],
};
