import * as v from "valibot";
import {
  type Assignment,
  assignmentEntries,
  idOf,
  planFile,
} from "../../classroom/homework/assignment.ts";
import { recordIn } from "../../classroom/homework/records.ts";
import { InputError } from "../../engine/input-error.ts";
import { randomId } from "../../session/random-id.ts";
import type { Documents } from "../../session/records/documents.ts";
import type { Store } from "../../session/records/store.ts";
import { StorageError } from "../../session/storage.ts";

export interface KeptPlan {
  /** Its document's name, which says nothing to a reader. */
  readonly name: string;
  readonly plan: Assignment;
  /** Whether no pupil has had it, so that it may change. */
  readonly isDraft: boolean;
}

const planSchema = v.object({ ...assignmentEntries(), draft: v.optional(v.boolean()) });

function textOf({ plan, isDraft }: KeptPlan): string {
  return planFile(plan, isDraft || undefined);
}

/** A teacher's plans, which are part of the backup. */
export class Plans {
  readonly #store: Store;
  readonly #documents: Documents;

  constructor(store: Store) {
    this.#store = store;
    this.#documents = store.documents("plan");
  }

  get isFailing(): boolean {
    return this.#store.failing;
  }

  /** The one changed last first. One that cannot be read is warned of. */
  async list(): Promise<(KeptPlan & { readonly changedAt: number })[]> {
    const plans = [];
    for (const { name, changedAt } of this.#documents.list()) {
      try {
        plans.push({ ...(await this.read(name)), changedAt });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.#store.warn(error.message);
      }
    }
    return plans;
  }

  async read(name: string): Promise<KeptPlan> {
    const text = await this.#documents.read(name);
    if (text !== undefined) return this.#parsed(name, text);
    throw new InputError(
      "This address leads to a teacher's plan, which is not on this device. Pupils need the link from Give it out.",
    );
  }

  /** Keeps a plan from a file, which pupils may have had already. The same plan is kept once. */
  async bring(plan: Assignment): Promise<KeptPlan> {
    const same = (await this.list()).find((kept) => planFile(kept.plan) === planFile(plan));
    return this.keep(plan, false, same);
  }

  /**
   * Writes over `before`, unless hand-ins would then lose their plan, or another tab has changed it.
   * In those cases both are kept.
   */
  keep(plan: Assignment, isDraft: boolean, before?: KeptPlan): KeptPlan {
    const mayReplace = before && (before.isDraft || idOf(before.plan) === idOf(plan));
    const fresh = { name: randomId(), plan, isDraft };
    let kept = mayReplace ? { ...before, plan, isDraft: isDraft && before.isDraft } : fresh;
    try {
      this.#documents.update(kept.name, (text) => {
        const isOurs =
          !text || (before && textOf(this.#parsed(kept.name, text)) === textOf(before));
        if (isOurs) return textOf(kept);
        kept = fresh;
        return text;
      });
      this.#documents.update(kept.name, () => textOf(kept));
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.#store.fail(error);
    }
    return kept;
  }

  remove(name: string): void {
    this.#documents.remove(name);
  }

  #parsed(name: string, text: string): KeptPlan {
    const { title, tasks, draft = false } = recordIn(text, `The plan ${name}`, "plan", planSchema);
    return { name, plan: { title, tasks }, isDraft: draft };
  }
}
