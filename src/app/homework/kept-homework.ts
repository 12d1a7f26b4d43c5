import { type Assignment, idOf } from "../../classroom/homework/assignment.ts";
import { type KeptWork, readKeptWork } from "../../classroom/homework/kept-work.ts";
import { InputError } from "../../engine/input-error.ts";
import type { Store } from "../../session/records/store.ts";

export interface KeptHomework {
  readonly document: string;
  readonly changedAt: number;
  readonly kept: Assignment & KeptWork;
}

/** All that a player has opened, the latest first. What cannot be read is warned of. */
export async function keptHomework(store: Store): Promise<KeptHomework[]> {
  const documents = store.documents("homework");
  const all: KeptHomework[] = [];
  for (const { name, changedAt } of documents.list()) {
    try {
      const kept = readKeptWork((await documents.read(name)) ?? "", name);
      // An import keeps another device's copy of the same homework.
      if (all.some((other) => idOf(other.kept) === idOf(kept))) continue;
      all.push({ document: name, changedAt, kept });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      store.warn(error.message);
    }
  }
  return all;
}
