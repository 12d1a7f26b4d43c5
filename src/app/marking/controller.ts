import { answersIn, type Handed, type Mark } from "../../classroom/answers.ts";
import type { Form } from "../../classroom/forms.ts";
import { type GradeBook, gradeBookOf } from "../../classroom/grade-book.ts";
import { csvForExcel } from "../../classroom/grade-book-text.ts";
import type { HandedFile } from "../../classroom/handed-files.ts";
import { judgeMachine, textOfFile } from "../../classroom/questions.ts";
import { type FilledSheet, fillSheet } from "../../classroom/site-grades.ts";
import { readSiteSheet, type SiteSheet } from "../../classroom/site-sheet.ts";
import type { Command, Controller } from "../../contract/controller.ts";
import { faultOf } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import { machineEndings } from "../../machines/names.ts";
import { count } from "../../text/phrases.ts";
import {
  bySlot,
  givenItems,
  type Key,
  type KeyKind,
  keyIn,
  keyOfExpression,
  kindOf,
  type Slot,
  withoutFlags,
} from "./given-files.ts";
import { type Grid, gridOf } from "./grid.ts";
import { type ShownAnswer, shownAnswers } from "./shown-answers.ts";

export type MarkingIntent =
  /** Without a slot, each file goes where it seems to belong. */
  | {
      readonly type: "give";
      readonly files: readonly HandedFile[];
      readonly slot?: Slot | undefined;
    }
  | { readonly type: "remove"; readonly slot: Slot }
  | { readonly type: "expression"; readonly text: string }
  | { readonly type: "kind"; readonly kind: KeyKind }
  | { readonly type: "must"; readonly form: Form | undefined }
  | { readonly type: "column"; readonly column: number | undefined }
  /** Of answers to one question that differ, this is the one that counts. */
  | { readonly type: "prefer"; readonly mark: Mark };

export interface SlotModel {
  /** What was given, or undefined while it is empty. */
  readonly name: string | undefined;
  readonly about: string | undefined;
  readonly error: string | undefined;
}

export interface MarkingModel {
  readonly slots: Readonly<Record<Slot, SlotModel>>;
  /** How the key's files are read, if it has any. */
  readonly kind: KeyKind | undefined;
  readonly must: Form | undefined;
  readonly progress: { readonly done: number; readonly of: number } | undefined;
  readonly grid: Grid | undefined;
  readonly notices: readonly string[];
  /** The assignments in the site's grade book, and the chosen one. */
  readonly columns: readonly string[];
  readonly column: number | undefined;
  readonly site: SiteSheet["site"] | undefined;
  readonly filled: FilledSheet | undefined;
}

/** So many answers are judged between two frames. */
const batch = 40;

/** Marks a class in the page. It keeps the files in memory, and stores and sends nothing. */
export class MarkingController implements Controller<MarkingModel, MarkingIntent> {
  readonly #given = new Map<Slot, readonly HandedFile[]>();
  readonly #errors = new Map<Slot, string | undefined>();
  /** The paths of the answers that the teacher has chosen over their rivals. */
  readonly #preferred = new Set<string>();
  #expression: string | undefined;
  #kind: KeyKind | undefined;
  #must: Form | undefined;
  #key: Key | undefined;
  #handed: Handed | undefined;
  #marks: Mark[] = [];
  #result: { readonly book: GradeBook; readonly grid: Grid } | undefined;
  #sheet: SiteSheet | undefined;
  #column: number | undefined;
  #filled: FilledSheet | undefined;

