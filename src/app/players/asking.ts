// The menu's question of who is playing, in full screen and in plain lines.

import type { Choice, Form } from "../../contract/form.ts";
import { type Context, playingAs } from "../../session/context.ts";
import { playerColours, playerPictures } from "../../session/formats/roster.ts";
import type { Player } from "../../session/players/players.ts";
import type { Front } from "../home/front.ts";
import { type Draft, PlayersController } from "./controller.ts";

async function askDraft(front: Front, controller: PlayersController, player?: Player) {
  const { name, colour, picture } = player ?? controller.model().newcomer;
  const check = (answer: string) => controller.nameFault(answer, player);
  const form: Form = {
    title: player ? `Edit ${name}` : "A new player",
    fields: () => [
      { key: "name", label: "Name", initial: name, typed: "shown", check },
      { key: "colour", label: "Colour", initial: colour, choices: playerColours },
      { key: "picture", label: "Picture in a browser", initial: picture, choices: playerPictures },
    ],
  };
  // The form takes nothing but its choices.
  return (await front.fill("players", form, { verb: "save" })) as Draft | undefined;
}

/** Gives the context of whoever plays on. Backing out keeps the player as they were. */
export async function askWho(context: Context, front: Front): Promise<Context> {
  const controller = new PlayersController(context);
  let selected = context.player;
  for (;;) {
    const { players, playing } = controller.model();
    const choices: Choice<Player | "add" | "change" | "week">[] = [
      ...players.map((player) => ({ label: player.name, answer: player })),
      { label: "Add a player", answer: "add" },
      ...(playing ? [{ label: `Edit ${playing.name}`, answer: "change" as const }] : []),
      { label: "See everyone's week", answer: "week" },
    ];
    const first = Math.max(
      0,
      players.findIndex(({ folder }) => folder === selected.folder),
    );
    const answer = await front.choose({ title: "Who is playing?", choices, first });
    if (answer === undefined) return playingAs(context, playing ?? context.players.current());
    if (typeof answer !== "string") {
      if (answer.folder !== context.players.current().folder) await controller.use(answer);
      return playingAs(context, answer);
    }
    if (answer === "week") {
      const { weekLines, weekOf } = await import("./week.ts");
      await front.read("The last seven days", weekLines(await weekOf(context)));
      continue;
    }
    const changed = answer === "change" ? playing : undefined;
    const draft = await askDraft(front, controller, changed);
    if (draft)
      selected = await (changed ? controller.change(changed, draft) : controller.add(draft));
  }
}
