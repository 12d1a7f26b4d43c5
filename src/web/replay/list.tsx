import { CirclePlay, Film, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { type ListedReplay, listedReplays, noReplays } from "../../app/replay/replay-choices.ts";
import { catalogue } from "../../games/catalogue.ts";
import { inPageWords } from "../../games/web-views.ts";
import { dayFrom, localDate, localTime } from "../../text/calendar.ts";
import { capitalised } from "../../text/phrases.ts";
import { LinkButton } from "../../ui/web/button.tsx";
import { OptionBar } from "../../ui/web/fields.tsx";
import { Empty } from "../../ui/web/message.tsx";
import { GameEntry } from "../home/entry.tsx";
import type { Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";

function Row({ replay: { game, id, played, isBest } }: { replay: ListedReplay }) {
  return (
    <GameEntry
      game={game}
      href={`#replay?id=${id}`}
      title={played?.ending ? inPageWords(game, `${game}: ${played.ending}`) : capitalised(game)}
      note={played && `${localTime(played.at).slice(-5)} · ${inPageWords(game, played.mode)}`}
    >
      {isBest && (
        <Trophy fill="var(--coin)" color="var(--gold)" role="img" aria-label="Your best" />
      )}
      <CirclePlay size="1.8em" color="var(--accent)" />
    </GameEntry>
  );
}

function Replays({ replays, today }: { replays: readonly ListedReplay[]; today: string }) {
  const [only, setOnly] = useState("all");
  const kinds = ["all", "bests", ...catalogue.map(({ name }) => name)];
  const isOf = (kind: string) => (replay: ListedReplay) =>
    kind === "all" || kind === replay.game || (kind === "bests" && replay.isBest);
  const options = kinds
    .filter((kind) => replays.some(isOf(kind)))
    .map((value) => ({ value, label: capitalised(value) }));
  const shown = replays.filter(isOf(only));
  const dayOf = ({ played }: ListedReplay) =>
    played ? capitalised(dayFrom(today, localDate(played.at)).replace(/^on /, "")) : "Undated";
  return (
    <>
      <div class="replay-kinds">
        <OptionBar label="Show" hideLabel options={options} value={only} onChange={setOnly} />
      </div>
      {[...new Set(shown.map(dayOf))].map((day) => (
        <section key={day} class="card stack choices">
          <h2>{day}</h2>
          <ul class="entries">
            {shown
              .filter((replay) => dayOf(replay) === day)
              .map((replay) => (
                <Row key={replay.name} replay={replay} />
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}

export const route: Route = async (_page, _request, { store, platform }) => {
  const replays = await listedReplays(store);
  const view = (
    <Screen title="Replays">
      {replays.length > 0 ? (
        <Replays replays={replays} today={localDate(platform.clock.date())} />
      ) : (
        <Empty icon={Film} title="Nothing to watch">
          <p>{noReplays}</p>
          <LinkButton href="#" look="primary">
            Choose a game
          </LinkButton>
        </Empty>
      )}
    </Screen>
  );
  return { view };
};