  model(): MarkingModel {
    const handed = this.#handed;
    const sheet = this.#sheet;
    const questions = this.#key?.questions;
    const names = questions?.map(({ name, of }) =>
      this.#kind === "tests" ? `${name} (${count(of, "test")})` : name,
    );
    return {
      slots: {
        answers: this.#slot("answers", handed && count(handed.students.length, "student")),
        key: this.#slot("key", names && (this.#key?.byName ? names.join(", ") : "One question")),
        sheet: this.#slot(
          "sheet",
          sheet && `${sheet.site}, ${count(sheet.students.length, "student")}`,
        ),
      },
      kind: this.#kind,
      must: this.#must,
      progress:
        handed && !this.#result
          ? { done: this.#marks.length, of: handed.answers.length }
          : undefined,
      grid: this.#result?.grid,
      notices: [...(this.#key?.notices ?? []), ...(handed?.notices ?? [])].map(withoutFlags),
      columns: sheet?.columns.map(({ title }) => title) ?? [],
      column: this.#column,
      site: sheet?.site,
      filled: this.#filled,
    };
  }

  commands(): readonly Command<MarkingIntent>[] {
    return [];
  }

  send(intent: MarkingIntent): void {
    switch (intent.type) {
      case "give": {
        const { files, slot } = intent;
        const filled = new Set(this.#given.keys());
        if (this.#expression !== undefined) filled.add("key");
        const sorted = slot ? new Map([[slot, files]]) : bySlot(files, filled);
        for (const [to, own] of sorted) if (own.length > 0) this.#fill(to, own);
        break;
      }
      case "remove":
        this.#fill(intent.slot, undefined);
        break;
      case "expression":
        this.#fill("key", undefined);
        this.#expression = intent.text.trim() || undefined;
        this.#readKey();
        break;
      case "kind":
        this.#kind = intent.kind;
        this.#readKey();
        break;
      case "must":
        this.#must = intent.form;
        this.#begin();
        break;
      case "column":
        this.#column = intent.column;
        this.#fillSheet();
        break;
      case "prefer":
        this.#preferred.add(intent.mark.work.file.path);
        this.#conclude();
        break;
    }
  }

  wakeAt(): number | undefined {
    return this.#handed && !this.#result ? 0 : undefined;
  }

  wake(): void {
    const [key, answers = []] = [this.#key, this.#handed?.answers];
    if (!key) return;
    for (const answer of answers.slice(this.#marks.length, this.#marks.length + batch)) {
      const { file } = answer.work;
      const question = itemAt(key.questions, answer.question);
      const judged = judgeMachine(() => textOfFile(file), file.path, question, {
        must: this.#must,
      });
      const problem = judged.problem && { problem: withoutFlags(judged.problem) };
      this.#marks.push({ ...answer, ...judged, ...problem });
    }
    if (this.#marks.length === answers.length) this.#conclude();
  }

  /** A student's answers to one question, or without one, the files that answer none. */
  answersAt(row: number, question: number | undefined): ShownAnswer[] {
    const own = this.#result?.book.rows[row];
    return own && this.#key ? shownAnswers(own, question, this.#key.questions) : [];
  }

  csv(): string {
    return this.#result ? csvForExcel(this.#result.book) : "";
  }

  #slot(slot: Slot, about: string | undefined): SlotModel {
    const items = [...givenItems(this.#given.get(slot) ?? []).keys()];
    const name = items.length > 1 ? count(items.length, "file") : items[0];
    return {
      name: name ?? (slot === "key" ? this.#expression : undefined),
      about,
      error: this.#errors.get(slot),
    };
  }

  #attempt(slot: Slot, work: () => void): void {
    const fault = faultOf(work);
    this.#errors.set(slot, fault && withoutFlags(fault));
  }

  #fill(slot: Slot, files: readonly HandedFile[] | undefined): void {
    if (files) this.#given.set(slot, files);
    else this.#given.delete(slot);
    if (slot === "sheet") this.#readSheet();
    else if (slot === "answers") {
      this.#preferred.clear();
      this.#begin();
    } else {
      this.#expression = undefined;
      this.#kind = undefined;
      this.#readKey();
    }
  }

  #readKey(): void {
    const files = this.#given.get("key");
    this.#key = undefined;
    this.#attempt("key", () => {
      if (this.#expression !== undefined) this.#key = keyOfExpression(this.#expression);
      if (!files) return;
      this.#kind ??= kindOf(files);
      this.#key = keyIn(files, this.#kind);
    });
    this.#begin();
  }

  #readSheet(): void {
    const [file] = this.#given.get("sheet") ?? [];
    this.#sheet = undefined;
    this.#attempt("sheet", () => {
      this.#sheet = file && readSiteSheet(file.bytes(), file.path);
      this.#column = this.#sheet?.columns.length === 1 ? 0 : undefined;
    });
    this.#fillSheet();
  }

  #begin(): void {
    const [key, files] = [this.#key, this.#given.get("answers")];
    this.#handed = undefined;
    this.#result = undefined;
    this.#marks = [];
    this.#fillSheet();
    this.#attempt("answers", () => {
      if (!key || !files) return;
      // A key or a grade book that lies in the folder of answers is no student's.
      const own = [...(this.#given.get("key") ?? []), ...(this.#given.get("sheet") ?? [])];
      const isOwn = ({ parts }: HandedFile) =>
        own.some(
          (one) =>
            (one.parts.length > 1 || parts.length === 2) && parts.slice(1).join("/") === one.path,
        );
      const asked = { ...key, endings: machineEndings };
      this.#handed = answersIn(
        files.filter((file) => !isOwn(file)),
        asked,
        "There is no machine here.",
      );
    });
  }

  #conclude(): void {
    const [key, handed] = [this.#key, this.#handed];
    if (!key || !handed) return;
    const chosen = this.#marks.filter(({ work }) => this.#preferred.has(work.file.path));
    const isPassedOver = (mark: Mark) =>
      chosen.some(
        (one) => one !== mark && one.student === mark.student && one.question === mark.question,
      );
    const marks = [...this.#marks.filter((mark) => !isPassedOver(mark)), ...handed.unmarked];
    const book = gradeBookOf(handed.students, key.questions, marks);
    this.#result = { book, grid: gridOf(book) };
    this.#fillSheet();
  }

  #fillSheet(): void {
    const [sheet, book] = [this.#sheet, this.#result?.book];
    this.#filled = undefined;
    if (!sheet) return;
    const column = sheet.columns[this.#column ?? -1];
    this.#attempt("sheet", () => {
      this.#filled = book && column && fillSheet(sheet, column, book);
    });
  }
}
