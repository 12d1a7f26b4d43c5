import { formatCsv } from "../../session/formats/history-csv.ts";
import { formatResult } from "../../session/formats/history-lines.ts";
import type { Player } from "../../session/players/players.ts";
import { backUp } from "../../session/records/backing-up.ts";
import { localDate } from "../../text/calendar.ts";
import { toFileName } from "../../text/file-names.ts";
import { download } from "../../ui/web/transfer.ts";
import { changeDeviceNotes } from "../shell/device-notes.ts";
import type { Page } from "../shell/page.ts";

function dated({ platform }: Page, name: string, ending: string): string {
  return `coinop-${name}-${localDate(platform.clock.date())}.${ending}`;
}

export function backupName(page: Page, only?: Player): string {
  return dated(page, only ? `backup-${toFileName(only.name)}` : "backup", "jsonl");
}

/** Of everyone, or of one player. */
export async function downloadBackup(page: Page, only?: Player): Promise<void> {
  download(backupName(page, only), await backUp(page, only));
  if (!only) changeDeviceNotes(page, { backedUpAt: page.platform.clock.date() });
}

export async function downloadCsv(page: Page): Promise<void> {
  download(dated(page, "results", "csv"), [formatCsv(await page.store.history())]);
}

export async function downloadJsonLines(page: Page): Promise<void> {
  download(dated(page, "results", "jsonl"), (await page.store.history()).map(formatResult));
}
