import { LiveHomework } from "../../app/live-homework/pupil.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import { wrap } from "../../text/layout.ts";
import { blockSize, drawDialog } from "../../ui/terminal/widgets.ts";
import { showHomework } from "../homework/homework-scene.ts";
import type { SceneStack } from "../stack/scene-stack.ts";
import type { UiContext } from "../stack/ui-context.ts";

export type WriteHandIn = Parameters<typeof showHomework>[2];

/** No key of a pupil who is still typing dismisses it. */
function showUntilEscape(stack: SceneStack, text: string): void {
  stack.show<void>((close) => ({
    overlay: true,
    minimum: () => ({ width: 30, height: 12 }),
    draw(frame) {
      const lines = [
        ...wrap(text, Math.min(50, frame.width - 6)),
        "",
        "Esc goes back to your tasks.",
      ];
      drawDialog(frame, blockSize(lines), "The room").writeLines(0, 0, lines);
    },
    input: (input) => (input.kind === "key" && input.name === "escape" ? close() : undefined),
  }));
}

/** A pupil's tasks in a room, until they leave. If the room ended first, it gives a line that says so. */
export async function homeworkOnScreen(
  ui: UiContext,
  client: RoomClient,
  write: WriteHandIn,
): Promise<string[]> {
  try {
    const live = await LiveHomework.open(ui.context, client);
    live.onTrouble((trouble) => {
      if (trouble === undefined) return;
      if (live.isCutOff) showUntilEscape(ui.stack, trouble);
      else ui.notices.add(trouble);
      ui.stack.repaint();
    });
    await showHomework(ui, live.homework, write, live);
    live.leave();
  } finally {
    client.leave();
  }
  return [(await client.parting) ?? []].flat();
}
