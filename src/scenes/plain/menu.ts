import { Arcade } from "../../app/home/arcade.ts";
import type { ExtraItem, MenuItem } from "../../app/home/front.ts";
import type { Context } from "../../session/context.ts";
import type { LineTerminal } from "../../session/line-terminal.ts";
import { quoted } from "../../text/phrases.ts";
import { plainFront } from "./front.ts";

/** A saved game is 0, so that every other number stays the same from one day to the next. */
function numbered(items: readonly MenuItem[]): Map<string, MenuItem> {
  const first = items[0]?.name === "continue" ? 0 : 1;
  return new Map(items.map((item, index) => [String(first + index), item]));
}

function listLines(items: ReadonlyMap<string, MenuItem>): string[] {
  return [
    ...[...items].map(([number, { name, about }]) => `${number}. ${name}: ${about}.`),
    "Type a number or a name. To change a game's options first, add the word options.",
  ];
}

/** The menu as a numbered list, until the player quits or the input ends. */
export async function runPlainMenu(
  context: Context,
  terminal: LineTerminal,
  extras: readonly ExtraItem[] = [],
): Promise<void> {
  const { say } = terminal;
  const arcade = new Arcade(context, plainFront(terminal, context.platform.files()), extras);
  if (arcade.mustAskWho) await arcade.askWho();
  await say(["Welcome to coinop.", ...listLines(numbered(await arcade.items()))]);
  for (;;) {
    const { shownPlayer } = arcade.context;
    const whose = shownPlayer ? ` for ${shownPlayer.name}` : "";
    const line = await terminal.readLine(`Menu${whose} (a number, help or quit): `, false);
    const typed = line?.trim().toLowerCase() ?? "quit";
    if (typed === "quit" || typed === "q") return;
    const items = numbered(await arcade.items());
    const wanted = typed.replace(/\boptions\b/, "").trim();
    const item = items.get(wanted) ?? [...items.values()].find(({ name }) => name === wanted);
    if (["", "help", "?"].includes(wanted)) await say(listLines(items));
    else if (!item) await say([`The menu has no ${quoted(wanted)}. Type help for the list.`]);
    else if (wanted === typed) await arcade.attempt(item.open);
    else if (item.options) await arcade.attempt(item.options);
    else await say([`There are no options for ${item.name}.`]);
  }
}
