// Every message between a host and a player. Each side checks what it receives.

import * as v from "valibot";
import packageFile from "../../package.json" with { type: "json" };
import { InputError } from "../engine/input-error.ts";
import { parseJson } from "../session/formats/format.ts";
import { checked, shortText, wholeNumber } from "../text/checked.ts";
import { printable } from "../text/printable.ts";
import {
  longestPlayerMessage,
  mostMembers,
  mostMovesARound,
  mostSentBytes,
  mostTokens,
} from "./limits.ts";
import { roomMachine } from "./machine.ts";
import { flagValueSchema, orderSchema } from "./orders.ts";

/** Host and players run the same rules, so they need the same release. */
export const version: string = packageFile.version;

/** Stands for the game in a room that has homework. */
export const homeworkRoom = "homework";

const counter = wholeNumber(0, 1e9);
const milliseconds = v.pipe(v.number(), v.minValue(0), v.maxValue(1e10));
const sentence = v.pipe(shortText(600), v.transform(printable));
const token = shortText(64);

function listOf<Item extends v.GenericSchema>(item: Item, most: number) {
  return v.pipe(v.array(item), v.maxLength(most));
}

const joinSchema = v.object({
  type: v.literal("join"),
  name: shortText(256),
  watch: v.boolean(),
  /** Whether the player is in plain mode. */
  lines: v.boolean(),
  /** From earlier welcomes, to get one of those seats back. */
  tokens: v.optional(listOf(token, mostTokens)),
  /** Whether a token may take its seat from a connection that is still open. */
  takeOver: v.optional(v.boolean()),
});

const playerSchema = v.variant("type", [
  joinSchema,
  v.object({ type: v.literal("move"), round: counter, move: shortText(longestPlayerMessage) }),
  /** A piece of a change to a pupil's homework. */
  v.object({ type: v.literal("work"), text: v.string(), isLast: v.boolean() }),
  v.object({ type: v.literal("pong") }),
  v.object({ type: v.literal("leave") }),
  // Only a host may send the rest.
  v.object({ type: v.literal("order"), id: counter, order: orderSchema }),
  /** Asks for the results so far. */
  v.object({ type: v.literal("sheet"), id: counter }),
  /** A part of a file that the next order names. */
  v.object({
    type: v.literal("piece"),
    path: shortText(600),
    size: wholeNumber(0, mostSentBytes),
    at: counter,
    hex: v.pipe(v.string(), v.regex(/^(?:[\da-f]{2})*$/)),
  }),
]);

const memberSchema = v.object({
  id: counter,
  name: sentence,
  score: counter,
  watching: v.boolean(),
  isHost: v.boolean(),
  presence: v.picklist(["here", "away", "left"]),
});

const standingSchema = v.object({
  name: sentence,
  /** Those who win nothing share the place after all who do. It is null if nobody does. */
  place: v.nullable(counter),
  isPlaced: v.boolean(),
  /** A computer's name in the game itself. */
  computer: v.optional(sentence),
  points: counter,
  note: sentence,
});

const laneSchema = v.object({
  /** The member's. */
  id: counter,
  done: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  lead: v.number(),
  note: shortText(60),
  over: v.boolean(),
});

const pupilSchema = v.object({
  /** The member's. */
  id: counter,
  name: sentence,
  total: counter,
  cells: v.array(
    v.object({
      state: v.picklist(["right", "partly", "wrong", "doubtful", "missing", "begun"]),
      points: counter,
      said: sentence,
    }),
  ),
});

const questionSchema = v.object({
  title: sentence,
  fields: listOf(
    v.object({
      key: sentence,
      label: sentence,
      note: v.optional(sentence),
      typed: v.optional(v.picklist(["shown", "hidden"])),
    }),
    10,
  ),
});

const shownMembers = {
  view: v.unknown(),
  events: listOf(v.unknown(), 10 * mostMovesARound),
  result: v.optional(v.unknown()),
};

