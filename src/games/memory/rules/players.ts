import { InputError } from "../../../engine/input-error.ts";
import { longestName } from "../../../engine/limits.ts";
import { textWidth } from "../../../text/graphemes.ts";
import { listed, quoted } from "../../../text/phrases.ts";
import { printable } from "../../../text/printable.ts";
import { type Level, levels } from "./choices.ts";

/** A player is written as a person's name or as one of these. */
export const computers: readonly string[] = levels.map((level) => `cpu:${level}`);

/** The name of a person who gave none. Sentences address this player directly. */
export const you = "You";
export const usualComputer = "cpu:normal";
export const mostPlayers = 4;

/** A computer's level, or undefined for a person. */
export function levelOf(player: string): Level | undefined {
  return levels[computers.indexOf(player)];
}

/** Whether a name in a view or a result is a computer's, which may be numbered. */
export function isComputer(name: string): boolean {
  return name.startsWith("cpu:");
}

/** The players' names as they are shown, with computers of one level numbered. */
export function namesOf(players: readonly string[]): string[] {
  return players.map((player, seat) => {
    if (players.indexOf(player) === players.lastIndexOf(player)) return player;
    const number = players.slice(0, seat + 1).filter((other) => other === player).length;
    return `${player} ${number}`;
  });
}

function parsePlayer(text: string): string {
  // A character is at most two code points of two units, so longer text need not be looked at.
  const head = text.slice(0, 4 * longestName + 1).normalize("NFC");
  if ([...head].length > longestName) {
    throw new InputError(`A name is longer than the limit of ${longestName} characters.`);
  }
  const name = printable(head).replace(/\s+/g, " ").trim().normalize("NFC");
  if (textWidth(name) === 0) throw new InputError("A name is empty: every player needs one.");
  if (!/^cpu ?(:|$)/i.test(name)) return name;
  const computer = name.toLowerCase().replaceAll(" ", "");
  if (computer === "cpu") return usualComputer;
  if (computers.includes(computer)) return computer;
  throw new InputError(`There is no computer ${quoted(name)}. Choose ${listed(computers, "or")}.`);
}

/** Players as anyone may write them, made safe to show, or an InputError. */
export function parsePlayers(texts: readonly string[]): string[] {
  if (texts.length < 1 || texts.length > mostPlayers) {
    throw new InputError(`Memory takes 1 to ${mostPlayers} players, not ${texts.length}.`);
  }
  const players = texts.map(parsePlayer);
  const folded = players.map((player) => player.toLowerCase());
  const repeated = players.find(
    (player, seat) => !levelOf(player) && folded.lastIndexOf(player.toLowerCase()) !== seat,
  );
  if (repeated !== undefined) {
    throw new InputError(`The name ${quoted(repeated)} is repeated: each player needs their own.`);
  }
  return players;
}

/** A computer as the screen names it, `Easy computer`, is that computer too. */
export function fromShownName(text: string): string {
  const level = levels.find((each) => `${each} computer` === text.trim().toLowerCase());
  return level ? `cpu:${level}` : text;
}

/** The players of `--players`. */
export function parsePlayerList(list: string): string[] {
  const tight = list.replace(/\bcpu ?: ?/gi, "cpu:").trim();
  // PowerShell turns the commas of an unquoted list into spaces. A computer in it gives that away.
  const lostCommas = !list.includes(",") && /(^| )cpu(:| |$)/i.test(tight);
  return parsePlayers(lostCommas ? tight.split(/ +/) : list.split(","));
}
