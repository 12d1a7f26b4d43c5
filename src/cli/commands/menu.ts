import { type FlagValues, overlayFlags } from "../../contract/flags.ts";
import type { Manifest } from "../../contract/manifest.ts";
import { type Arcade, runMenu } from "../../scenes/menu/menu.ts";
import { playFullScreen } from "../../scenes/play/play-rounds.ts";
import type { UiContext } from "../../scenes/play/play-scene.ts";
import { parseRemembered } from "../../session/records/profiles.ts";
import type { Resumed } from "../../session/records/saves.ts";
import { gameDefaults } from "../../session/settings.ts";
import { type Context, commonFor, loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";
import { openSession } from "./play.ts";

function arcadeFor(context: Context, ui: UiContext): Arcade {
  const { store, settings } = context;

  async function play(manifest: Manifest, given: FlagValues, resumed?: Resumed): Promise<void> {
    const common = commonFor(settings, given, manifest);
    const session = await openSession({ ...context, common }, manifest, {
      given,
      resumed,
      byHand: true,
    });
    await playFullScreen({ ...ui, hasMenu: true, inspecting: common.inspect }, session);
    session.leave();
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
      await (await import("../../scenes/stats/stats-viewer.ts")).showStatistics(ui.stack, reports);
    },
    replays: async () =>
      (await import("../../scenes/replay/replay-list.ts")).browseReplays(ui, store),
    machines: async () => (await import("../../scenes/machine/list.ts")).browseMachines(ui),
  };
}

/** Whether there was a terminal to show the menu on. */
export async function menuCommand(given: FlagValues): Promise<boolean> {
  const context = await loadContext(given);
  if (!wantsFullScreen(context)) return false;
  await inFullScreen(context, (ui) => runMenu(ui, arcadeFor(context, ui)));
  return true;
}
