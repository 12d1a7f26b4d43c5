import * as v from "valibot";
import type { FlagValues } from "../../contract/flags.ts";
import type { RoomRules } from "../../contract/room.ts";
import { InputError } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import { checked, shortText, transitionSchema, wholeNumber } from "../../text/checked.ts";
import { count } from "../../text/phrases.ts";
import { flags } from "./manifest.ts";
import { timeOnShow, timeToChoose } from "./pace.ts";
import { checkBoard, indexAt, pairsOn, parseSize } from "./rules/board.ts";
import { computers, isComputer, levelOf, mostPlayers, parsePlayerList } from "./rules/players.ts";
import { cardMachine, type Memory, type View } from "./rules/rules.ts";
import { shownName } from "./wording.ts";

const image = wholeNumber(1, 50);
const seat = wholeNumber(0, mostPlayers - 1);
const place = v.pipe(v.string(), v.regex(/^[a-j](10|[1-9])$/));
const places = v.pipe(v.array(place), v.maxLength(2));

const viewSchema = v.object({
  columns: v.number(),
  rows: v.number(),
  cards: v.array(v.object({ state: v.picklist(cardMachine.states), image: v.nullable(image) })),
  players: v.pipe(
    v.array(v.object({ name: shortText(600), score: wholeNumber(0, 50) })),
    v.maxLength(mostPlayers),
  ),
  turn: seat,
  turns: wholeNumber(0, 1_000_000),
  pairsLeft: wholeNumber(0, 50),
  picked: places,
});

const eventSchema = v.variant("type", [
  v.object({ type: v.literal("turned"), place, image }),
  v.object({ type: v.picklist(["matched", "missed"]), player: seat, places }),
  transitionSchema(),
]);

function checkView(given: unknown): View {
  const view = checked(viewSchema, given);
  checkBoard(view);
  const fits =
    view.cards.length === view.columns * view.rows &&
    view.turn < view.players.length &&
    view.picked.every((picked) => indexAt(view, picked) >= 0);
  if (!fits) throw new InputError("the cards or the turn do not fit the board");
  return view;
}

/** The people come from the room. Of `--players`, only the computers take a seat. */
function computersIn({ players }: FlagValues): string[] {
  return players === undefined ? [] : parsePlayerList(String(players)).filter(levelOf);
}

export const room: RoomRules<Memory> = {
  menu: {
    size: flags.size,
    deck: flags.deck,
    players: {
      ...flags.players,
      menu: {
        label: "Computer",
        values: ["", ...computers],
        unset: "none",
        names: Object.fromEntries(computers.map((player) => [player, levelOf(player) ?? player])),
        note: "A computer takes one of the four seats.",
      },
    },
  },
  summary: (chosen) => [
    `${2 * pairsOn(parseSize(String(chosen.size)))} cards`,
    chosen.deck?.toString(),
    computersIn(chosen).length > 0 && `with ${count(computersIn(chosen).length, "computer")}`,
  ],
  seats(chosen) {
    const taken = computersIn(chosen).length;
    if (taken >= mostPlayers)
      throw new InputError("With four computers, no seat is left for a person.");
    return { least: taken > 0 ? 1 : 2, most: mostPlayers - taken };
  },
  flagsFor: (chosen, names) => ({
    ...chosen,
    players: [...names, ...computersIn(chosen)].join(","),
  }),
  play: {
    kind: "secret",
    // The deck comes from the seed.
    publicOptions: (options) => options,
    checkView,
    checkEvent: (event) => checked(eventSchema, event),
  },
  table: {
    names: ({ players }) => players.map(({ name }) => name),
    computerName: (name) => (isComputer(name) ? shownName(name) : undefined),
    standIn: "easy",
    pace: (view) => timeToChoose(view) + (view.picked.length === 2 ? timeOnShow(view) : 0),
  },
  played: ({ columns = 6, rows = 6 }) => `${columns}x${rows}`,
  placing({ view, over }, seated) {
    const { score } = itemAt(view.players, seated);
    const note = count(score, "pair");
    return over || score > 0 ? { merit: [score], note } : { note };
  },
};
