import type { Command, Controller } from "../../contract/controller.ts";
import { clamp } from "../../engine/numbers.ts";
import { comparing, type Difference } from "../../machines/analysis/compare.ts";
import { tidyName } from "../../machines/names.ts";
import type { Table } from "../../machines/table.ts";
import type { Clock } from "../../session/clock.ts";
import { Stepper, type StepperIntent, type StepperModel } from "../stepper.ts";
import {
  type ConversionKind,
  type MachineConversion,
  type Worked,
  type WorkingModel,
  working,
  workingAt,
} from "./conversion.ts";
import { alphabetOf, type Draft, type Ends, type Finished, finished, hasOutputs } from "./draft.ts";
import { worksheetOf } from "./opening.ts";
import { attempt, Job, type Outcome } from "./outcome.ts";
import type { SavedMachines } from "./saved.ts";
import { type Judgement, judging, type Test, withTests, withTypedTests } from "./tests.ts";
import type { Worksheet } from "./worksheet.ts";

export interface Rival {
  /** As a sentence names it: `the expression`. */
  readonly name: string;
  readonly table: Table;
}

export type WorkbenchIntent =
  | { readonly type: "change"; readonly draft: Draft }
  | { readonly type: "rename"; readonly name: string }
  | { readonly type: "step"; readonly intent: StepperIntent }
  | { readonly type: "stop" }
  | { readonly type: "add-tests"; readonly text: string; readonly accepted?: boolean | undefined }
  | { readonly type: "remove-test"; readonly string: string }
  | { readonly type: "compare"; readonly rival: Rival | undefined }
  | { readonly type: "keep-counterexample" }
  | { readonly type: "convert"; readonly kind: MachineConversion }
  | { readonly type: "build"; readonly expression: string }
  | { readonly type: "show-step"; readonly index: number }
  | { readonly type: "keep-result" | "close-working" };

export interface RunModel extends StepperModel {
  readonly commands: readonly Command<StepperIntent>[];
  /** The same as `live` and `taken`, by the ids of the draft's states. */
  readonly lit: { readonly live: readonly number[]; readonly taken: readonly Ends[] };
}

export interface WorkbenchModel {
  readonly sheet: Worksheet;
  readonly keeping: "saved" | "unsaved" | "failing";
  /** The fault says why the machine cannot run yet. */
  readonly machine: Outcome<Finished>;
  /** Where the machine is, even while no run is on show. */
  readonly stepper: Stepper | undefined;
  readonly run: RunModel | undefined;
  readonly tests: readonly (Test & Partial<Judgement>)[];
  /** Whether a test can be expected to be accepted or rejected. */
  readonly hasVerdicts: boolean;
  readonly testsRefusal: string | undefined;
  /** An outcome is undefined while it is being worked out. */
  readonly comparison:
    | { readonly rival: Rival; readonly outcome: Outcome<Difference | undefined> | undefined }
    | undefined;
  readonly conversion:
    | { readonly kind: ConversionKind; readonly outcome: Outcome<WorkingModel> | undefined }
    | undefined;
}

export interface WorkbenchHost {
  readonly clock: Clock;
  readonly saved: Pick<SavedMachines, "isFailing" | "add" | "update" | "release">;
  /** The machine is now among the student's, under this name. */
  savedAs(name: string): void;
  /** Shows another of the student's machines. */
  open(name: string): void;
}

const mostSetsCompared = 20_000;

/** One machine on the workbench: it is saved, run, tested, compared and converted. An `Editor` changes it. */
export class Workbench implements Controller<WorkbenchModel, WorkbenchIntent> {
  readonly #host: WorkbenchHost;
  #sheet: Worksheet;
  #isSaved: boolean;
  #machine: Outcome<Finished>;
  #stepper: Stepper | undefined;
  #testsRefusal: string | undefined;
  #judging: Job<Judgement[]> | undefined;
  #rival: Rival | undefined;
  #comparing: Job<Difference | undefined> | undefined;
  #converting:
    | { readonly kind: ConversionKind; readonly job: Job<Worked>; index: number }
    | undefined;

  /** A machine that is not saved yet is saved at its first edit. */
  constructor(host: WorkbenchHost, sheet: Worksheet, isSaved: boolean) {
    this.#host = host;
    this.#sheet = sheet;
    this.#isSaved = isSaved;
    this.#machine = finished(sheet.draft, sheet.name);
    this.#judge();
  }

