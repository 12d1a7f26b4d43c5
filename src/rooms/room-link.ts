import { InputError } from "../engine/input-error.ts";
import { quoted } from "../text/phrases.ts";

export interface RoomLink {
  /** Of the room's WebSocket. */
  readonly address: string;
  readonly code: string;
}

/** Reads the link that a host shows, with or without its `http://`. */
export function parseRoomLink(link: string): RoomLink {
  const [, scheme = "http", place, code] =
    /^(?:(https?):\/\/)?([^\s#/?]+(?:\/[^\s#?]*)?)(?:#([\w-]*)(?:\?.*)?)?$/i.exec(link.trim()) ??
    [];
  const address = `${scheme.toLowerCase() === "https" ? "wss" : "ws"}://${place}`;
  if (place === undefined || !URL.canParse(address)) {
    throw new InputError(
      `${quoted(link)} is not a room's link. One looks like http://ADDRESS:PORT/#CODE.`,
    );
  }
  if (!code)
    throw new InputError(
      "The link lacks the room's code, which follows the #. In a shell, put the link in quotes.",
    );
  return { address, code: code.slice(0, 64) };
}
