// The only messages that cross the network unsealed.

import * as v from "valibot";
import { parseJson } from "../../session/formats/format.ts";
import { shortText } from "../../text/checked.ts";
import type { Channel, ChannelListener } from "../messages.ts";

/** A connection as the network carries it. */
export type Wire = Channel<Uint8Array>;
export type WireListener = ChannelListener<Uint8Array>;

const longestHandshake = 2000;
const share = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));

/** No version may move these members, so that each can name the other. */
export const versionSchema = v.object({ type: v.literal("join"), version: shortText(40) });

export const helloSchema = v.object({
  ...versionSchema.entries,
  role: v.picklist(["player", "host"]),
  share,
});

export const answerSchema = v.object({ type: v.literal("share"), share });

export const refusalSchema = v.object({
  type: v.literal("farewell"),
  reason: shortText(600),
  refused: v.literal(true),
  wrongCode: v.optional(v.boolean()),
});

type Handshake = v.InferOutput<typeof helloSchema | typeof answerSchema | typeof refusalSchema>;

export function unsealed(message: Handshake): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(message));
}

export function readUnsealed<Schema extends v.GenericSchema>(
  schema: Schema,
  bytes: Uint8Array,
): v.InferOutput<Schema> | undefined {
  if (bytes.length > longestHandshake) return undefined;
  const read = v.safeParse(schema, parseJson(new TextDecoder().decode(bytes)));
  return read.success ? read.output : undefined;
}
