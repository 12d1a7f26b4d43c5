import {
  CalendarCheck,
  ChartColumn,
  CircleHelp,
  ClipboardList,
  Film,
  FolderOpen,
  Play,
  Settings,
  Users,
} from "lucide-preact";
import { type Home, type HomeGame, homeOf } from "../../app/home/home.ts";
import { continuation, savedGameQuestion } from "../../app/home/saves.ts";
import type { Context } from "../../session/context.ts";
import type { StoredSave } from "../../session/records/saves.ts";
import { capitalised } from "../../text/phrases.ts";
import { LinkButton } from "../../ui/web/button.tsx";
import { choose } from "../../ui/web/dialog.tsx";
import { formatLink } from "../links/link.ts";
import { PlayerTiles } from "../players/choosing.tsx";
import type { Page, Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { soundAction } from "../shell/sound-action.ts";
import { usePage } from "../shell/use-page.ts";
import { InstallButton } from "../site/install-button.tsx";
import { CardPicture } from "./pictures.tsx";
import { Today } from "./today.tsx";

const places = [
  { label: "Statistics", href: "#stats", icon: ChartColumn },
  { label: "Replays", href: "#replays", icon: Film },
  { label: "Players", href: "#players", icon: Users },
  { label: "Files and backup", href: "#files", icon: FolderOpen },
  { label: "Settings", href: "#settings", icon: Settings },
  { label: "Help", href: "#help", icon: CircleHelp },
];

function resume(page: Page, { game, name }: StoredSave): Promise<void> {
  return page.goTo({ command: game, given: {}, saveName: name });
}

interface CardProps {
  /** Its picture and its accent. */
  readonly name: string;
  readonly title?: string;
  readonly about: string;
  readonly href?: string;
  readonly mark?: string | undefined;
  /** What a plain click does in place of following the link. */
  open?(): void;
}

function Card({
  name,
  title = capitalised(name),
  about,
  href = `#${name}`,
  mark,
  open,
}: CardProps) {
  function follow(event: MouseEvent): void {
    if (!open || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open();
  }
  return (
    <a class="home-card" data-accent={name} href={href} onClick={follow}>
      <CardPicture name={name} class="home-picture" />
      <span class="home-words">
        <b>{title}</b> <span>{about}</span>
      </span>
      {mark && <span class="home-mark">{mark}</span>}
    </a>
  );
}

function GameCard({ game: { manifest, flags, save, begin } }: { game: HomeGame }) {
  const page = usePage();
  const { name, about } = manifest;
  const request = { command: name, given: flags };

  async function open(): Promise<void> {
    const answer = save ? await choose(savedGameQuestion(capitalised(name))) : "new";
    if (save && answer === "resume") await resume(page, save);
    if (answer !== "new") return;
    begin();
    await page.goTo({ ...request, replacesSave: save !== undefined });
  }

  return <Card {...{ name, about, open }} href={formatLink(request)} mark={save && "Saved"} />;
}

function Continue({ save }: { save: StoredSave }) {
  const page = usePage();
  return (
    <button
      type="button"
      class="home-continue"
      data-accent={save.game}
      onClick={() => resume(page, save)}
    >
      <CardPicture name={save.game} />
      <span class="home-words">
        <b>Continue</b> <span>{continuation(save)}</span>
      </span>
      <Play size="1.6em" fill="currentColor" />
    </button>
  );
}

function HomeScreen({ context, home: { games, latest } }: { context: Context; home: Home }) {
  const page = usePage();
  const to = (command: string) => () => page.goTo({ command, given: {} });
  const hasHomework = context.store.documents("homework").list().length > 0;
  const homework = { label: "Homework", icon: ClipboardList, labelled: true, run: to("homework") };
  const actions = [
    ...(hasHomework ? [homework] : []),
    { label: "Today", icon: CalendarCheck, labelled: true, run: to("daily") },
    soundAction(),
    { label: "Settings", icon: Settings, run: to("settings") },
  ];
  return (
    <Screen actions={actions}>
      {context.shownPlayer && <PlayerTiles page={page} class="in-line" />}
      <div class="home-welcome">
        <h2>What shall we play?</h2>
        {latest && <Continue save={latest} />}
      </div>
      <nav class="home-games" aria-label="Games">
        {games.map((game) => (
          <GameCard key={game.manifest.name} game={game} />
        ))}
        <Card
          name="machine"
          title="Workbench"
          about="Draw a state machine of your own, and run it"
        />
      </nav>
      <Today context={context} />
      <nav class="home-groups" aria-label="With others">
        <Card
          name="together"
          title="Play together"
          about="Race and take turns, each on your own screen"
        />
        <Card
          name="teachers"
          title="For teachers"
          about="Set work for a class, and have it marked"
        />
      </nav>
      <nav class="row centred" aria-label="More">
        {places.map(({ label, ...place }) => (
          <LinkButton key={label} {...place}>
            {label}
          </LinkButton>
        ))}
        <InstallButton />
      </nav>
      <p class="quiet small centred">
        No account and no adverts. Your records stay on this device.
      </p>
    </Screen>
  );
}

export const route: Route = (_page, _request, context) => ({
  view: <HomeScreen context={context} home={homeOf(context)} />,
});
