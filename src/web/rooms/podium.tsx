import { Crown } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { LobbyModel, Podium, RoomSummary } from "../../app/lobby/model.ts";
import type { Standing } from "../../rooms/messages.ts";
import {
  isMidSeries,
  leadSentence,
  placeOf,
  rightAnswers,
  roundName,
  scoreOf,
} from "../../rooms/wording.ts";
import { classes } from "../../ui/web/button.tsx";
import { Confetti } from "../../ui/web/confetti.tsx";
import { useAnnouncement } from "../../ui/web/live-region.tsx";
import { playSound } from "../../ui/web/sound.ts";
import { Commands } from "./commands.tsx";
import { LateInvitation } from "./invitation.tsx";
import { Avatar } from "./people.tsx";
import { GameBoard } from "./round.tsx";
import { useVisit } from "./use-visit.ts";

const mostOnStep = 3;

interface Entry extends Standing {
  readonly id: number;
  readonly total: number | undefined;
}

/** All who share a place stand on one step. */
function Step({ place, entries }: { place: number; entries: readonly Entry[] }) {
  const [first] = entries;
  if (!first) return null;
  const named = entries.slice(0, entries.length > mostOnStep ? mostOnStep - 1 : mostOnStep);
  const more = entries.length - named.length;
  return (
    <li class={classes(`podium-step place-${place}`, entries.length > 1 && "shared")}>
      {place === 1 && <Crown class="podium-crown" size="1.3em" />}
      {entries.length === 1 && <Avatar {...first} />}
      {named.map(({ name }) => (
        <bdi key={name}>{name}</bdi>
      ))}
      {more > 0 && <span>and {more} more</span>}
      <div class="podium-block">
        <b>{place}</b>
        {entries.every(({ note }) => note === first.note) && <span>{first.note}</span>}
      </div>
    </li>
  );
}

function Standings({ entries, myId }: { entries: readonly Entry[]; myId: number | undefined }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll
    <section class="podium-table card" aria-label="Standings" tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            <th>Place</th>
            <th>Name</th>
            <th class="number">Points</th>
            <th class="number">Total</th>
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <tr key={entry.name} class={classes(entry.id === myId && "mine")}>
              <td>{placeOf(entry)}</td>
              <th scope="row">
                <bdi>{entry.name}</bdi> <span class="quiet">{entry.note}</span>
              </th>
              <td class="number">+{entry.points}</td>
              <td class="number">{entry.total}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function useEntries(room: RoomSummary): Entry[] {
  const view = useVisit().views.get(room.game);
  return room.standings.map((standing) => ({
    ...standing,
    name: (standing.computer && view?.computerName?.(standing.computer)) ?? standing.name,
    id: room.members.find(({ name }) => name === standing.name)?.id ?? 0,
    total: scoreOf(room, standing),
  }));
}

function ownSentence(own: Entry | undefined): string | undefined {
  if (!own) return undefined;
  return own.isPlaced
    ? `You came ${placeOf(own)}: ${own.note}.`
    : `No place this time: ${own.note}.`;
}

interface PodiumProps {
  readonly stage: Podium & { readonly room: RoomSummary };
  readonly model: LobbyModel;
}

export function PodiumPage({ stage, model: { me } }: PodiumProps) {
  const { room, kept, ownBoard, hasSettled } = stage;
  const entries = useEntries(room);
  const placed = isMidSeries(room) ? [] : entries.filter(({ isPlaced }) => isPlaced);
  const title = room.reveal || `${roundName(room)} is over`;
  const own = !isMidSeries(room) && ownSentence(entries.find(({ id }) => id === me?.id));
  const best = kept?.standing?.kind === "best" && `${kept.standing.text}!`;
  const remarks = [own, best, leadSentence(room)].filter(Boolean).join(" ");
  useAnnouncement(`${title}. ${remarks}`);
  useEffect(() => playSound("win"), []);
  return (
    <>
      {ownBoard ? (
        <GameBoard game={room.game} board={ownBoard} />
      ) : (
        <div class="podium-page">
          <div class="podium-words centred">
            <h2 class="room-headline">{title}</h2>
            <p>{remarks}</p>
            {isMidSeries(room) && (
              <progress
                value={rightAnswers(room)}
                max={Math.max(1, entries.length)}
                aria-hidden="true"
              />
            )}
          </div>
          {placed.length > 0 && (
            <ol class="podium" aria-label="The podium">
              {[1, 2, 3].map((place) => (
                <Step
                  key={place}
                  place={place}
                  entries={placed.filter((one) => one.place === place)}
                />
              ))}
            </ol>
          )}
          <Standings entries={entries} myId={me?.id} />
        </div>
      )}
      <div class="room-foot row centred">
        <Commands inert={!hasSettled} />
        <LateInvitation />
      </div>
      {placed.length > 0 && <Confetti />}
    </>
  );
}
