import type { Answers } from "../../../contract/form.ts";
import type { Kind } from "../mode.ts";

/** What is typed. `key` is a character, `space`, `enter`, `tab`, `backspace` or `delete-word`. */
export type KeyIntent =
  | { readonly type: "key"; readonly key: string }
  /** A QWERTY key with Alt, which stands in for AltGr on an emulated layout. */
  | { readonly type: "alt"; readonly key: string }
  | { readonly type: "paste" };

export type ModeIntent =
  | { readonly type: "mode"; readonly kind: Kind }
  /** The seconds or the words of the present mode. */
  | { readonly type: "amount"; readonly amount: number }
  /** To the neighbouring mode, or to the neighbouring length or lesson. */
  | { readonly type: "step"; readonly through: "modes" | "lengths"; readonly by: 1 | -1 }
  /** Asks for the options, unless it brings answers to some fields of their form. */
  | { readonly type: "options"; readonly answers?: Answers };

export type CourseIntent =
  /** Into the course, and within it to the map. */
  | { readonly type: "course" }
  | { readonly type: "close-map" }
  | { readonly type: "lesson"; readonly number: number };

export type BookIntent =
  /** Each asks which book or chapter. A view that shows the model's lists sends the answer instead. */
  | { readonly type: "shelf" }
  | { readonly type: "chapters" }
  /** A number is a place in the list of chapters. */
  | { readonly type: "turn"; readonly to: "previous" | "next" | number }
  | ShelfIntent;

export type ShelfIntent =
  | { readonly type: "open-book"; readonly path: string; readonly code?: boolean }
  | { readonly type: "open-words" | "unshelve"; readonly path: string }
  | { readonly type: "open-text"; readonly text: string; readonly code: boolean }
  /** Back to the built-in texts. */
  | { readonly type: "close-book" };

export type Intent =
  | KeyIntent
  | ModeIntent
  | CourseIntent
  | BookIntent
  | { readonly type: "keyboard"; readonly shown: boolean }
  /** The words that were missed, and with `slow` also some that have the slowest keys. */
  | { readonly type: "practise"; readonly slow?: boolean }
  /** Another text, the same text, or a drill of the weak keys. */
  | { readonly type: "new" | "again" | "drill" };
