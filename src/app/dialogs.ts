import type { Answers, FileWanted, Form, Question } from "../contract/form.ts";

/** How a view puts a question to the player. Undefined means that they backed out. */
export interface Dialogs {
  ask(form: Form): Promise<Answers | undefined>;
  choose<Answer>(question: Question<Answer>): Promise<Answer | undefined>;
  pickFile(wanted: FileWanted): Promise<string | undefined>;
}

export interface FormLook {
  /** What Enter does, in a word. */
  readonly verb?: string;
  /** Called whenever an answer is picked from a field's choices. */
  picked?(key: string, answer: string): void;
}
