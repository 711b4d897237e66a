import { FEATURE_COMMANDS } from "../../features/all.ts";
import type { Command } from "../../features/feature.ts";
import { helpCommands } from "./help.ts";

export const COMMANDS: Command[] = [...helpCommands(FEATURE_COMMANDS), ...FEATURE_COMMANDS];
