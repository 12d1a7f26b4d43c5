import type { FlagValues } from "./flags.ts";

export type Answers = Readonly<Record<string, string>>;

export interface Field {
  readonly key: string;
  readonly label: string;
  /** The answer until the player gives another. */
  readonly initial: string;
  /** Answers that the left and right arrows go through. */
  readonly choices?: readonly string[];
  /** Whether any text may be typed, and whether it is then shown. */
  readonly typed?: "shown" | "hidden";
  /** A line of explanation, shown while the field is being answered. */
  readonly note?: string;
  /** Why an answer will not do, given all those above it. */
  check?(answer: string, earlier: Answers): string | undefined;
}

/** Questions that full screen shows as a form and plain mode asks one by one. */
export interface Form {
  readonly title: string;
  /** The answers of a script that opens with a move, if they are not the initial ones. */
  readonly ifSkipped?: Answers;
  /** Flags of the coming deal that a view may offer to change beside the questions. */
  readonly flags?: FlagValues;
  /** A field may depend only on the answers to those above it, which may still be missing. */
  fields(answers: Answers): readonly Field[];
}

/** A form's fields as they stand, each with the answer given or else its initial one. */
export function fillForm(form: Form, given: Answers): { fields: Field[]; answers: Answers } {
  const fields: Field[] = [];
  const answers: Record<string, string> = {};
  for (let field = form.fields(answers)[0]; field; field = form.fields(answers)[fields.length]) {
    answers[field.key] = given[field.key] ?? field.initial;
    fields.push(field);
  }
  return { fields, answers };
}

export interface Choice<Answer> {
  readonly label: string;
  readonly answer: Answer;
  /** In a second column: a remark, or how its shortcut is written. */
  readonly note?: string;
  /** The name of a key that picks it at once. */
  readonly shortcut?: string;
}

export interface Question<Answer> {
  readonly title: string;
  readonly text?: string;
  readonly choices: readonly Choice<Answer>[];
  /** The choice that is selected at first. */
  readonly first?: number;
}

/** What a file picker is opened for. */
export interface FileWanted {
  readonly title: string;
  /** The endings of the files to offer, such as `.txt`. Without them, all are offered. */
  readonly endings?: readonly string[];
  /** Whether a whole folder will do too. */
  readonly folders?: boolean;
}
