import { Flame, Pencil, UserPlus } from "lucide-preact";
import { PlayersController } from "../../app/players/controller.ts";
import { type PlayersWeek, type Week, weekOf } from "../../app/players/week.ts";
import type { Player } from "../../session/players/players.ts";
import { capitalised, count } from "../../text/phrases.ts";
import { Avatar } from "../../ui/web/avatar.tsx";
import { Button, IconButton } from "../../ui/web/button.tsx";
import { showDialog } from "../../ui/web/dialog.tsx";
import { download } from "../../ui/web/transfer.ts";
import { backupName } from "../files/export.ts";
import type { Page, Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { type Edit, PlayerForm, Removal } from "./dialogs.tsx";

function remove(page: Page, controller: PlayersController, player: Player): Promise<boolean> {
  return controller.remove(player, async (backup) => {
    const lines = [...backup];
    const answer = await showDialog<true>(`Remove ${player.name}?`, (close) => (
      <Removal save={() => download(backupName(page, player), lines)} remove={() => close(true)} />
    ));
    return answer === true;
  });
}

/** Without a player, it adds one. */
function edit(page: Page, controller: PlayersController, player?: Player): Promise<void> {
  return page.attempt("That cannot be done", async () => {
    const title = player ? `Change ${player.name}` : "A new player";
    const answer = await showDialog<Edit>(title, (done) => (
      <PlayerForm {...{ controller, player, done }} />
    ));
    if (!answer) return;
    const { nameless } = controller.model();
    if (answer === "remove") {
      if (!player || !(await remove(page, controller, player))) return;
    } else if (player) await controller.change(player, answer.draft);
    else {
      if (nameless && answer.firstName)
        await controller.change(nameless, { name: answer.firstName });
      await controller.add(answer.draft);
    }
    await page.platform.storage.settled();
    await page.refresh();
  });
}

interface CardProps {
  readonly own: PlayersWeek;
  readonly week: Week;
  change(): void;
}

function WeekCard({ own: { player, days, games, streak }, week, change }: CardProps) {
  return (
    <section class="card stack player-week" style={{ "--own": `var(--${player.colour})` }}>
      <div class="player-heading">
        <Avatar player={player} />
        <h3>
          <bdi>{player.name}</bdi>
        </h3>
        <IconButton icon={Pencil} label={`Change ${player.name}`} onClick={change} />
      </div>
      <ol class="player-days" aria-label="Games on each day">
        {days.map((number, day) => (
          <li key={day}>
            <b>
              {number || <span class="unseen">0</span>}
              <span class="unseen"> on</span>
            </b>
            <i style={{ "--share": number / Math.max(1, week.busiest) }} />
            {week.days[day]}
          </li>
        ))}
      </ol>
      {games.length === 0 && <p class="quiet">No games this week.</p>}
      <dl class="player-games" hidden={games.length === 0}>
        {games.map(({ name, recap }) => (
          <div key={name}>
            <dt>{capitalised(name)}</dt>
            <dd>{recap}</dd>
          </div>
        ))}
      </dl>
      {streak > 0 && (
        <p class="row small">
          <Flame size="1.2em" /> Daily games: {count(streak, "day")} in a row
        </p>
      )}
    </section>
  );
}

const whatIsWhose =
  "Each player has their own lessons, records, books and saved games. Settings, memory's rivalries and the maze's top ten are everyone's.";

export const route: Route = async (page, _request, context) => {
  const controller = new PlayersController(context);
  const week = await weekOf(context);
  const isAlone = week.players.length === 1;
  return {
    view: (
      <Screen title="Players">
        <div class="home-welcome">
          <h2>{isAlone ? "Does someone else play here?" : "The last seven days"}</h2>
          <Button look="primary" icon={UserPlus} onClick={() => edit(page, controller)}>
            Add a player
          </Button>
        </div>
        {isAlone && <p>{whatIsWhose}</p>}
        <div class="player-weeks">
          {week.players.map((own) => (
            <WeekCard
              key={own.player.folder}
              {...{ own, week }}
              change={() => edit(page, controller, own.player)}
            />
          ))}
        </div>
        {!isAlone && <p class="quiet small">{whatIsWhose}</p>}
      </Screen>
    ),
  };
};
