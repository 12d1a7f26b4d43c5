import type { EditorIntent, EditorModel } from "../../../app/workbench/editor.ts";
import type { Command } from "../../../contract/controller.ts";

/** What each part of the editor is given. */
export interface Editing {
  readonly model: EditorModel;
  readonly commands: readonly Command<EditorIntent>[];
  /** Gives the model as it is afterwards. */
  send(intent: EditorIntent): EditorModel;
}
