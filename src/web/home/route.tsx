import { signal } from "@preact/signals";
import { CalendarCheck, ClipboardList, Play, Settings } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { type Home, type HomeGame, homeOf } from "../../app/home/home.ts";
import { continuation, savedGameQuestion } from "../../app/home/saves.ts";
import type { Context } from "../../session/context.ts";
import type { StoredSave } from "../../session/records/saves.ts";
import { capitalised } from "../../text/phrases.ts";
import { choose } from "../../ui/web/dialog.tsx";
import { afterNextFrame } from "../../ui/web/motion.ts";
import { formatLink } from "../links/link.ts";
import { PlayerTiles } from "../players/choosing.tsx";
import type { Page, Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { soundAction } from "../shell/sound-action.ts";
import { usePage } from "../shell/use-page.ts";
import type { BeneathGames } from "./beneath-games.tsx";
import { Card } from "./card.tsx";
import { CardPicture } from "./pictures.tsx";

/** As the page opens, the games are painted first, and what lies beneath them is loaded next. */
const beneath = signal<typeof BeneathGames | undefined>(undefined);

async function loadBeneath(): Promise<void> {
  beneath.value = (await import("./beneath-games.tsx")).BeneathGames;
}

function resume(page: Page, { game, name }: StoredSave): Promise<void> {
  return page.goTo({ command: game, given: {}, saveName: name });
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
  const Beneath = beneath.value;
  useEffect(() => afterNextFrame(loadBeneath), []);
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
      {Beneath && <Beneath context={context} />}
    </Screen>
  );
}

export const route: Route = (_page, _request, context) => ({
  view: <HomeScreen context={context} home={homeOf(context)} />,
});
