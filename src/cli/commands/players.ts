import { type Draft, PlayersController } from "../../app/players/controller.ts";
import { weekLines, weekOf } from "../../app/players/week.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { complain, print } from "../../node/terminal/output.ts";
import { unnamed } from "../../session/players/players.ts";
import { localDate } from "../../text/calendar.ts";
import { toFileName } from "../../text/file-names.ts";
import { printableJson } from "../../text/printable.ts";
import { loadContext, nameArgument } from "../context.ts";

async function open() {
  const context = await loadContext({});
  context.warnings.forEach(complain);
  return { ...context, controller: new PlayersController(context) };
}

export async function listCommand({ json }: FlagValues): Promise<void> {
  const { players, playing } = (await open()).controller.model();
  return print(
    players.map((player) => {
      const { name } = player;
      const current = player === playing;
      return json ? printableJson({ name, current }) : `${current ? "*" : " "} ${name}`;
    }),
  );
}

/** The parser has checked the colour and the picture. */
function draftOf({ old: _old, ...given }: FlagValues) {
  return given as Pick<Draft, "name"> & Partial<Draft>;
}

export async function addCommand(given: FlagValues): Promise<void> {
  const { controller } = await open();
  const { nameless } = controller.model();
  const { name } = await controller.add(draftOf(given));
  const argument = nameArgument(name);
  return print([
    `Added ${name}. To play as ${name}, give --as ${argument}, or choose them in the menu.`,
    ...(nameless
      ? [
          `Earlier games belong to the player called ${unnamed}. To rename that player: coinop players rename ${unnamed} NAME`,
        ]
      : []),
  ]);
}

export async function renameCommand(given: FlagValues): Promise<void> {
  const { controller, players } = await open();
  const before = players.named(String(given.old));
  const { name } = await controller.change(before, draftOf(given));
  return print([`${before.name} is now called ${name}.`]);
}

export async function useCommand({ name }: FlagValues): Promise<void> {
  const { controller, players } = await open();
  const player = players.named(String(name));
  await controller.use(player);
  return print([`${player.name} is playing.`]);
}

export async function removeCommand({ name }: FlagValues): Promise<void> {
  const { controller, players, platform } = await open();
  const { storage, clock } = platform;
  const player = players.named(String(name));
  const wasCurrent = players.current().folder === player.folder;
  const stem = `removed/${localDate(clock.date())}-${toFileName([...player.name].slice(0, 12).join(""))}`;
  let file = `${stem}.jsonl`;
  await controller.remove(player, (backup) => {
    for (let number = 2; storage.stamp(file); number++) file = `${stem}-${number}.jsonl`;
    storage.write(file, [...backup].join(""));
    return true;
  });
  return print([
    `Removed ${player.name}. To bring them back, give coinop import their backup:`,
    storage.locate(file),
    ...(wasCurrent ? [`${players.current().name} is playing now.`] : []),
  ]);
}

export async function weekCommand(): Promise<void> {
  return print(weekLines(await weekOf(await open())));
}
