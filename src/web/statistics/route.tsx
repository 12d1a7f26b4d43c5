import { ChartColumn, FolderOpen } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { gatherReports } from "../../app/statistics/report.ts";
import type { FlagValues } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { catalogue, manifestNamed } from "../../games/catalogue.ts";
import { loadWebView } from "../../games/web-views.ts";
import type { Context } from "../../session/context.ts";
import { capitalised } from "../../text/phrases.ts";
import { Button, LinkButton } from "../../ui/web/button.tsx";
import { Empty } from "../../ui/web/message.tsx";
import { pickAndOpen } from "../files/actions.ts";
import type { Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { usePage } from "../shell/use-page.ts";
import { GameStatistics } from "./game.tsx";
import { Overview } from "./overview.tsx";

function NoResults({ game, narrowed }: { game?: string | undefined; narrowed?: boolean }) {
  const page = usePage();
  return (
    <Empty icon={ChartColumn} title={`No results${narrowed ? " in that mode" : ""} yet`}>
      <p>Finish a game, and your bests and charts appear here.</p>
      <div class="row centred">
        <LinkButton href={`#${game ?? ""}`} look="primary">
          {game ? `Play ${game}` : "Choose a game"}
        </LinkButton>
        <Button icon={FolderOpen} onClick={() => pickAndOpen(page)}>
          Import results
        </Button>
      </div>
    </Empty>
  );
}

function Tabs({ games, shown }: { games: readonly string[]; shown: string | undefined }) {
  return (
    <nav class="statistics-tabs" aria-label="Games">
      {[undefined, ...games].map((game) => (
        <a
          key={game}
          href={game ? `#stats/${game}` : "#stats"}
          aria-current={game === shown ? "page" : undefined}
        >
          {capitalised(game ?? "all")}
        </a>
      ))}
    </nav>
  );
}

async function contents(
  context: Context,
  given: FlagValues,
  only: ListedGame | undefined,
): Promise<ComponentChildren> {
  const reports = await gatherReports(context, given, only);
  const played = reports.filter(({ totals }) => totals.games > 0);
  const [report] = played;
  if (!report)
    return <NoResults game={only?.name} narrowed={reports.some(({ narrowed }) => narrowed)} />;
  if (!only) return <Overview reports={played} />;
  const { Statistics: Own, chartsResults = false } = await loadWebView(only.name);
  return (
    <GameStatistics report={report} charted={chartsResults}>
      {Own && report.own && <Own found={report.own} />}
    </GameStatistics>
  );
}

export const route: Route = async (_page, { given }, context) => {
  const only = given.game === undefined ? undefined : manifestNamed(String(given.game));
  const body = await contents(context, given, only);
  const profiles = await context.store.currentProfiles(catalogue);
  const games = catalogue
    .map(({ name }) => name)
    .filter((name) => name === only?.name || profiles.get(name)?.derived?.recentIds.length);
  const view = (
    <Screen title="Statistics" accent={only?.name ?? ""}>
      {games.length > 0 && <Tabs games={games} shown={only?.name} />}
      {body}
    </Screen>
  );
  return { view };
};
