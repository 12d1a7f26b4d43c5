// A player's own copy of an assignment, with their work on it.
import * as v from "valibot";
import { formatRecord } from "../../session/formats/format.ts";
import { randomId } from "../../session/random-id.ts";
import type { Store } from "../../session/records/store.ts";
import { StorageError } from "../../session/storage.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import { truncate } from "../../text/layout.ts";
import { type Assignment, assignmentEntries, forPupils, idOf } from "./assignment.ts";
import { type TaskWork, taskWorkEntries } from "./hand-in.ts";
import { homeworkFormat, recordIn } from "./records.ts";

export interface OwnWork extends TaskWork {
  /** The workbench's drawing, which may be no machine yet. It is not handed in. */
  readonly drawing?: string | undefined;
}

export interface KeptWork {
  readonly copy: string;
  /** The name to hand in under, for a player who has none. */
  readonly name?: string | undefined;
  /** The fingerprint of the work when it was last handed in. */
  readonly handedIn?: string | undefined;
  readonly work: readonly OwnWork[];
}

/** Where the work lasts. `change` is given it as it stands, which another window may have altered. */
export interface Keeper {
  /** The same player's work on other devices. */
  readonly imported?: readonly KeptWork[];
  change(change: (kept: KeptWork) => KeptWork): KeptWork;
}

const keptSchema = v.object({
  ...assignmentEntries(),
  copy: v.string(),
  name: v.optional(v.string()),
  handedIn: v.optional(v.string()),
  work: v.array(v.object({ ...taskWorkEntries(), drawing: v.optional(v.string()) })),
});

const longestStem = 40;

export function readKeptWork(text: string, name: string): Assignment & KeptWork {
  return recordIn(text, name, "homework", keptSchema);
}

export function keptName(assignment: Assignment): string {
  return `${truncate(assignment.title, longestStem)} ${idOf(assignment)}`
    .trim()
    .replaceAll(" ", "-");
}

function blankWork({ tasks }: Assignment): KeptWork {
  return { copy: randomId(), work: tasks.map(() => ({ tries: [] })) };
}

/** For a teacher who tries the tasks, and for a room. */
export function keeperInMemory(assignment: Assignment): Keeper {
  let kept = blankWork(assignment);
  return {
    change(change) {
      kept = change(kept);
      return kept;
    },
  };
}

/** Trouble with the storage is a warning, and the work then lasts as long as the program. */
export async function keeperInStore(
  store: Store,
  plan: Assignment,
  guest?: string,
): Promise<Keeper> {
  const assignment = forPupils(plan);
  const documents = store.documents("homework");
  // One who joins a room under another name than the player's has work of their own.
  const mark = guest === undefined ? "" : `-${fingerprint(guest.toLowerCase())}`;
  const name = keptName(assignment) + mark;
  let kept = blankWork(assignment);
  const keeper: Keeper = {
    change(change) {
      let changed: KeptWork | undefined;
      try {
        documents.update(name, (text) => {
          const isBehind = text === undefined || store.failing;
          changed = change(isBehind ? kept : readKeptWork(text, documents.path(name)));
          return formatRecord({
            format: homeworkFormat,
            kind: "homework",
            ...assignment,
            ...changed,
          });
        });
      } catch (error) {
        if (!(error instanceof StorageError)) throw error;
        store.fail(error);
      }
      kept = changed ?? change(kept);
      return kept;
    },
  };
  keeper.change((there) => there);
  // An import keeps another device's copy beside this one, under a number.
  const copies = store.failing ? [] : documents.list();
  const imported: KeptWork[] = [];
  for (const { name: other } of copies) {
    if (!other.includes(`${idOf(plan)}${mark} (`)) continue;
    imported.push(readKeptWork((await documents.read(other)) ?? "", documents.path(other)));
  }
  return { ...keeper, imported };
}