const hostSchema = v.variant("type", [
  v.object({ type: v.literal("welcome"), id: counter, token, name: sentence }),
  /** The last message: a refusal to join, a removal, or the end of the room. */
  v.object({
    type: v.literal("farewell"),
    reason: sentence,
    refused: v.boolean(),
    wrongCode: v.optional(v.boolean()),
  }),
  /** What only hosts are told. */
  v.object({
    type: v.literal("desk"),
    links: listOf(sentence, 100),
    isLocked: v.boolean(),
    setup: v.optional(
      v.object({ game: shortText(40), chosen: v.record(v.string(), v.optional(flagValueSchema)) }),
    ),
  }),
  /** The grid of pupils and tasks, which is for hosts only too. */
  v.object({
    type: v.literal("marks"),
    title: sentence,
    tasks: v.array(v.object({ title: sentence, of: counter })),
    most: counter,
    pupils: listOf(pupilSchema, mostMembers),
  }),
  /** The pupils' copy of the assignment. */
  v.object({ type: v.literal("homework"), text: v.string() }),
  /** The answer to a host's request. */
  v.object({
    type: v.literal("done"),
    id: counter,
    error: v.optional(sentence),
    question: v.optional(questionSchema),
    sheet: v.optional(v.string()),
  }),
  /** During a round it carries the time, since a player's own clock may stop while they sleep. */
  v.object({ type: v.literal("ping"), elapsed: v.optional(milliseconds) }),
  v.object({
    type: v.literal("room"),
    state: v.picklist(roomMachine.states),
    game: shortText(40),
    round: counter,
    members: listOf(memberSchema, mostMembers),
    /** During the countdown. */
    startsIn: v.optional(milliseconds),
    /** Of the last round. */
    standings: listOf(standingSchema, mostMembers),
    reveal: v.optional(shortText(1000)),
    /** Where that round stands in a quiz or a spelling test. */
    series: v.optional(v.object({ number: counter, of: counter })),
  }),
  /** Sent when a round starts, and again to whoever comes back or arrives during it. */
  v.object({
    type: v.literal("round"),
    round: counter,
    game: shortText(40),
    elapsed: milliseconds,
    seated: v.boolean(),
    toMove: v.boolean(),
    /** How many of this player's moves have arrived, refused ones too. */
    received: counter,
    /** The id that this player's result will have, so that it is kept only once. */
    resultId: v.optional(token),
    options: v.unknown(),
    /** In a game without secrets: what the player's own copy of the match needs. */
    open: v.optional(v.object({ seed: token, log: listOf(v.string(), mostMovesARound) })),
    shown: v.optional(v.object(shownMembers)),
  }),
  v.object({
    type: v.literal("view"),
    ...shownMembers,
    toMove: v.boolean(),
    /** Whether it answers a move of this player's. */
    own: v.boolean(),
    error: v.optional(sentence),
  }),
  /** Only those that have changed. */
  v.object({ type: v.literal("lanes"), lanes: listOf(laneSchema, mostMembers) }),
  /** The player's finished match, seed and all. */
  v.object({
    type: v.literal("replay"),
    round: counter,
    text: v.string(),
    unranked: v.optional(sentence),
  }),
]);

export type PlayerMessage = v.InferOutput<typeof playerSchema>;
export type HostMessage = v.InferOutput<typeof hostSchema>;
export type Message<Type> = Extract<PlayerMessage | HostMessage, { type: Type }>;
export type MemberSummary = v.InferOutput<typeof memberSchema>;
export type Standing = v.InferOutput<typeof standingSchema>;
export type Lane = v.InferOutput<typeof laneSchema>;

/** A message, or an InputError. */
export function parsePlayerMessage(text: string): PlayerMessage {
  try {
    return checked(playerSchema, parseJson(text));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The host cannot read a message of yours (${error.message}).`);
  }
}

export function parseHostMessage(text: string): HostMessage {
  return checked(hostSchema, parseJson(text));
}

/** A host has come by the private link, or is the terminal that holds the room. */
export type Role = "player" | "host";

/** One end of a connection, whatever carries it. */
export interface Channel<Content = string> {
  send(content: Content): void;
  close(): void;
}

/** What happens at that end. */
export interface ChannelListener<Content = string> {
  message(content: Content): void;
  /** The cause is given if it is known. */
  closed(cause?: string): void;
}