  model(): WorkbenchModel {
    const { draft, tests } = this.#sheet;
    const judgements = this.#judging?.outcome?.value;
    const kept = this.#isSaved ? "saved" : "unsaved";
    return {
      sheet: this.#sheet,
      keeping: this.#host.saved.isFailing ? "failing" : kept,
      machine: this.#machine,
      stepper: this.#machine.value && this.#stepper,
      run: this.#run(),
      tests: tests.map((test, at) => ({ ...test, ...judgements?.[at] })),
      hasVerdicts: !hasOutputs(draft) || draft.states.some(({ final }) => final),
      testsRefusal: this.#testsRefusal,
      comparison: this.#rival && {
        rival: this.#rival,
        outcome: this.#machine.value ? this.#comparing?.outcome : this.#machine,
      },
      conversion: this.#conversion(),
    };
  }

  commands(): Command<WorkbenchIntent>[] {
    const steps = this.#converting?.job.outcome?.value?.steps;
    if (!steps) return [];
    const primary = this.#converting?.index === steps.length - 1;
    return [{ label: "Keep as a new machine", intent: { type: "keep-result" }, primary }];
  }

  send(intent: WorkbenchIntent): void {
    const { tests, draft } = this.#sheet;
    const table = this.#machine.value?.table;
    this.#testsRefusal = undefined;
    switch (intent.type) {
      case "change":
        this.#change({ draft: intent.draft });
        break;
      case "rename":
        this.#rename(tidyName(intent.name));
        break;
      case "step":
        this.#stepper?.send(intent.intent);
        break;
      case "stop":
        this.#stepper = table && new Stepper(table);
        break;
      case "add-tests":
        this.#test(withTypedTests(tests, intent.text, intent.accepted, alphabetOf(draft)));
        break;
      case "remove-test":
        this.#change({ tests: tests.filter(({ string }) => string !== intent.string) });
        break;
      case "compare":
        this.#rival = intent.rival;
        this.#compare();
        break;
      case "keep-counterexample":
        this.#keepCounterexample();
        break;
      case "convert":
        if (table) this.#convert(intent.kind, table);
        break;
      case "build":
        this.#convert("expression", intent.expression.replace(/^\s*regex ?:/, ""));
        break;
      case "show-step":
        this.#showStep(intent.index);
        break;
      case "keep-result":
        this.#keepResult();
        break;
      case "close-working":
        this.#converting = undefined;
    }
  }

  wakeAt(): number | undefined {
    return this.#unfinishedJob() && 0;
  }

  wake(): void {
    this.#unfinishedJob()?.runSlice();
  }

  #unfinishedJob() {
    return [this.#converting?.job, this.#judging, this.#comparing].find(
      (job) => job && !job.outcome,
    );
  }

  #change(changes: Partial<Worksheet>): void {
    const { saved, savedAs } = this.#host;
    const sheet = { ...this.#sheet, ...changes };
    const name = this.#isSaved ? saved.update(sheet) : saved.add(sheet);
    this.#isSaved = true;
    this.#sheet = { ...sheet, name };
    this.#machine = finished(sheet.draft, name);
    savedAs(name);
    this.#judge();
  }

  #rename(name: string): void {
    const old = this.#sheet.name;
    if (name === "" || (name === old && this.#isSaved)) return;
    // The old one goes first, so that a change of case alone gets no number.
    if (this.#isSaved) this.#host.saved.release(old);
    this.#isSaved = false;
    this.#change({ name });
  }

  #judge(): void {
    const table = this.#machine.value?.table;
    if (table) this.#stepper = this.#stepper?.movedTo(table) ?? new Stepper(table);
    this.#judging = table && new Job(this.#host.clock, judging(table, this.#sheet.tests));
    this.#compare();
  }

  #test({ value: tests, fault }: Outcome<Test[]>): void {
    this.#testsRefusal = fault;
    if (tests) this.#change({ tests });
  }

  #compare(): void {
    const [table, other] = [this.#machine.value?.table, this.#rival?.table];
    this.#comparing =
      table && other && new Job(this.#host.clock, comparing(table, other, mostSetsCompared));
  }

  #keepCounterexample(): void {
    const difference = this.#comparing?.outcome?.value;
    if (!difference) return;
    const { counterexample: string, kind, behaviours } = difference;
    const accepted = kind === "verdict" ? behaviours[1] === "accepts" : undefined;
    this.#test(attempt(() => withTests(this.#sheet.tests, [{ string, accepted }])));
  }

  #convert(kind: ConversionKind, from: Table | string): void {
    this.#converting = { kind, index: 0, job: new Job(this.#host.clock, working(kind, from)) };
  }

  #showStep(index: number): void {
    const converting = this.#converting;
    const steps = converting?.job.outcome?.value?.steps;
    if (converting && steps) converting.index = clamp(index, 0, steps.length - 1);
  }

  #keepResult(): void {
    const worked = this.#converting?.job.outcome?.value;
    if (!worked) return;
    const tests = worked.kind === "expression" ? [] : this.#sheet.tests;
    this.#host.open(this.#host.saved.add({ ...worksheetOf(worked.result), tests }));
  }

  #conversion(): WorkbenchModel["conversion"] {
    if (!this.#converting) return undefined;
    const { kind, job, index } = this.#converting;
    const { outcome } = job;
    if (outcome?.fault !== undefined || !outcome) return { kind, outcome };
    return { kind, outcome: { value: workingAt(outcome.value, index) } };
  }

  #run(): RunModel | undefined {
    const [stepper, ids] = [this.#stepper, this.#machine.value?.ids];
    if (!ids || !stepper || !(stepper.hasString || stepper.last)) return undefined;
    const model = stepper.model();
    const idOf = (row: number) => ids[row] ?? -1;
    const taken = model.taken.map(({ from, to }) => ({ from: idOf(from), to: idOf(to) }));
    return { ...model, commands: stepper.commands(), lit: { live: model.live.map(idOf), taken } };
  }
}
