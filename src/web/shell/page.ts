import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { lookFlags } from "../../contract/common-flags.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { catalogue } from "../../games/catalogue.ts";
import { type Context, contextOf } from "../../session/context.ts";
import type { Player, Players } from "../../session/players/players.ts";
import type { Store } from "../../session/records/store.ts";
import { choose, closeDialogs, tell } from "../../ui/web/dialog.tsx";
import { type Carried, formatLink, type Link, partedByFiles } from "../links/link.ts";
import type { PagePlatform } from "../platform.ts";
import { applyLooks } from "./looks.ts";
import type { Request } from "./request.ts";
import { Seat } from "./seat.ts";

/** What a route puts on the page. */
export interface Shown {
  readonly view: ComponentChildren;
  /** Whether leaving now would cost the player something. */
  isAtRisk?(): boolean;
  /** Takes files that are dropped on it, in place of the page. */
  dropped?(files: readonly File[]): Promise<void> | void;
  leave?(): void;
}

/** Opens a request. An InputError leads to the home screen, with its message. */
export type Route = (page: Page, request: Request, context: Context) => Promise<Shown> | Shown;

export type RouteFinder = (
  request: Request,
  context: Context,
  hasPlayer: boolean,
) => Promise<Route>;

export function looksAmong(given: FlagValues): FlagValues {
  return Object.fromEntries(
    Object.entries(given).filter(([name]) => Object.hasOwn(lookFlags, name)),
  );
}

/** A message names an option as a link does, and not as the terminal's flag. */
export function withoutFlags(message: string): string {
  return message.replace(/(?<=^|[ (])--([a-z][a-z-]*)/g, "“$1”");
}

/** The screens that show the same thing of whoever is playing. */
const overviews = ["", "stats", "daily", "replays", "files", "players"];

/** Shows one request at a time. */
export class Page {
  readonly platform: PagePlatform;
  readonly seat: Seat;
  /** `visit` counts the requests, so that no screen inherits the state of the one before. */
  readonly shown = signal<(Shown & { readonly visit: number }) | undefined>(undefined);
  /** Warnings that stand beneath the header until they are dismissed. */
  readonly notices = signal<readonly string[]>([]);
  /** The texts that links have brought, by their paths, so that an address can go on carrying them. */
  readonly carried = new Map<string, Carried>();
  /** The theme and the mode that the address asked for, which last from one request to the next. */
  looks: FlagValues = {};
  request: Request = { command: "", given: {} };
  readonly #findRoute: RouteFinder;
  #visits = 0;

  constructor(platform: PagePlatform, findRoute: RouteFinder) {
    this.platform = platform;
    this.#findRoute = findRoute;
    this.seat = new Seat(platform, (message) => this.notify(message));
    platform.storage.onFailure = (error) => this.store.fail(error);
    platform.playerChosen = (player) => {
      this.seat.choose(player);
      return this.seat.update();
    };
  }

  get players(): Players {
    return this.seat.players;
  }

  get player(): Player {
    return this.seat.player;
  }

  /** The records of this tab's player. It is another after a switch, so do not keep it. */
  get store(): Store {
    return this.seat.store;
  }

  /** Whether leaving now would lose a round. */
  get isAtRisk(): boolean {
    return this.shown.peek()?.isAtRisk?.() ?? this.platform.session?.current?.atRisk ?? false;
  }

  async context(given: FlagValues = {}, command?: string): Promise<Context> {
    const manifest = catalogue.find(({ name }) => name === command);
    const { platform, players, player, store } = this;
    return contextOf({ platform, players, player, store }, given, manifest);
  }

  notify(message: string): void {
    const notices = this.notices.peek();
    if (!notices.includes(message)) this.notices.value = [...notices, message];
  }

  /** Leaves what is on show, which is saved if it can be, and shows a request. */
  async open(request: Request): Promise<void> {
    const visit = ++this.#visits;
    this.#leave();
    this.request = request;
    this.looks = looksAmong(request.given);
    try {
      await this.seat.update();
      const context = await this.context(request.given, request.command);
      const route = await this.#findRoute(request, context, this.seat.isTaken);
      if (visit !== this.#visits) return;
      applyLooks(context.common);
      const shown = await route(this, request, context);
      if (visit !== this.#visits) return shown.leave?.();
      for (const warning of context.warnings) this.notify(warning);
      this.shown.value = { ...shown, visit };
    } catch (error) {
      if (visit === this.#visits) await this.fail("That cannot be opened", error);
    }
  }

  /** Opens what is on show again, after its records or settings have changed. */
  refresh(): Promise<void> {
    return this.open(this.request);
  }

  /** Gives this tab to a player. What another was in the middle of stays theirs, so it leads home. */
  async playAs(player: Player): Promise<void> {
    const { seat } = this;
    if (seat.isTaken && player.folder === seat.player.folder) return;
    if (!(await this.mayLeave())) return;
    const stays = !seat.isTaken || overviews.includes(this.request.command);
    seat.choose(player);
    await (stays ? this.refresh() : this.replaceWithHome());
  }

  /** Opens a request as the next screen, so that Back returns to this one. */
  goTo(request: Request): Promise<void> {
    const whole = { ...request, given: { ...this.looks, ...request.given } };
    history.pushState(whole, "", formatLink(this.linkTo(whole)));
    return this.open(whole);
  }

  /** Has the address name what is now on the screen, without a step in the browser's history. */
  standAt(request: Request, link = this.linkTo(request)): void {
    this.request = request;
    const hash = formatLink(link);
    // Browsers limit how often an address may be replaced.
    const isThere =
      hash === location.hash && JSON.stringify(request) === JSON.stringify(history.state);
    if (!isThere) history.replaceState(request, "", hash);
  }

  /** The address of a request. The user's own files stay out of it. */
  linkTo({ command, given }: Request): Link {
    const { linked, paths } = partedByFiles(command, given);
    const carried = paths.flatMap((path) => this.carried.get(path) ?? []);
    return { command, given: linked, carried };
  }

  /** Shows the home screen in place of this one. */
  replaceWithHome(): Promise<void> {
    const home = { command: "", given: this.looks };
    this.standAt(home);
    return this.open(home);
  }

  /** Whether the player is content to leave what is on show. */
  async mayLeave(): Promise<boolean> {
    if (!this.isAtRisk) return true;
    const choices = [
      { label: "Keep playing", answer: false },
      { label: "Leave it", answer: true },
    ];
    const text = "It is unfinished, and is not saved.";
    return (await choose({ title: "Leave this round?", text, choices })) ?? false;
  }

  /** Says why something failed, over whatever is on show. */
  report(title: string, error: unknown): Promise<void> {
    if (!(error instanceof InputError)) console.error(error);
    const cause = error instanceof Error ? error.message : String(error);
    const isInput = error instanceof InputError;
    return tell(title, isInput ? withoutFlags(cause) : `Something went wrong: ${cause}`);
  }

  /** Does some work, and says why if it fails. */
  async attempt(title: string, work: () => Promise<unknown> | unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      await this.report(title, error);
    }
  }

  /** Gives up on what is on show, and says why over the home screen. */
  async fail(title: string, error: unknown): Promise<void> {
    if (this.request.command !== "") await this.replaceWithHome();
    await this.report(title, error);
  }

  #leave(): void {
    const shown = this.shown.peek();
    this.platform.session?.leaveRound();
    this.platform.session = undefined;
    shown?.leave?.();
    // What was on show stays in sight until the next is ready, but it is left only once.
    if (shown) this.shown.value = { view: shown.view, visit: shown.visit };
    closeDialogs();
  }
}
