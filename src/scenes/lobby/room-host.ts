import { type FlagValues, overlayFlags, withFallbacks } from "../../contract/flags.ts";
import type { Host } from "../../contract/screen.ts";
import { type GameEvent, type GameTypes, type Refused, refuse } from "../../engine/rules.ts";
import type { JoinedRound } from "../../rooms/joined-round.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import { parseRemembered } from "../../session/formats/profile.ts";
import { gameDefaults } from "../../session/settings.ts";
import { localDate } from "../../text/calendar.ts";
import type { UiContext } from "../stack/ui-context.ts";

const noHelp = refuse("A room has no hints, and no undo.");

/** The host of a game's screen in a room. Moves go to the room, and the view comes from it. */
export class RoomHost implements Host<GameTypes> {
  readonly replaying = false;
  readonly computerToMove = false;
  readonly result = undefined;
  readonly flags: FlagValues;
  readonly room: JoinedRound;
  readonly art: UiContext["art"];
  readonly #ui: UiContext;
  readonly #client: RoomClient;

  constructor(ui: UiContext, client: RoomClient, round: JoinedRound) {
    const { name, flags } = round.roomGame.manifest;
    const { store, settings } = ui.context;
    // How the game looks is the player's own choice.
    const remembered = parseRemembered(flags, store.profile(name).flags);
    this.flags = withFallbacks(
      flags,
      overlayFlags(flags, remembered, gameDefaults(settings, round.roomGame.manifest)),
    );
    this.room = round;
    this.art = ui.art;
    this.#ui = ui;
    this.#client = client;
  }

  get options(): unknown {
    return this.room.options;
  }

  get view(): unknown {
    return this.room.view;
  }

  get events(): readonly GameEvent[] {
    return this.room.events;
  }

  get animated(): boolean {
    return !this.#ui.context.common["no-animation"] && !this.#ui.stack.display.reducedMotion;
  }

  now(): number {
    return this.room.now();
  }

  today(): string {
    return localDate(this.#ui.stack.clock.date());
  }

  play(move: unknown): Refused | undefined {
    return this.#client.play(this.room.roomGame.game.rules.formatMove(move));
  }

  // The round is everyone's, so what would help or change it does nothing.
  hint = (done: (refusal: Refused) => void) => done(noHelp);
  undo = () => noHelp;
  playComputer = () => {};
  save = () => {};
  best = () => undefined;
  digest = () => undefined;
  learned = () => undefined;
  remember = () => {};
  think = () => {};
  ask = () => {};
  choose = () => {};
  pickFile = () => {};
  next = () => {};
  restart = () => {};
}
