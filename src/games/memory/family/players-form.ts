import type { Answers, Field, Form } from "../../../contract/form.ts";
import type { SetupContext } from "../../../contract/setup.ts";
import { faultOf } from "../../../engine/input-error.ts";
import { longestName } from "../../../engine/limits.ts";
import {
  computers,
  fromShownName,
  isComputer,
  mostPlayers,
  parsePlayers,
  usualComputer,
  you,
} from "../rules/players.ts";
import { shownName } from "../wording.ts";
import { type Rivalry, sameName } from "./rivalries.ts";

const seatKeys = Array.from({ length: mostPlayers }, (_, seat) => `player${seat + 1}`);

/** How many of the people who have played before are offered by name. */
const mostOffered = 6;

/** The players that a filled form names. There are none if a script skipped it. */
export function playersAnswered(answers: Answers): string[] {
  return seatKeys.flatMap((key) => answers[key] ?? []).map(fromShownName);
}

/** A home's players by the names that they can have at the table. */
export interface Family {
  /** The one whose records the game goes into. */
  readonly own: string;
  readonly names: readonly string[];
}

export function seatName(name: string): string {
  const fitting = [...name.replace(/[,\s]+/g, " ")].slice(0, longestName).join("").trim();
  const isPerson = !/^cpu ?(:|$)/i.test(fitting) && fromShownName(fitting) === fitting;
  return isPerson && !seatFault(fitting, []) ? fitting : you;
}

export function familyOf(household: SetupContext<unknown>["household"]): Family | undefined {
  return household && { own: seatName(household.own ?? you), names: household.names.map(seatName) };
}

function peopleIn(rivalries: readonly Rivalry[], family: readonly string[]): string[] {
  const names = rivalries.toReversed().flatMap(({ players }) => players.map(({ name }) => name));
  return [...family, ...names]
    .filter((name) => !isComputer(name))
    .filter((name, index, all) => all.findIndex((other) => sameName(name, other)) === index)
    .slice(0, Math.max(mostOffered, family.length));
}

/** The latest players, people first, as the form writes them. */
function latestPlayers(rivalries: readonly Rivalry[], own: string | undefined, computer: string) {
  const last = rivalries.findLast(
    ({ players }) => own === undefined || players.some(({ name }) => sameName(name, own)),
  );
  const names = last?.players.map(({ name }) => name) ?? [own ?? you, computer];
  const people = names.filter((name) => !isComputer(name));
  const machines = names.flatMap((name) => /^cpu:\w+/.exec(name)?.[0] ?? []);
  return [...people, ...machines.map(shownName)];
}

/** The answers that name some players. */
export function answersFor(players: readonly string[]): Answers {
  const seats = players.map((player, seat) => [seatKeys[seat], player]);
  return { count: String(players.length), ...Object.fromEntries(seats) };
}

/** Why a name will not do after those of the seats before it. */
export function seatFault(name: string, before: readonly string[]): string | undefined {
  if (name.includes(",")) return "A name cannot have a comma in it.";
  return faultOf(() => parsePlayers([...before, fromShownName(name)]));
}

/** Asks who plays, starting from those who played last. */
export function playersForm(
  rivalries: readonly Rivalry[],
  family?: Family,
  computer = usualComputer,
): Form {
  const latest = latestPlayers(rivalries, family?.own, computer);
  const people = peopleIn(rivalries, family?.names ?? []);
  const countField: Field = {
    key: "count",
    label: "Number of players",
    initial: String(latest.length),
    choices: seatKeys.map((_, seat) => String(seat + 1)),
    note: "Play against the computer, against friends, or both. One player is solitaire.",
  };
  const seatFields = seatKeys.map((key, seat): Field => {
    const label = `Player ${seat + 1}`;
    return {
      key,
      label,
      initial: latest[seat] ?? shownName(computer),
      choices: [...new Set([...people, seat === 0 ? you : label, ...computers.map(shownName)])],
      typed: "shown",
      note: "Type a name, or choose a computer. The fair computer plays at your level.",
      check: (answer, earlier) => seatFault(answer, playersAnswered(earlier)),
    };
  });
  return {
    title: "Who is playing?",
    fields: ({ count = 0 }) => [countField, ...seatFields.slice(0, Number(count))],
    ifSkipped: {},
  };
}
