import { Driver } from "../../app/driver.ts";
import { openedLink, worksheetOf } from "../../app/workbench/opening.ts";
import { SavedMachines } from "../../app/workbench/saved.ts";
import {
  Workbench,
  type WorkbenchHost,
  type WorkbenchIntent,
  type WorkbenchModel,
} from "../../app/workbench/workbench.ts";
import { emptyWorksheet } from "../../app/workbench/worksheet.ts";
import { InputError } from "../../engine/input-error.ts";
import type { Route } from "../shell/page.ts";
import { readFile } from "./machine-list.tsx";
import { WorkbenchScreen } from "./screen.tsx";

export const route: Route = async (page, { given }, { platform, store }) => {
  const saved = new SavedMachines(store);
  const opened = await openedLink(given, platform.files(), saved);
  const host: WorkbenchHost = {
    clock: platform.clock,
    saved,
    savedAs: (name) => page.standAt({ command: "machine", given: { ...page.looks, saved: name } }),
    open: (name) => page.goTo({ command: "machine", given: { saved: name } }),
  };
  const sheet = opened ? worksheetOf(opened) : emptyWorksheet;
  const isSaved = given.saved !== undefined && opened === sheet;
  const driver = new Driver<WorkbenchModel, WorkbenchIntent>(
    platform.clock,
    () => new Workbench(host, sheet, isSaved),
  );
  const input = given.input?.toString();
  if (input !== undefined) driver.send({ type: "step", intent: { type: "load", line: input } });

  /** Each file joins the student's machines, whatever becomes of the others. */
  async function dropped(files: readonly File[]): Promise<void> {
    const names: string[] = [];
    const faults: string[] = [];
    for (const file of files) {
      try {
        names.push(await saved.addOnce(worksheetOf(await readFile(page, file))));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.push(error.message);
      }
    }
    if (names[0] !== undefined) await host.open(names[0]);
    if (faults.length > 0) throw new InputError(faults.join(" "));
  }

  return {
    view: <WorkbenchScreen {...{ driver, saved, input }} />,
    isAtRisk: () => saved.isFailing && driver.model().sheet !== sheet,
    dropped,
  };
};
