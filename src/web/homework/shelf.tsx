import { ChevronRight, ClipboardList, FolderOpen } from "lucide-preact";
import type { KeptHomework } from "../../app/homework/kept-homework.ts";
import { dayFrom, localDate } from "../../text/calendar.ts";
import { count } from "../../text/phrases.ts";
import { Button } from "../../ui/web/button.tsx";
import { Empty } from "../../ui/web/message.tsx";
import { pickAndOpen } from "../files/actions.ts";
import { GameEntry } from "../home/entry.tsx";
import { formatLink } from "../links/link.ts";
import { Screen } from "../shell/screen.tsx";
import { usePage } from "../shell/use-page.ts";

/** All the homework that a player has opened. */
export function Shelf({ all }: { all: readonly KeptHomework[] }) {
  const page = usePage();
  const today = localDate(page.platform.clock.date());
  return (
    <Screen title="Your homework">
      <div class="homework stack">
        {all.length === 0 ? (
          <Empty icon={ClipboardList} title="No homework yet">
            <p class="quiet">Open the link or the file that your teacher gave you.</p>
          </Empty>
        ) : (
          <ul class="entries card">
            {all.map(({ document, changedAt, kept: { title, tasks, handedIn } }) => (
              <GameEntry
                key={document}
                game={tasks[0]?.command ?? "teachers"}
                href={formatLink({ command: "homework", given: { kept: document } })}
                title={title}
                note={[
                  count(tasks.length, "task"),
                  handedIn ? "handed in" : "not handed in",
                  `last worked on ${dayFrom(today, localDate(changedAt)).replace(/^on /, "")}`,
                ].join(" · ")}
              >
                <ChevronRight />
              </GameEntry>
            ))}
          </ul>
        )}
        <div class="row centred">
          <Button icon={FolderOpen} onClick={() => pickAndOpen(page)}>
            Open a file from your teacher
          </Button>
        </div>
      </div>
    </Screen>
  );
}
