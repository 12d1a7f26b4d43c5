// A file that was dropped or picked: what it is, or else what the user wants done with it.

import { kindOf } from "../../classroom/homework/records.ts";
import type { Choice } from "../../contract/form.ts";
import { InputError } from "../../engine/input-error.ts";
import { catalogue } from "../../games/catalogue.ts";
import { decodeText } from "../../session/files/decode.ts";
import { opensAsMatch } from "../../session/formats/match-file.ts";
import { importText } from "../../session/records/importing.ts";
import { choose, tell } from "../../ui/web/dialog.tsx";
import type { Page } from "../shell/page.ts";
import type { Request } from "../shell/request.ts";
import { takeFile } from "./take-file.ts";

/** As for `coinop import`. */
const mostImportBytes = 500 * 1024 * 1024;
const openingBytes = 4096;

interface Use {
  readonly label: string;
  /** Endings that need no question. */
  readonly endings?: readonly string[] | undefined;
  request(path: string): Request;
}

const uses: readonly Use[] = [
  ...catalogue.flatMap(({ name, opens = [] }) =>
    opens.map(({ label, flag, also, endings }) => ({
      label,
      endings,
      request: (path: string) => ({ command: name, given: { ...also, [flag]: path } }),
    })),
  ),
  {
    label: "Open it as a state machine",
    endings: [".jff", ".jflap", ".dot", ".gv", ".mmd", ".mermaid"],
    request: (file) => ({ command: "machine", given: { file } }),
  },
];

const replayUse: Use = {
  label: "Watch it",
  request: (file) => ({ command: "replay", given: { file } }),
};

function isFromMonkeytype(opening: string): boolean {
  return /^\W*_id\W.*\bwpm\b/im.test(opening);
}

function opensAsResults(opening: string): boolean {
  return /^\W{0,3}format\b/.test(opening) || isFromMonkeytype(opening);
}

/** An assignment's page is known by its title, since its tasks lie far down. */
function opensAsHomework(opening: string): boolean {
  return kindOf(opening) !== undefined || opening.includes("<title>coinop</title>");
}

export async function importFile(page: Page, file: File): Promise<void> {
  if (file.size > mostImportBytes)
    throw new InputError(`${file.name} is larger than the limit of 500 MiB.`);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), file.name);
  const { lines, failed } = await importText(await page.context(), text, file.name);
  await page.platform.storage.settled();
  const leadsOn =
    !failed &&
    page.request.given.game !== "typing" &&
    isFromMonkeytype(text.slice(0, openingBytes));
  if (leadsOn) await page.goTo({ command: "stats", given: { game: "typing" } });
  // What is on show may have changed with the records and the settings.
  else if (!page.platform.session) await page.refresh();
  await tell(failed ? "No row could be used" : "Imported", ...lines);
}

export async function openFile(
  page: Page,
  file: File,
  others: readonly File[] = [],
): Promise<void> {
  const opening = await file
    .slice(0, openingBytes)
    .text()
    .catch(() => "");
  if (opensAsHomework(opening)) {
    return (await import("../homework/opening.ts")).openHomeworkFile(
      page,
      [file, ...others],
      opening,
    );
  }
  const choices: Choice<Use | "import">[] = [
    ...uses.map((use) => ({ label: use.label, answer: use })),
    { label: "Import it as results or a backup", answer: "import" },
  ];
  const use =
    (opensAsMatch(opening) && replayUse) ||
    (opensAsResults(opening) && "import") ||
    uses.find(({ endings }) =>
      endings?.some((ending) => file.name.toLowerCase().endsWith(ending)),
    ) ||
    (await choose({ title: `What shall coinop do with ${file.name}?`, choices }));
  if (use === "import") return importFile(page, file);
  if (!use) return;
  const { userFiles } = page.platform;
  const before = userFiles.paths();
  const path = await takeFile(page, file);
  if (path === undefined) return;
  await page.goTo(use.request(path));
  // A file that is refused leads back to the home screen.
  if (page.request.command === "" && !before.includes(path)) await userFiles.remove(path);
}
