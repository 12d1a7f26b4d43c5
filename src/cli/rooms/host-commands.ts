// What a host in plain mode can type besides moves.

import { optionsForm, readOptions } from "../../app/home/options.ts";
import { InputError } from "../../engine/input-error.ts";
import type { HostDesk } from "../../rooms/host-desk.ts";
import type { Hosting } from "../../rooms/hosting.ts";
import { optionsOrder } from "../../rooms/orders.ts";
import type { HostCommands } from "../../rooms/plain-player.ts";
import { roomGames } from "../../rooms/room-game.ts";
import type { LineTerminal } from "../../session/line-terminal.ts";
import { InputEnded, Prompter } from "../../session/prompter.ts";
import { listed, quoted } from "../../text/phrases.ts";

export const commandsHelp =
  "Between rounds, type game NAME, options, watch or play. At any time, type remove NAME, lock, unlock, end to end a round, browser to run the room from one, or quit to close the room.";

const privateLinkHelp = "To run the room from a browser, open this, and keep it to yourself:";

export function invitationLines(
  { links, privateLink }: HostDesk,
  isRunFromPage: boolean,
): string[] {
  return [
    "Others open this in a browser, or give it to coinop join:",
    ...links,
    ...(isRunFromPage ? [privateLinkHelp, privateLink] : []),
  ];
}

/** Each is given the rest of its line, and gives what to say. */
type Command = (rest: string) => Promise<string | undefined> | string | undefined;

async function askForOptions(hosting: Hosting, prompter: Prompter): Promise<string | undefined> {
  const { chosen, roomGame } = hosting.room.dealer;
  const offered = { flags: roomGame.rules.menu };
  const answers = await prompter.form(optionsForm("Options", offered, chosen), () => false);
  const askForFile = async () => (await prompter.line("The file's path: ")).trim() || undefined;
  const changes = await readOptions(offered, chosen, answers, askForFile);
  if (!changes) return undefined;
  await hosting.obey(optionsOrder(changes));
  return "The options are set.";
}

function commandsBetweenRounds(hosting: Hosting, prompter: Prompter): Map<string, Command> {
  const names = roomGames.map(({ name }) => name);
  const watching = (watch: boolean) => async () => {
    await hosting.obey({ type: "watch", watch });
    return watch ? "You will watch." : "You will play.";
  };
  return new Map<string, Command>([
    ["", () => hosting.room.start().then(() => undefined)],
    [
      "game",
      async (name) => {
        if (!names.includes(name)) return `A room plays ${listed(names, "or")}.`;
        await hosting.changeGame(name);
        return undefined;
      },
    ],
    ["options", () => askForOptions(hosting, prompter)],
    ["watch", watching(true)],
    ["play", watching(false)],
  ]);
}

export function commandsAtAnyTime(hosting: HostDesk): Map<string, Command> {
  const { room } = hosting;
  const locking = (isLocked: boolean) => () => {
    room.setLocked(isLocked);
    return isLocked ? "Nobody new can join." : "Anyone with the link can join.";
  };
  return new Map<string, Command>([
    ["browser", () => `${privateLinkHelp} ${hosting.privateLink}`],
    ["lock", locking(true)],
    ["unlock", locking(false)],
    [
      "remove",
      (name) => {
        const guest = hosting.guests.find((each) => each.name.toLowerCase() === name);
        return guest ? void room.remove(guest) : `No guest is called ${quoted(name)}.`;
      },
    ],
  ]);
}

export function hostCommands(hosting: Hosting, terminal: LineTerminal): HostCommands {
  const between = commandsBetweenRounds(hosting, new Prompter(terminal));
  const always = commandsAtAnyTime(hosting).set("end", () => void hosting.room.endRound());
  return async (line, isTyping) => {
    const [word = "", ...rest] = line.trim().toLowerCase().split(/\s+/);
    const { isBetweenRounds } = hosting.room;
    const command = always.get(word) ?? (isBetweenRounds ? between.get(word) : undefined);
    // A text to type may begin with a command's word.
    if (isTyping && rest.length > 0) return false;
    if (!command && !(isBetweenRounds && terminal.interactive)) return false;
    try {
      const answer = command
        ? await command(rest.join(" "))
        : `Press Enter to start a round. ${commandsHelp}`;
      if (answer !== undefined) await terminal.say([answer]);
    } catch (error) {
      if (error instanceof InputError) await terminal.say([error.message]);
      else if (!(error instanceof InputEnded)) throw error;
    }
    return true;
  };
}
