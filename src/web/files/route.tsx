import { Braces, Download, FolderOpen, Sheet, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Player } from "../../session/players/players.ts";
import { dayFrom, localDate } from "../../text/calendar.ts";
import { Button } from "../../ui/web/button.tsx";
import { Message } from "../../ui/web/message.tsx";
import { pickFiles } from "../../ui/web/transfer.ts";
import { deviceNotes } from "../shell/device-notes.ts";
import type { Page, Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { pickAndOpen } from "./actions.ts";
import { downloadBackup, downloadCsv, downloadJsonLines } from "./export.ts";
import { KeptFiles } from "./kept-files.tsx";
import { importFile } from "./open-file.ts";

function Backups({ page }: { page: Page }) {
  const [{ backedUpAt }, setNotes] = useState(deviceNotes(page));
  const player = page.seat.shown.value;
  const today = localDate(page.platform.clock.date());

  const backUp = (only?: Player) =>
    page.attempt("The backup failed", async () => {
      await downloadBackup(page, only);
      setNotes(deviceNotes(page));
    });

  const restore = () =>
    page.attempt("That cannot be restored", async () => {
      const [file] = await pickFiles();
      if (file) await importFile(page, file);
    });

  return (
    <section class="card stack">
      <h2>Your records</h2>
      <p>
        Your results, saved games, lessons and settings are kept in this browser, on this device,
        and nowhere else. Clearing the browser's data deletes them, and coinop at another address
        starts empty.
      </p>
      {backedUpAt === undefined ? (
        <Message>You have not made a backup here yet.</Message>
      ) : (
        <Message tone="good">
          Your last backup was made {dayFrom(today, localDate(backedUpAt))}.
        </Message>
      )}
      <div class="row">
        <Button look="primary" icon={Download} onClick={() => backUp()}>
          {player ? "Save everyone's backup" : "Save a backup"}
        </Button>
        {player && (
          <Button icon={Download} onClick={() => backUp(player)}>
            Save only mine
          </Button>
        )}
        <Button icon={Upload} onClick={restore}>
          Restore
        </Button>
      </div>
      <p class="quiet small">
        A backup is one file, which opens in any coinop. Restoring adds to what is here, and deletes
        nothing.
      </p>
    </section>
  );
}

function FilesScreen({ page }: { page: Page }) {
  const exporting = (work: (page: Page) => Promise<void>) => () =>
    page.attempt("That cannot be exported", () => work(page));
  return (
    <Screen title="Files and backup">
      <div class="panels">
        <Backups page={page} />
        <div class="stack">
          <button type="button" class="files-drop" onClick={() => pickAndOpen(page)}>
            <FolderOpen size="2.5em" strokeWidth={1.5} />
            <b>Open a file</b>
            <span class="quiet small">
              A book to type, a word list, a maze, a state machine, a replay, or your results from
              Monkeytype. <span class="with-keyboard">You can also drop it on any screen.</span>
            </span>
          </button>
          <section class="card stack">
            <h2>Export your results</h2>
            <div class="stack choices">
              <Button icon={Sheet} onClick={exporting(downloadCsv)}>
                For a spreadsheet (CSV)
              </Button>
              <Button icon={Braces} onClick={exporting(downloadJsonLines)}>
                As JSON lines
              </Button>
            </div>
            <p class="quiet small">
              To keep a single game, open it in <a href="#replays">Replays</a> and download it.
            </p>
          </section>
        </div>
      </div>
      <KeptFiles page={page} />
    </Screen>
  );
}

export const route: Route = (page) => ({ view: <FilesScreen page={page} /> });
