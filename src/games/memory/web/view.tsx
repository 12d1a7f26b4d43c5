import { useState } from "preact/hooks";
import { capitalised, count } from "../../../text/phrases.ts";
import { OptionBar, Select } from "../../../ui/web/fields.tsx";
import type { OptionsProps, WebView } from "../../../ui/web/game-view.ts";
import type { Intent, Model } from "../controller.ts";
import { gamesOf, type Rivalry } from "../family/rivalries.ts";
import { deckNames } from "../rules/choices.ts";
import { parsePlayerList, usualComputer, you } from "../rules/players.ts";
import type { MemoryStatistics } from "../statistics.ts";
import { Board } from "./board.tsx";
import { Face } from "./face.tsx";
import { Badge } from "./players.tsx";
import { friendlyName } from "./robots.ts";
import { useSeatColours } from "./seat-colours.ts";
import { computerOptions, named, Seats, Setup, unnamed } from "./seats.tsx";
import { Sizes } from "./sizes.tsx";

const deckOptions = deckNames.map((deck) => ({
  value: deck,
  label: capitalised(deck),
  icon: <Face deck={deck} image={1} />,
}));

/** In a room, `players` holds only the computer. */
function Computer({ flags, change }: OptionsProps) {
  return (
    <Select
      label="Computer"
      note="It takes one of the four seats."
      options={[{ value: undefined, label: "None" }, ...computerOptions]}
      value={flags.players}
      onChange={(players) => change({ players })}
    />
  );
}

function Options({ flags, change, inRoom }: OptionsProps) {
  const [players, setPlayers] = useState(() =>
    unnamed(flags.players ? parsePlayerList(String(flags.players)) : [you, usualComputer]),
  );

  function seat(next: string[]): void {
    setPlayers(next);
    change({ players: named(next).join(",") });
  }

  return (
    <div class="stack memory-options">
      <Sizes value={String(flags.size)} onChange={(size) => change({ size })} />
      <OptionBar
        label="On the cards"
        options={deckOptions}
        value={String(flags.deck)}
        onChange={(deck) => change({ deck })}
      />
      {!inRoom && <h3>Players</h3>}
      {inRoom ? <Computer {...{ flags, change }} /> : <Seats players={players} onChange={seat} />}
    </div>
  );
}

function HeadToHead({ rivalry }: { rivalry: Rivalry }) {
  const { players, draws } = rivalry;
  const colours = useSeatColours(players);
  const games = gamesOf(rivalry);
  return (
    <li class="stack choices">
      <p class="quiet small">
        {count(games, "game")}, {draws} drawn
      </p>
      {players.map(({ name, wins }, seat) => (
        <div key={name} class="memory-wins" style={colours[seat]}>
          <Badge name={name} />
          <bdi>{friendlyName(name)}</bdi>
          <span class="memory-bar" style={{ "--share": wins / games }} />
          <b>{count(wins, "win")}</b>
        </div>
      ))}
    </li>
  );
}

function Statistics({ found: { rivalries } }: { found: MemoryStatistics }) {
  if (rivalries.length === 0) return null;
  return (
    <section class="card stack">
      <h2>Head to head</h2>
      <ul class="memory-rivalries">
        {rivalries.map((rivalry, index) => (
          <HeadToHead key={index} rivalry={rivalry} />
        ))}
      </ul>
    </section>
  );
}

export const view: WebView<Model, Intent, MemoryStatistics> = {
  Board,
  Setup,
  Options,
  Statistics,
  help: [
    "Turn two cards. If they match, the pair is yours and you go again. If not, they go back and the turn passes. The most pairs win.",
    "Alone, clear the board in as few turns as you can.",
    "The computers know only the cards that have been shown, and so do hints. Buddy tries to remember about as much as you do.",
  ],
  keys: [
    ["← ↑ ↓ →", "go to another card"],
    ["Enter", "turn that card"],
    ["b2", "type a column and a row to turn that card"],
    ["?", "a hint; the game then sets no record"],
  ],
  computerName: friendlyName,
  place: ({ players }) => ({ players: players.join(",") }),
};
