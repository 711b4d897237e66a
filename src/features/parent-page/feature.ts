import type { Feature } from "../feature.ts";
import { issueLink, LINK_MINUTES } from "./links.ts";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];
const ONLY_HERE =
  "It opens only on the computer that runs Hintling. To use it from a phone on your home network, set HOST=0.0.0.0 and restart.";

export const parentPage: Feature = {
  commands: [
    {
      name: "dashboard",
      usage: "",
      description: "Open the parent page",
      roles: ["parent"],
      run: ({ person, address, commit }) =>
        commit(async (tx) => {
          const url = await issueLink(tx, person);
          const mayBeElsewhere = address.channel !== "web" && THIS_COMPUTER.includes(new URL(url).hostname);
          const paragraphs = [
            `Here is your parent page. The link works once, for ${LINK_MINUTES} minutes. Please keep it to yourself.`,
            ...(mayBeElsewhere ? [ONLY_HERE] : []),
          ];
          return { text: paragraphs.join("\n\n"), link: { label: "Open the parent page", url } };
        }),
    },
  ],
};
