import { formatCsv } from "../session/formats/history-csv.ts";
import { formatResult } from "../session/formats/history-lines.ts";
import { backUp } from "../session/records/backing-up.ts";
import { localDate } from "../text/calendar.ts";
import { download, type Offer, showDialog } from "./dialogs.ts";
import type { Page } from "./page.ts";

export async function offerExports({ store, platform }: Page): Promise<void> {
  const today = localDate(platform.clock.date());
  const offers: Offer<() => Promise<void> | void>[] = [
    {
      label: "A backup of everything",
      answer: async () => download(`coinop-backup-${today}.jsonl`, await backUp(store)),
    },
    {
      label: "Your results, for a spreadsheet (CSV)",
      answer: () => download(`coinop-results-${today}.csv`, [formatCsv(store.history())]),
    },
    {
      label: "Your results, for a program (JSON lines)",
      answer: () => download(`coinop-results-${today}.jsonl`, store.history().map(formatResult)),
    },
    ...store
      .replays()
      .slice(0, 1)
      .map(({ name, game }) => ({
        label: `The replay of your last game of ${game}`,
        answer: () => download(`coinop-${game}-${today}.jsonl`, [store.storage.read(name) ?? ""]),
      })),
  ];
  const content = [
    "Your records are kept in this browser alone. A backup opens in another browser, and with coinop import in a terminal.",
  ];
  await (await showDialog({ title: "Export", content, offers }))?.();
}
