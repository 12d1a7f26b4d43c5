import { lookFlags } from "../contract/common-flags.ts";
import type { FlagValues } from "../contract/flags.ts";
import { InputError } from "../engine/input-error.ts";
import { catalogue } from "../games/catalogue.ts";
import type { ExtraItem } from "../scenes/menu/front.ts";
import { runScenes } from "../scenes/stack/ui-context.ts";
import { type Context, openContext } from "../session/context.ts";
import { Store } from "../session/records/store.ts";
import { activityFor } from "./activities.ts";
import type { Activity, Request } from "./activity.ts";
import { pickBrowserFile, showDialog } from "./dialogs.ts";
import { PageLines } from "./page-lines.ts";
import type { PagePlatform } from "./platform.ts";
import type { PageDisplay } from "./screen/page-display.ts";

export function looksAmong(given: FlagValues): FlagValues {
  return Object.fromEntries(
    Object.entries(given).filter(([name]) => Object.hasOwn(lookFlags, name)),
  );
}

/** Runs one request at a time, in full screen or in lines, and goes to the menu after each. */
export class Page {
  readonly platform: PagePlatform;
  readonly store: Store;
  readonly display: PageDisplay;
  /** The theme and the mode that the address asked for, which last from one request to the next. */
  looks: FlagValues = {};
  /** What is running. */
  request: Request | undefined;
  /** Called when the page goes to the menu by itself. */
  onMenu = () => {};
  readonly menuExtras: ExtraItem[] = [];
  #activity: Activity | undefined;
  #lines: PageLines | undefined;
  #running: Promise<void> = Promise.resolve();

  constructor(platform: PagePlatform, display: PageDisplay) {
    this.platform = platform;
    this.display = display;
    this.store = new Store(platform.storage, platform.clock, (message) =>
      this.#lines?.say([message]),
    );
    platform.storage.onFailure = (error) => {
      this.store.fail(error);
      display.repaint();
    };
    display.pickFile = async ({ endings }) => {
      const file = await pickBrowserFile(endings);
      return file && platform.userFiles.add(file);
    };
  }

  /** Whether leaving now would lose a round. */
  get isAtRisk(): boolean {
    return this.platform.session?.current?.atRisk ?? this.#activity?.isAtRisk?.() ?? false;
  }

  async context(given: FlagValues = {}, command?: string): Promise<Context> {
    const manifest = catalogue.find(({ name }) => name === command);
    return {
      ...(await openContext(this.platform, this.store.warn, given, manifest)),
      store: this.store,
    };
  }

  /** Leaves what is running, which is saved if it can be, and starts a request. */
  open(request: Request): void {
    this.request = request;
    this.platform.session?.leaveRound();
    this.platform.session = undefined;
    this.display.dismiss();
    this.#lines?.end();
    this.#running = this.#running.then(() => this.#run(request));
  }

  openMenu(): void {
    this.onMenu();
    this.open({ command: "", given: this.looks });
  }

  /** Says why something failed, over whatever is on show. */
  async report(title: string, error: unknown): Promise<void> {
    if (!(error instanceof InputError)) console.error(error);
    const cause = error instanceof Error ? error.message : String(error);
    const content = [error instanceof InputError ? cause : `Something went wrong: ${cause}`];
    await showDialog({ title, content });
    this.focus();
  }

  focus(): void {
    if (this.#lines) this.#lines.focus();
    else this.display.focus();
  }

  async #run(request: Request): Promise<void> {
    if (request !== this.request) return;
    const isMenu = request.command === "";
    this.looks = looksAmong(request.given);
    document.title = isMenu ? "coinop" : `${request.command} · coinop`;
    try {
      const context = await this.context(request.given, request.command);
      await this.#show(context, await activityFor(context, request, this.menuExtras), request);
    } catch (error) {
      this.report(isMenu ? "The menu cannot be opened" : "That cannot be opened", error);
      if (isMenu) return;
    }
    if (request === this.request) this.openMenu();
  }

  async #show(context: Context, activity: Activity, request: Request): Promise<void> {
    if (request !== this.request) return;
    this.#activity = activity;
    const { plain, spoken, theme, ascii } = context.common;
    document.body.classList.toggle("lines", plain || spoken);
    this.display.ascii = ascii;
    this.display.setTheme(theme);
    if (!plain && !spoken) {
      this.#lines = undefined;
      return runScenes(context, this.display, (ui) => activity.onScreen({ ...ui, hasMenu: true }));
    }
    this.#lines = new PageLines();
    await this.#lines.say(context.warnings);
    await activity.inLines(this.#lines);
    // What was said last stays until the player has read it.
    if (request.command !== "") await this.#lines.readLine("Press Enter for the menu.", false);
  }
}
