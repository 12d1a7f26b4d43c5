import { Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { othersUsing } from "../../session/players/opened-files.ts";
import { dayFrom, localDate } from "../../text/calendar.ts";
import { grouped, listed } from "../../text/phrases.ts";
import { Button, IconButton } from "../../ui/web/button.tsx";
import { choose } from "../../ui/web/dialog.tsx";
import { openFiles } from "../shell/drops.ts";
import type { Page } from "../shell/page.ts";
import type { ListedFile } from "../storage/user-files.ts";

/** The files that were dropped or picked, which stay until they are removed here. */
export function KeptFiles({ page }: { page: Page }) {
  const { userFiles, clock } = page.platform;
  const [files, setFiles] = useState<readonly ListedFile[]>([]);
  const relist = async () => setFiles(await userFiles.list());
  useEffect(() => {
    page.attempt("Your files cannot be listed", relist);
  }, []);

  async function open({ path, size }: ListedFile): Promise<void> {
    const bytes = await userFiles.read(path, size);
    await openFiles(page, [new File([bytes.slice()], path)]);
  }

  async function remove({ path }: ListedFile): Promise<void> {
    const others = (await othersUsing(page.seat, path)).map(({ name }) => name);
    const warning = others.length > 0 ? `It is in use by ${listed(others, "and")}. ` : "";
    const text = `${warning}This browser's copy is deleted. To use it again, you will need the file itself.`;
    const choices = [
      { label: "Keep it", answer: false },
      { label: "Remove it", answer: true },
    ];
    if (!(await choose({ title: `Remove ${path}?`, text, choices }))) return;
    await userFiles.remove(path);
    await relist();
  }

  if (files.length === 0) return null;
  return (
    <section class="card stack choices">
      <h2>Files that you have opened</h2>
      <ul class="entries">
        {files.map((file) => (
          <li key={file.path}>
            <div>
              <span class="entry-words">
                <b>{file.path}</b>{" "}
                <span class="quiet small">
                  {grouped(Math.ceil(file.size / 1000))} kB, opened{" "}
                  {dayFrom(localDate(clock.date()), localDate(file.openedAt))}
                </span>
              </span>
              <Button
                aria-label={`Open ${file.path}`}
                onClick={() => page.attempt("That file cannot be opened", () => open(file))}
              >
                Open
              </Button>
              <IconButton
                icon={Trash2}
                label={`Remove ${file.path}`}
                onClick={() => page.attempt("That file cannot be removed", () => remove(file))}
              />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
