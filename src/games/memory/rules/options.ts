import * as v from "valibot";
import { checked } from "../../../text/checked.ts";
import { checkBoard } from "./board.ts";
import { type DeckName, deckNames, usualDeck } from "./choices.ts";
import { parsePlayers, usualComputer, you } from "./players.ts";

export interface Options {
  /** 6 if left out, as is `rows`. */
  readonly columns?: number;
  readonly rows?: number;
  /** In order of play: names, or computers such as `cpu:easy`. `You` and `cpu:normal` if left out. */
  readonly players?: readonly string[];
  /** How the images look. The rules know them only as numbers. */
  readonly deck?: DeckName;
}

export function withDefaults(options: Options): Required<Options> {
  const { columns = 6, rows = 6, players = [you, usualComputer], deck = usualDeck } = options;
  return { columns, rows, players, deck };
}

export function checkOptions(options: unknown): Options {
  const side = v.optional(v.number());
  const schema = v.object({
    columns: side,
    rows: side,
    players: v.optional(v.array(v.string())),
    deck: v.optional(v.picklist(deckNames)),
  });
  const whole = withDefaults(checked(schema, options));
  checkBoard(whole);
  return { ...whole, players: parsePlayers(whole.players) };
}
