import type { ValuesOf } from "../../contract/flags.ts";
import type { Answers, Field, Form } from "../../contract/form.ts";
import type { Dealer, SetupContext } from "../../contract/setup.ts";
import { faultOf, InputError } from "../../engine/input-error.ts";
import { listed } from "../../text/phrases.ts";
import type { flags } from "./manifest.ts";
import { parseSize } from "./rules/board.ts";
import type { Options } from "./rules/options.ts";
import { computers, mostPlayers, parsePlayers, usualComputer, you } from "./rules/players.ts";

export type Values = ValuesOf<typeof flags>;

const seatKeys = Array.from({ length: mostPlayers }, (_, seat) => `player${seat + 1}`);

function namesIn(answers: Answers): string[] {
  return seatKeys.flatMap((key) => answers[key] ?? []);
}

function seatField(key: string, seat: number): Field {
  const label = `Player ${seat + 1}`;
  return {
    key,
    label,
    initial: seat === 0 ? you : usualComputer,
    choices: [seat === 0 ? you : label, ...computers],
    typed: "shown",
    note: `Type a name, or choose a computer: ${listed(computers, "or")}, the strongest.`,
    check: (answer, earlier) => faultOf(() => parsePlayers([...namesIn(earlier), answer])),
  };
}

const countField: Field = {
  key: "count",
  label: "Number of players",
  initial: "2",
  choices: seatKeys.map((_, seat) => String(seat + 1)),
  note: "Play against the computer, against friends, or both. One player is solitaire.",
};

const playersForm: Form = {
  title: "Who is playing?",
  fields: ({ count = 0 }) => [countField, ...seatKeys.slice(0, Number(count)).map(seatField)],
};

async function choosePlayers({ flags, ask }: SetupContext<Values>): Promise<string[]> {
  if (flags.players !== undefined) return parsePlayers(flags.players.split(","));
  return ask ? parsePlayers(namesIn(await ask(playersForm))) : [you, usualComputer];
}

export async function setUp(context: SetupContext<Values>): Promise<Dealer<Options>> {
  const { flags, face, against = "greedy" } = context;
  const board = parseSize(flags.size);
  const { deck } = flags;
  if (face === "arena") {
    if (flags.players !== undefined) {
      throw new InputError("The arena seats the players itself. Use --against, not --players.");
    }
    const players = parsePlayers([you, `cpu:${against}`]);
    return {
      deal: ({ index }) => ({
        ...board,
        players: index % 2 === 0 ? players : players.toReversed(),
        deck,
      }),
    };
  }
  const players = await choosePlayers(context);
  return { deal: () => ({ ...board, players, deck }) };
}
