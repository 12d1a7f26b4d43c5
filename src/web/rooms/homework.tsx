import { signal } from "@preact/signals";
import { Send } from "lucide-preact";
import { LiveHomework } from "../../app/live-homework/pupil.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import type { Context } from "../../session/context.ts";
import { Button } from "../../ui/web/button.tsx";
import { Message } from "../../ui/web/message.tsx";
import { deliver } from "../homework/deliver.ts";
import { showHomework } from "../homework/pupil.tsx";
import type { Page, Shown } from "../shell/page.ts";

/** A pupil's tasks in a room. */
export async function showLiveHomework(
  page: Page,
  context: Context,
  client: RoomClient,
): Promise<Shown> {
  const live = await LiveHomework.open(context, client);
  const { homework, name } = live;
  const trouble = signal<string | undefined>(undefined);
  let hasLeft = false;

  function setTrouble(text: string | undefined): void {
    page.notices.value = page.notices.value.filter((notice) => notice !== trouble.value);
    trouble.value = text;
    if (text !== undefined && !hasLeft) page.notify(text);
  }

  function Standing() {
    if (trouble.value === undefined)
      return <p class="quiet">You are in. Your teacher sees your work as you go.</p>;
    if (!live.isCutOff) return null;
    const handIn = () => homework.handIn(name, context.platform.clock.date(), deliver);
    const action = (
      <Button icon={Send} onClick={handIn}>
        Hand in
      </Button>
    );
    return <Message action={action}>You can still finish, and hand in a file.</Message>;
  }

  live.onTrouble(setTrouble);
  const shown = await showHomework(page, context, homework, {
    player: name,
    mark: name,
    above: <Standing />,
  });
  return {
    ...shown,
    leave() {
      hasLeft = true;
      setTrouble(undefined);
      shown.leave?.();
      live.leave();
    },
  };
}
