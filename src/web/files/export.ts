import type { Choice } from "../../contract/form.ts";
import { formatCsv } from "../../session/formats/history-csv.ts";
import { formatResult } from "../../session/formats/history-lines.ts";
import { backUp } from "../../session/records/backing-up.ts";
import { localDate } from "../../text/calendar.ts";
import { choose } from "../../ui/web/dialog.tsx";
import { download } from "../../ui/web/transfer.ts";
import type { Page } from "../shell/page.ts";

export async function offerExports({ store, platform }: Page): Promise<void> {
  const today = localDate(platform.clock.date());
  const choices: Choice<() => Promise<void> | void>[] = [
    {
      label: "A backup of everything",
      answer: async () => download(`coinop-backup-${today}.jsonl`, await backUp(store)),
    },
    {
      label: "Your results, for a spreadsheet (CSV)",
      answer: async () =>
        download(`coinop-results-${today}.csv`, [formatCsv(await store.history())]),
    },
    {
      label: "Your results, for a program (JSON lines)",
      answer: async () =>
        download(`coinop-results-${today}.jsonl`, (await store.history()).map(formatResult)),
    },
    ...store
      .replays()
      .slice(0, 1)
      .map(({ name, game }) => ({
        label: `The replay of your last game of ${game}`,
        answer: () => download(`coinop-${game}-${today}.jsonl`, [store.storage.read(name) ?? ""]),
      })),
  ];
  const text =
    "Your records are kept in this browser alone. A backup opens in another browser, and with coinop import in a terminal.";
  await (await choose({ title: "Export", text, choices }))?.();
}
