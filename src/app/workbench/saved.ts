import { InputError } from "../../engine/input-error.ts";
import { nameKey } from "../../machines/names.ts";
import type { Documents, ListedDocument } from "../../session/records/documents.ts";
import type { Store } from "../../session/records/store.ts";
import { StorageError } from "../../session/storage.ts";
import { numberedNames } from "../../text/file-names.ts";
import { quoted } from "../../text/phrases.ts";
import { readWorksheet, type Worksheet, worksheetText } from "./worksheet.ts";

/** The student's machines, which are part of the backup. */
export class SavedMachines {
  readonly #store: Store;
  readonly #documents: Documents;
  /** When each that was read or written here had last changed. */
  readonly #seen = new Map<string, number | undefined>();

  constructor(store: Store) {
    this.#store = store;
    this.#documents = store.documents("machine");
  }

  get isFailing(): boolean {
    return this.#store.failing;
  }

  /** The one changed last first. */
  list(): ListedDocument[] {
    return this.#documents.list();
  }

  /** Reads one that is to be edited. */
  async open(name: string): Promise<Worksheet> {
    const sheet = await this.read(name);
    this.#seen.set(sheet.name, this.#find(sheet.name)?.changedAt);
    return sheet;
  }

  async read(name: string): Promise<Worksheet> {
    const text = await this.#documents.read(name);
    if (text === undefined) {
      throw new InputError(
        `None of your machines is called ${quoted(name)}. To send one to someone, use its Share button.`,
      );
    }
    return { ...readWorksheet(text, quoted(name)), name: this.#find(name)?.name ?? name };
  }

  /** Replaces nothing: a name that is taken gets a number. It gives the name that was used. */
  add(sheet: Worksheet): string {
    const taken = new Set(this.list().map(({ name }) => nameKey(name)));
    for (const names = numberedNames(sheet.name); ; ) {
      const { value: name } = names.next();
      if (!taken.has(nameKey(name))) return this.#write({ ...sheet, name });
    }
  }

  /** The same for a file that may have been opened before, which is kept once. */
  addOnce(sheet: Worksheet): Promise<string> {
    return this.#documents.add(sheet.name, worksheetText(sheet));
  }

  /** If another tab has changed it meanwhile, both are kept. */
  update(sheet: Worksheet): string {
    return this.#isOurs(sheet.name) ? this.#write(sheet) : this.add(sheet);
  }

  /** Takes one off the list before it is added under another name. Another tab's changes stay. */
  release(name: string): void {
    if (this.#isOurs(name)) this.remove(name);
  }

  remove(name: string): void {
    this.#documents.remove(name);
  }

  #isOurs(name: string): boolean {
    const there = this.#find(name);
    return there === undefined || there.changedAt === this.#seen.get(name);
  }

  #find(name: string): ListedDocument | undefined {
    const listed = this.list();
    return (
      listed.find((one) => one.name === name) ??
      listed.find((one) => nameKey(one.name) === nameKey(name))
    );
  }

  #write(sheet: Worksheet): string {
    try {
      const name = this.#documents.write(sheet.name, worksheetText(sheet));
      this.#seen.set(name, this.#find(name)?.changedAt);
      return name;
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.#store.fail(error);
      return sheet.name;
    }
  }
}
