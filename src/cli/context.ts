import type { FlagValues } from "../contract/flags.ts";
import type { Manifest } from "../contract/manifest.ts";
import { nodePlatform } from "../node/platform.ts";
import { canDraw } from "../node/terminal/abilities.ts";
import { isTerminal } from "../node/terminal/device.ts";
import { complain } from "../node/terminal/output.ts";
import { type Context, openContext } from "../session/context.ts";
import { dataFolder } from "./data-folder.ts";

export async function loadContext(given: FlagValues, manifest?: Manifest): Promise<Context> {
  if (typeof given.encoding === "string") {
    (await import("../node/files/text.ts")).checkEncoding(given.encoding);
  }
  return openContext(nodePlatform(dataFolder), complain, given, manifest);
}

/** What a command that coinop suggests must end in, to be this player's whoever is current by then. */
export function asPlayer({ shownPlayer }: Context): string {
  return shownPlayer ? ` --as ${nameArgument(shownPlayer.name)}` : "";
}

/** A name as a shell would take it, or `NAME` where no quoting suits every shell. */
export function nameArgument(name: string): string {
  if (/["`$\\!%]/.test(name)) return "NAME";
  return /^[\w.-]+$/.test(name) ? name : `"${name}"`;
}

export function wantsFullScreen({ common }: Context, hasKeyboard = isTerminal(0)): boolean {
  return !common.json && !common.plain && !common.spoken && hasKeyboard && canDraw();
}
