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

export function wantsFullScreen({ common }: Context, hasKeyboard = isTerminal(0)): boolean {
  return !common.json && !common.plain && !common.spoken && hasKeyboard && canDraw();
}
