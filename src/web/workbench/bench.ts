import type { WorkbenchIntent, WorkbenchModel } from "../../app/workbench/workbench.ts";
import type { Command } from "../../contract/controller.ts";

/** What each part of the workbench's screen is given. */
export interface Bench {
  readonly model: WorkbenchModel;
  readonly commands: readonly Command<WorkbenchIntent>[];
  /** Gives the model as it is afterwards. */
  send(intent: WorkbenchIntent): WorkbenchModel;
  /** Puts a string on the tape, and takes the focus there. */
  run(string: string): void;
}
