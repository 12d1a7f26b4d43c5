import { Driver } from "../../app/driver.ts";
import {
  HandInsController,
  type HandInsIntent,
  type HandInsModel,
} from "../../app/homework/hand-ins.ts";
import { plansAmong } from "../../app/homework/plan-files.ts";
import { Plans } from "../../app/homework/plans.ts";
import type { HandedFile } from "../../classroom/handed-files.ts";
import { dataFile, dataFolder } from "../built-in-data.ts";
import { browserClock } from "../clock.ts";
import { pickedFiles } from "../marking/handed.ts";
import type { Page } from "../shell/page.ts";

const data = { data: dataFile, dataFolder };

/** It lasts as long as the tab, so that a look at another screen loses nothing. */
export const marker = new Driver<HandInsModel, HandInsIntent, HandInsController>(
  browserClock,
  ({ changed }) => new HandInsController(data, browserClock, changed),
);

export async function plansOf({ store }: Page) {
  return (await new Plans(store).list()).map(({ plan }) => plan);
}

/** Keeps any plans among some files, and gives the other files. */
export async function keepPlansAmong({ store }: Page, given: readonly HandedFile[]) {
  const { plans, others } = await plansAmong(given, data);
  for (const plan of plans) await new Plans(store).bring(plan);
  return others;
}

export async function giveFiles(page: Page, given: readonly HandedFile[]): Promise<void> {
  const files = await keepPlansAmong(page, given);
  marker.send({ type: "give", files, plans: await plansOf(page) });
}

/** For files that were dropped on another screen. */
export async function markFiles(page: Page, files: readonly File[]): Promise<void> {
  await giveFiles(page, await pickedFiles(files));
  await page.goTo({ command: "hand-ins", given: {} });
}
