import { type Arcade, runMenu } from "../app/menu.ts";
import { type FlagValues, overlayFlags } from "../contract/flags.ts";
import type { Manifest } from "../contract/manifest.ts";
import { playFullScreen } from "../faces/screen/full-screen.ts";
import type { Theatre } from "../faces/screen/play-scene.ts";
import { parseRemembered } from "../store/profiles.ts";
import type { Resumed } from "../store/saves.ts";
import { gameDefaults } from "../store/settings.ts";
import { type Context, commonFor, loadContext, wantsFullScreen } from "./context.ts";
import { openSitting } from "./play.ts";
import { inTheatre } from "./theatre.ts";

function arcadeFor(context: Context, theatre: Theatre): Arcade {
  const { store, settings } = context;

  async function play(manifest: Manifest, given: FlagValues, resumed?: Resumed): Promise<void> {
    const common = commonFor(settings, given, manifest);
    const sitting = await openSitting({ ...context, common }, manifest, {
      given,
      resumed,
      byHand: true,
    });
    await playFullScreen({ ...theatre, hasMenu: true, inspecting: common.inspect }, sitting);
    sitting.leave();
  }

  return {
    store,
    defaults(manifest) {
      const remembered = parseRemembered(manifest.flags, store.profile(manifest.name).flags);
      return overlayFlags(manifest.flags, remembered, gameDefaults(settings, manifest));
    },
    play,
    playDaily: (manifest) => play(manifest, { daily: true }),
    async resume(manifest) {
      const resumed = store.resume(manifest.name, await manifest.load());
      if (resumed.warning) store.warn(resumed.warning);
      await play(manifest, {}, resumed);
    },
    async statistics() {
      const reports = await (await import("./stats.ts")).gatherReports(context, {});
      await (await import("../app/stats-viewer.ts")).showStatistics(theatre.stage, reports);
    },
    replays: async () => (await import("../app/replay-list.ts")).browseReplays(theatre, store),
    machines: async () => (await import("../app/machine-list.ts")).browseMachines(theatre),
  };
}

/** Whether there was a terminal to show the menu on. */
export async function menuCommand(given: FlagValues): Promise<boolean> {
  const context = await loadContext(given);
  if (!wantsFullScreen(context)) return false;
  await inTheatre(context, (theatre) => runMenu(theatre, arcadeFor(context, theatre)));
  return true;
}
