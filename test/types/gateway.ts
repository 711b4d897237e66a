import type { Gateway } from "../../src/gateway/gateway.ts";
import type { Provider, ProviderRequest } from "../../src/gateway/providers/provider.ts";
import type { Answer, Caller, Skill } from "../../src/gateway/skill.ts";
import type { Redacted } from "../../src/safety/redacted.ts";

declare const provider: Provider;
declare const request: ProviderRequest;
declare const redacted: Redacted;

provider.send({ ...request, system: redacted, parts: [{ words: redacted }] });
// @ts-expect-error A provider takes no raw text.
provider.send({ ...request, parts: [{ words: "Mia" }] });
// @ts-expect-error Nor a look-alike.
provider.send({ ...request, parts: [{ words: { ...redacted, text: "Mia" } }] });
// @ts-expect-error Nor raw instructions.
provider.send({ ...request, system: "Help Mia" });

declare const listed: Skill<"listed", { age: number }, boolean>;
declare const unlisted: Skill<"unlisted", { age: number }, boolean>;
declare const models: Gateway<typeof listed>;
declare const caller: Caller;

models.call(listed, { age: 9 }, caller) satisfies Promise<Answer<boolean>>;
// @ts-expect-error Only a skill in the catalog can be called.
models.call(unlisted, { age: 9 }, caller);
// @ts-expect-error And only with its own input.
models.call(listed, { age: "nine" }, caller);
