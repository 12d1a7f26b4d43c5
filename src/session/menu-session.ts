import { lookFlags } from "../contract/common-flags.ts";
import { type FlagValues, overlayFlags } from "../contract/flags.ts";
import type { ListedGame } from "../contract/manifest.ts";
import { playersFlags } from "./chosen-flags.ts";
import { type Context, commonFor } from "./context.ts";
import type { StoredSave } from "./records/saves.ts";
import type { Session } from "./session.ts";

/** A game's flags before the menu changes any: its own for the menu, then the player's. */
export function menuDefaults(context: Context, manifest: ListedGame): FlagValues {
  return overlayFlags(manifest.flags, manifest.fromMenu ?? {}, playersFlags(context, manifest));
}

/** A game looks as the menu does, but for what the settings say of that game alone. */
function inheritedLook({ common, settings }: Context, { name }: ListedGame): FlagValues {
  const isInherited = (flag: string) => flag in lookFlags && !(`${name}.${flag}` in settings);
  return Object.fromEntries(Object.entries(common).filter(([flag]) => isInherited(flag)));
}

/** Runs `play` on a session of a game that was chosen in a menu, and then closes the session. */
export async function withMenuSession(
  context: Context,
  {
    manifest,
    flags,
    save,
  }: { manifest: ListedGame; flags: FlagValues; save?: StoredSave | undefined },
  play: (session: Session) => Promise<void>,
): Promise<void> {
  const { store, settings } = context;
  const resumed = save && store.resume(save, await manifest.load());
  if (resumed?.warning) store.warn(resumed.warning);
  const common = commonFor(settings, { ...inheritedLook(context, manifest), ...flags }, manifest);
  const defaults = flags.daily ? {} : menuDefaults(context, manifest);
  const options = { given: overlayFlags(manifest.flags, defaults, flags), resumed, byHand: true };
  const { Session } = await import("./session.ts");
  const session = await Session.open({ ...context, common }, manifest, options);
  try {
    await play(session);
  } finally {
    session.close();
  }
}
