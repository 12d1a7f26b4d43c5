import {
  CalendarCheck,
  CircleHelp,
  Film,
  Pause,
  RefreshCw,
  Share2,
  SlidersHorizontal,
} from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Driver } from "../../app/driver.ts";
import {
  type Leaving,
  RoundController,
  type RoundDriver,
} from "../../app/play/round-controller.ts";
import type { FlagValues } from "../../contract/flags.ts";
import type { ActiveMatch } from "../../session/active-match.ts";
import type { Session } from "../../session/session.ts";
import { capitalised } from "../../text/phrases.ts";
import { Button, LinkButton } from "../../ui/web/button.tsx";
import { Confetti } from "../../ui/web/confetti.tsx";
import { ask, choose, isDialogOpen } from "../../ui/web/dialog.tsx";
import type { WebView } from "../../ui/web/game-view.ts";
import { useKeys } from "../../ui/web/keys.tsx";
import { type Round, RoundContext, usePageFiles } from "../../ui/web/round.ts";
import { type Action, Screen } from "../shell/screen.tsx";
import { soundAction } from "../shell/sound-action.ts";
import { useDriver } from "../shell/use-driver.ts";
import { usePage } from "../shell/use-page.ts";
import { Inspector, inspectorAction } from "./inspector.tsx";
import { standAtRound } from "./place.ts";
import { askOptions, shareFlags, shareRound, showHelp, showPause } from "./round-dialogs.tsx";

export interface RoundProps {
  readonly session: Session;
  readonly view: WebView;
  readonly play: ActiveMatch;
  /** Counts the rounds that have been shown. Each has a board of its own. */
  readonly turn: number;
  leave(leaving: Leaving): void;
}

export function useRoundDriver({ session, play, turn, leave }: RoundProps): RoundDriver {
  const { pick } = usePageFiles();
  const driver = useMemo(() => {
    const { game, flags, context } = session;
    const { clock } = context.platform;
    const parts = { game, flags, play, clock, dialogs: { ask, choose, pickFile: pick }, leave };
    const made: RoundDriver = new Driver(clock, (driving) => new RoundController(parts, driving));
    return made;
  }, [turn]);
  useDriver(driver);
  return driver;
}

/** Leaving the window pauses a game that runs against the clock. */
export function usePauseOnBlur({ controller }: RoundDriver): void {
  useEffect(() => {
    const pause = () => controller.timed && !isDialogOpen.peek() && showPause();
    addEventListener("blur", pause);
    return () => removeEventListener("blur", pause);
  }, [controller]);
}

interface LiveBoardProps {
  readonly view: WebView;
  readonly driver: RoundDriver;
  readonly model: unknown;
  readonly round: Round;
}

export function LiveBoard({ view, driver, model, round }: LiveBoardProps) {
  return (
    <RoundContext.Provider value={round}>
      <view.Board
        model={model}
        commands={driver.controller.game.commands()}
        send={(intent, cause) =>
          driver.send({ type: "game", intent }, cause && driver.timeOf(cause.timeStamp))
        }
        now={() => driver.now()}
        paused={!driver.running}
        watched={false}
      />
    </RoundContext.Provider>
  );
}

/** One round: the game's own board, beneath the header that all games share. */
export function RoundScreen(props: RoundProps) {
  const { session, view, play, turn } = props;
  const page = usePage();
  const driver = useRoundDriver(props);
  const [inspecting, setInspecting] = useState(session.context.common.inspect);
  const { game } = driver.controller;
  const { over, daily, standing, celebrates } = driver.model();
  const model = game.model();
  const place = { session, play, own: view.place?.(model) ?? {} };
  const title = capitalised(play.game);

  usePauseOnBlur(driver);
  useEffect(
    () => standAtRound(page, place, inspecting ? { inspect: true } : {}),
    [play, play.resumable, over, inspecting, JSON.stringify(place.own)],
  );

  const startAnother = (flags?: FlagValues) => driver.send({ type: "new", flags });
  const help = () => showHelp(title, view.help ?? session.game.help, view.keys);
  const share = () => shareRound(page, place, view.part?.(game.model()));
  const inspector = inspectorAction(inspecting, setInspecting);

  async function showOptions(): Promise<void> {
    const changes = await askOptions(place, view);
    if (changes) startAnother(changes);
  }

  const shortcuts = new Map<string, () => unknown>([
    ["F1", help],
    ["Ctrl+h", help],
    ["F2", inspector.run],
    ["Ctrl+i", inspector.run],
    ["Ctrl+g", () => startAnother()],
    ["Escape", () => over || showPause()],
  ]);
  useKeys((key) => {
    shortcuts.get(key)?.();
    return shortcuts.has(key);
  });

  const options = { label: "Options", icon: SlidersHorizontal, labelled: true, run: showOptions };
  const actions: Action[] = [
    ...(driver.controller.timed ? [{ label: "Pause", icon: Pause, run: showPause }] : []),
    ...(view.Options ? [options] : []),
    { label: "New game", icon: RefreshCw, labelled: true, run: () => startAnother() },
    { label: "Share", icon: Share2, run: share },
    soundAction(),
    inspector,
    { label: "How to play", icon: CircleHelp, run: help },
  ];

  const hasReplay = over && page.store.replays().some(({ id }) => id === play.id);
  const watch = () => page.goTo({ command: "replay", given: { id: play.id } });
  const round: Round = {
    flags: session.flags,
    standing,
    startAnother,
    showOptions,
    share: (...offers) => shareFlags(page, place, offers),
    pause: showPause,
    afterwards: (
      <>
        {daily && (
          <LinkButton icon={CalendarCheck} href="#daily">
            Today's games
          </LinkButton>
        )}
        {hasReplay && (
          <Button icon={Film} onClick={watch}>
            Watch the replay
          </Button>
        )}
      </>
    ),
  };

  return (
    <Screen title={title} mark={daily && "Daily"} accent={play.game} actions={actions} fill>
      <div class="play">
        <div class="board">
          <LiveBoard key={turn} {...{ view, driver, model, round }} />
        </div>
        {inspecting && <Inspector game={session.game} match={play.match} />}
      </div>
      {celebrates && <Confetti />}
    </Screen>
  );
}
