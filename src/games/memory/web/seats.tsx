import { Bot, Play, UserPlus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { fillForm } from "../../../contract/form.ts";
import { Button, IconButton } from "../../../ui/web/button.tsx";
import { Select, TextField } from "../../../ui/web/fields.tsx";
import type { SetupProps } from "../../../ui/web/game-view.ts";
import { answersFor, playersAnswered, seatFault } from "../family/players-form.ts";
import { sameName } from "../family/rivalries.ts";
import { levels } from "../rules/choices.ts";
import { fromShownName, levelOf, mostPlayers, you } from "../rules/players.ts";
import { Face } from "./face.tsx";
import { Badge } from "./players.tsx";
import { robots } from "./robots.ts";
import { useSeatColours } from "./seat-colours.ts";
import { Sizes } from "./sizes.tsx";

interface SeatsProps {
  /** As `--players` names them. A person who has typed no name yet is empty. */
  readonly players: readonly string[];
  /** People who have played before. */
  readonly known?: readonly string[];
  onChange(players: string[]): void;
}

export const computerOptions = levels.map((level) => ({
  value: `cpu:${level}`,
  label: `${robots[level].name} (${robots[level].about})`,
}));

function standIn(seat: number): string {
  return seat === 0 ? you : `Player ${seat + 1}`;
}

/** The players, with a name for each who has given none. */
export function named(players: readonly string[]): string[] {
  return players.map((player, seat) => player.trim() || standIn(seat));
}

/** The reverse: a name that nobody typed is an empty field. */
export function unnamed(players: readonly string[]): string[] {
  return players.map((player, seat) => (player === standIn(seat) ? "" : player));
}

/** Who plays: a text field for each person, and a list for each computer. */
export function Seats({ players, known = [], onChange }: SeatsProps) {
  const names = named(players);
  const colours = useSeatColours(names.map((name) => ({ name })));
  const absent = known.filter((name) => !names.some((other) => sameName(name, other)));
  const firstEmpty = players.indexOf("");

  function add(player: string): void {
    const isKnown = known.includes(player);
    onChange(isKnown && firstEmpty >= 0 ? players.with(firstEmpty, player) : [...players, player]);
  }

  return (
    <div class="stack memory-seats">
      {players.map((player, seat) => {
        const field = {
          label: `Player ${seat + 1}`,
          hideLabel: true,
          value: player,
          onChange: (value: string) => onChange(players.with(seat, value)),
        };
        return (
          <div key={seat} class="memory-seat" style={colours[seat]}>
            <Badge name={names[seat] ?? ""} />
            {levelOf(player) ? (
              <Select {...field} options={computerOptions} />
            ) : (
              <TextField
                {...field}
                placeholder={seat === 0 ? "Your name" : "Their name"}
                autocapitalize="words"
                error={seatFault(names[seat] ?? "", names.slice(0, seat))}
              />
            )}
            <IconButton
              icon={X}
              label={`Remove player ${seat + 1}`}
              disabled={players.length === 1}
              onClick={() => onChange(players.toSpliced(seat, 1))}
            />
          </div>
        );
      })}
      {players.length < mostPlayers && (
        <div class="row">
          <Button icon={UserPlus} onClick={() => add("")}>
            Add a person
          </Button>
          <Button icon={Bot} onClick={() => add("cpu:fair")}>
            Add a computer
          </Button>
          {absent.map((name) => (
            <Button key={name} icon={UserPlus} aria-label={`Add ${name}`} onClick={() => add(name)}>
              <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

/** The images of the cards that lie fanned above the question. 0 is face down. */
const fanned = [0, 6, 0, 6, 0];

function Fan() {
  return (
    <div class="memory-fan" aria-hidden="true">
      {fanned.map((image, index) => (
        <span key={index} class="memory-sides" style={{ "--place": index - 2 }}>
          <span class={image ? "memory-front" : "memory-back"}>
            {image > 0 && <Face deck="pictures" image={image} />}
          </span>
        </span>
      ))}
    </div>
  );
}

/** The question `Who is playing?`, which starts from those who played last. */
export function Setup({ form, change, done }: SetupProps) {
  const { fields, answers } = fillForm(form, {});
  const [players, setPlayers] = useState(() => unnamed(playersAnswered(answers)));
  const [size, setSize] = useState(form.flags?.size);
  const offered = fields.find(({ typed }) => typed)?.choices?.map(fromShownName) ?? [];
  const known = offered.filter((name) => !levelOf(name) && !/^(You|Player \d)$/.test(name));

  function resize(chosen: string): void {
    setSize(chosen);
    change({ size: chosen });
  }

  function submit(event: Event): void {
    event.preventDefault();
    const names = named(players);
    const isFaulty = names.some((name, seat) => seatFault(name, names.slice(0, seat)));
    if (!isFaulty) done(answersFor(names));
  }

  return (
    <form class="stack memory-setup" onSubmit={submit}>
      <Fan />
      <Seats players={players} known={known} onChange={setPlayers} />
      {size !== undefined && <Sizes value={String(size)} onChange={resize} />}
      <Button type="submit" look="primary" icon={Play} large>
        Play
      </Button>
    </form>
  );
}
