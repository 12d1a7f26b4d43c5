import { ArrowLeft, Ellipsis, type LucideIcon, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Button, classes, IconButton } from "../../ui/web/button.tsx";
import { showDialog } from "../../ui/web/dialog.tsx";
import { Message } from "../../ui/web/message.tsx";
import { PlayerButton } from "../players/choosing.tsx";
import { ModeLinks } from "./mode-links.tsx";
import type { Page } from "./page.ts";
import { usePage } from "./use-page.ts";

/** A button of the header. */
export interface Action {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly pressed?: boolean;
  /** Whether a wide header shows its label beside its icon. */
  readonly labelled?: boolean;
  run(): void;
}

interface ScreenProps {
  /** The heading, and the window's title. The home screen has none. */
  readonly title?: string;
  /** A few words beside the heading, such as `Daily`. */
  readonly mark?: ComponentChildren;
  /** A `data-accent` of tokens.css. */
  readonly accent?: string;
  /** A phone shows the first two, and the rest behind one button. */
  readonly actions?: readonly Action[];
  /** Where the arrow at the start leads, if not home. */
  readonly back?: Action;
  /** Whether it fills the window, as a board does. Otherwise it is a column that scrolls. */
  readonly fill?: boolean;
  readonly children: ComponentChildren;
}

const alwaysShown = 2;

async function offerMore(actions: readonly Action[]): Promise<void> {
  const chosen = await showDialog<Action>("More", (close) => (
    <div class="stack choices more-actions">
      {actions.map((action) => (
        <Button
          key={action.label}
          icon={action.icon}
          aria-pressed={action.pressed}
          onClick={() => close(action)}
        >
          {action.label}
          {action.pressed !== undefined && (
            <i aria-hidden="true">{action.pressed ? "On" : "Off"}</i>
          )}
        </Button>
      ))}
    </div>
  ));
  chosen?.run();
}

function Actions({ actions }: { actions: readonly Action[] }) {
  const rest = actions.length > alwaysShown + 1 ? actions.slice(alwaysShown) : [];
  return (
    <div class="header-actions">
      {actions.map((action) => (
        <Button
          key={action.label}
          look="plain"
          class={classes(rest.includes(action) && "when-wide", action.labelled && "labelled")}
          icon={action.icon}
          aria-label={action.label}
          aria-pressed={action.pressed}
          title={action.label}
          onClick={({ currentTarget, detail }) => {
            // After a click, Enter and Space belong to the game again.
            if (detail > 0) currentTarget.blur();
            action.run();
          }}
        >
          {action.labelled && <span>{action.label}</span>}
        </Button>
      ))}
      {rest.length > 0 && (
        <IconButton
          class="when-narrow"
          icon={Ellipsis}
          label="More"
          onClick={() => offerMore(rest)}
        />
      )}
    </div>
  );
}

/** A game draws its screen at every key, and the buttons are drawn only when they change. */
function SteadyActions({ actions }: { actions: readonly Action[] }) {
  const latest = useRef(actions);
  latest.current = actions;
  const runningLatest = (action: Action) => ({
    ...action,
    run: () => (latest.current.find(({ label }) => label === action.label) ?? action).run(),
  });
  return useMemo(
    () => <Actions actions={actions.map(runningLatest)} />,
    actions.flatMap(({ label, icon, pressed }) => [label, icon, pressed]),
  );
}

function Coin() {
  return (
    <svg class="coin" viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="15" fill="#ffc933" />
      <circle cx="16" cy="16" r="11.5" fill="none" stroke="#b87800" stroke-width="2" />
      <rect x="14" y="9" width="4" height="14" rx="1.5" fill="#3a2a00" />
    </svg>
  );
}

function HomeLink({ page }: { page: Page }) {
  async function goHome(event: MouseEvent): Promise<void> {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (await page.mayLeave()) await page.goTo({ command: "", given: {} });
  }
  return (
    // biome-ignore lint/a11y/useValidAnchor: the empty address is the home screen
    <a class="button plain home-link" href="#" aria-label="Home" title="Home" onClick={goHome}>
      <ArrowLeft size="1.2em" />
      <Coin />
    </a>
  );
}

function BackButton({ label, icon: Icon, run }: Action) {
  return (
    <Button
      look="plain"
      class="home-link"
      icon={ArrowLeft}
      aria-label={label}
      title={label}
      onClick={() => run()}
    >
      <Icon size="1.3em" />
    </Button>
  );
}

function Notices({ page: { notices } }: { page: Page }) {
  function dismiss(text: string): void {
    notices.value = notices.value.filter((other) => other !== text);
  }
  return notices.value.map((text) => (
    <Message
      key={text}
      tone="warning"
      action={<IconButton icon={X} label="Dismiss" onClick={() => dismiss(text)} />}
    >
      {text}
    </Message>
  ));
}

/** The frame of every screen: the header, any notices, and the main landmark. */
export function Screen(props: ScreenProps) {
  const { title, mark, accent = "", actions = [], back, fill, children } = props;
  const page = usePage();
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = title ? `${title} · coinop` : "coinop";
    // Dialogs take the accent of the screen beneath them.
    document.documentElement.dataset.accent = accent;
  }, [title, accent]);
  useEffect(() => {
    const isFirstScreen = page.shown.peek()?.visit === 1;
    if (isFirstScreen) return;
    scrollTo(0, 0);
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [page]);
  const modeLinks = useMemo(() => <ModeLinks />, []);
  const homeLink = useMemo(() => <HomeLink page={page} />, [page]);
  return (
    <div class={classes("screen", fill && "fill")} data-accent={accent}>
      <header class="header">
        {modeLinks}
        {back ? <BackButton {...back} /> : title ? homeLink : <Coin />}
        <h1>{title ?? "coinop"}</h1>
        {mark && <span class="header-mark">{mark}</span>}
        <SteadyActions actions={actions} />
        <PlayerButton page={page} />
      </header>
      <main ref={main} tabIndex={-1}>
        <Notices page={page} />
        {children}
      </main>
    </div>
  );
}
