import { DoorClosed, Download, Lock, LockOpen, UserMinus, Users } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Lobby } from "../../app/lobby/controller.ts";
import type { Desk } from "../../app/lobby/model.ts";
import type { Order } from "../../rooms/orders.ts";
import { localDate } from "../../text/calendar.ts";
import { count } from "../../text/phrases.ts";
import { Button } from "../../ui/web/button.tsx";
import { choose, showDialog } from "../../ui/web/dialog.tsx";
import { download } from "../../ui/web/transfer.ts";
import type { Page } from "../shell/page.ts";
import type { Action } from "../shell/screen.tsx";
import { Avatar } from "./people.tsx";
import type { Visit } from "./use-visit.ts";

async function isConfirmed(title: string, text: string, label: string): Promise<boolean> {
  const choices = [
    { label: "Cancel", answer: false },
    { label, answer: true },
  ];
  return (await choose({ title, text, choices })) === true;
}

function Guests({ lobby }: { lobby: Lobby }) {
  const [{ desk }, setModel] = useState(lobby.model());
  useEffect(() => lobby.subscribe(() => setModel(lobby.model())), [lobby]);

  async function remove(id: number, name: string): Promise<void> {
    const text = "They leave the standings, and cannot come back under this name.";
    if (await isConfirmed(`Remove ${name}?`, text, "Remove"))
      lobby.send({ type: "order", order: { type: "remove", id } });
  }

  if (!desk?.guests.length) return <p>Nobody else is here.</p>;
  return (
    <ul class="entries">
      {desk.guests.map(({ id, name, score, presence }) => (
        <li key={id}>
          <div>
            <Avatar id={id} name={name} />
            <div class="entry-words">
              <bdi>{name}</bdi>
              <span class="quiet small">
                {count(score, "point")}
                {presence === "away" && ", away"}
              </span>
            </div>
            <Button icon={UserMinus} aria-label={`Remove ${name}`} onClick={() => remove(id, name)}>
              Remove
            </Button>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** The host's buttons in the header, which are there during a round too. */
export function hostActions(page: Page, { lobby, hosting }: Visit, { isLocked }: Desk): Action[] {
  const give = (order: Order) => lobby.send({ type: "order", order });

  async function downloadResults(): Promise<void> {
    const name = `room-results-${localDate(page.platform.clock.date())}.csv`;
    // Excel reads a file without the mark in another encoding.
    if (hosting) download(name, ["\ufeff", await hosting.results()]);
  }

  async function close(): Promise<void> {
    const text = "Everyone is told. If you want the results, download them first.";
    if (await isConfirmed("Close the room?", text, "Close the room")) give({ type: "close" });
  }

  return [
    {
      label: "People",
      icon: Users,
      labelled: true,
      run: () => showDialog("People", () => <Guests lobby={lobby} />),
    },
    {
      label: isLocked ? "Unlock" : "Lock",
      icon: isLocked ? Lock : LockOpen,
      labelled: true,
      run: () => give({ type: "lock", locked: !isLocked }),
    },
    {
      label: "Download the results",
      icon: Download,
      run: () => page.attempt("The results cannot be fetched", downloadResults),
    },
    { label: "Close the room", icon: DoorClosed, run: close },
  ];
}
