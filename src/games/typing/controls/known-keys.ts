import type { OwnRecords } from "../../../contract/host.ts";
import { type KeyHeat, keyHeats } from "../coach/heat.ts";
import { skillIn } from "../records/profile.ts";
import type { Typing } from "../rules/rules.ts";

/** How well the typist knows each key. It is worked out only when it is read, as most rounds show no keyboard. */
export class KnownKeys {
  readonly #records: OwnRecords<Typing> | undefined;
  #heats: ReadonlyMap<string, KeyHeat> | undefined;

  constructor(records: OwnRecords<Typing> | undefined) {
    this.#records = records;
  }

  get heats(): ReadonlyMap<string, KeyHeat> {
    this.#heats ??= keyHeats(skillIn(this.#records?.learned()).tallies);
    return this.#heats;
  }
}
