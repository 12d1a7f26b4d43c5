import { BackedOut } from "../../app/lobby/controller.ts";
import type { FlagValues } from "../../contract/flags.ts";
import type { Answers, Form } from "../../contract/form.ts";
import { faultOf } from "../../engine/input-error.ts";
import { writeHandIn } from "../../node/files/hand-in-file.ts";
import { WrongCode } from "../../rooms/room-client.ts";
import { roomGames } from "../../rooms/room-game.ts";
import { parseRoomLink } from "../../rooms/room-link.ts";
import { showForm } from "../../scenes/common/form.ts";
import { visitOnScreen } from "../../scenes/lobby/visit.ts";
import type { UiContext } from "../../scenes/stack/ui-context.ts";
import { openRoom } from "./open-room.ts";
import { usualName } from "./player-name.ts";
import { visitorAt } from "./visit.ts";

/** Hosts a room in full screen, and gives the lines to show after it. */
export async function hostOnScreen(
  ui: UiContext,
  game: string,
  given: FlagValues,
  piped?: string,
): Promise<string[]> {
  async function ask(form: Form) {
    const answers = await showForm(ui.stack, game, form);
    if (!answers) throw new BackedOut("The round was not started.");
    return answers;
  }

  const { hosting, seatHost } = await openRoom(ui.context, { game, given, piped, ask });
  return visitOnScreen(ui, seatHost({ lines: false, byHand: true }), { hosting });
}

const joining = "join a room";

/** `refused` are the answers with which the code was wrong, to be corrected. */
const togetherForm = (name: string, refused?: Answers): Form => ({
  title: "Play together",
  fields: ({ room }) => [
    {
      key: "name",
      label: "Your name",
      initial: refused?.name ?? name,
      typed: "shown",
      note: "The others see this name.",
    },
    {
      key: "room",
      label: "Room",
      initial: refused?.room ?? `host ${roomGames[0]?.name}`,
      choices: [...roomGames.map(({ name }) => `host ${name}`), joining],
      note: "If you host, anyone on your network who has your link can join, from a browser or a terminal.",
    },
    ...(room === joining
      ? [
          {
            key: "link",
            label: "Link",
            initial: refused?.link ?? "",
            typed: "shown",
            note: refused
              ? "That is not the room's code. Check it, up to its last letter."
              : "Paste or type the link that the host shows.",
            check: (link: string) => faultOf(() => parseRoomLink(link)),
          } as const,
        ]
      : []),
  ],
});

/** The menu's way to host a room or to join one. */
export async function playTogether(ui: UiContext, refused?: Answers): Promise<void> {
  const answers = await showForm(
    ui.stack,
    "play together",
    togetherForm(usualName(ui.context), refused),
  );
  if (!answers) return;
  const { name = "", room = "", link = "" } = answers;
  if (room !== joining) {
    await hostOnScreen(ui, room.replace("host ", ""), { name });
    return;
  }
  const client = visitorAt(ui.context, link, { name, watch: false, lines: false, byHand: true });
  try {
    await visitOnScreen(ui, client, { stays: true, writeHandIn });
  } catch (error) {
    if (!(error instanceof WrongCode)) throw error;
    await playTogether(ui, answers);
  }
}
