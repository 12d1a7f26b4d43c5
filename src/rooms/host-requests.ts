// The room's side of a host's page.

import { hexToBytes } from "@noble/hashes/utils.js";
import type { Files } from "../contract/files.ts";
import { namesFile, parseFlag } from "../contract/flags.ts";
import { type Answers, type Form, fillForm } from "../contract/form.ts";
import { InputError } from "../engine/input-error.ts";
import { manifestNamed } from "../games/catalogue.ts";
import { filesOn } from "../session/files/files.ts";
import { quoted } from "../text/phrases.ts";
import type { HostDesk } from "./host-desk.ts";
import { mostSentBytes } from "./limits.ts";
import type { Member } from "./member.ts";
import type { Message } from "./messages.ts";
import type { Order } from "./orders.ts";

export type HostRequest = Message<"order" | "sheet" | "piece">;

/** The files that a host's page has sent. The oldest give way to new ones. */
export class SentFiles {
  readonly #files = new Map<string, Uint8Array>();

  has(path: string): boolean {
    return this.#files.has(path);
  }

  add({ path, size, at, hex }: Message<"piece">): void {
    if (at === 0) this.#begin(path, size);
    const [file, bytes] = [this.#files.get(path), hexToBytes(hex)];
    if (!file || at + bytes.length > file.length) throw new InputError("A file came in disorder.");
    file.set(bytes, at);
  }

  /** These files, in front of the machine's own. */
  over(own: Files): Files {
    return filesOn({
      ...own,
      read: (path) => this.#files.get(path) ?? own.bytes(path),
      facts: (path) => {
        const size = this.#files.get(path)?.length;
        return size === undefined ? own.facts(path) : { kind: "file", size };
      },
    });
  }

  #begin(path: string, size: number): void {
    this.#files.delete(path);
    let held = [...this.#files.values()].reduce((sum, { length }) => sum + length, size);
    for (const [older, { length }] of this.#files) {
      if (held <= 3 * mostSentBytes) break;
      this.#files.delete(older);
      held -= length;
    }
    this.#files.set(path, new Uint8Array(size));
  }
}

/** A deal has a question for the host, who gives the order again with the answers. */
class Unanswered extends Error {
  readonly question: Message<"done">["question"];

  constructor(form: Form) {
    super(form.title);
    const fields = fillForm(form, {}).fields.map(({ key, label, note, typed }) => {
      return { key, label, note, typed };
    });
    this.question = { title: form.title, fields };
  }
}

/** A page's flags are read as a command line's are, and name no file of the host's machine. */
function checked(order: Order, { setup }: HostDesk, sent: SentFiles): Order {
  if (order.type !== "options" || !setup) return order;
  const { chosen, game } = setup;
  const { flags } = manifestNamed(game);
  const changes = Object.entries(order.changes).map(([name, given]) => {
    const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
    if (!flag) throw new InputError(`There is no option ${quoted(name)}.`);
    if (given === null) return [name, given];
    const value = parseFlag(flag, String(given), name);
    if (namesFile(flag, value) && value !== chosen[name] && !sent.has(String(value)))
      throw new InputError(`${quoted(String(value))} has not arrived. Choose it again.`);
    return [name, value];
  });
  return { ...order, changes: Object.fromEntries(changes) };
}

export function takeRequests(hosting: HostDesk, sent = new SentFiles()) {
  async function outcomeOf(order: Order, from: Member) {
    async function ask(form: Form): Promise<Answers> {
      if (order.type === "start" && order.answers) return order.answers;
      throw new Unanswered(form);
    }
    try {
      await hosting.obey(checked(order, hosting, sent), from, ask);
      return {};
    } catch (error) {
      if (error instanceof Unanswered) return { question: error.question };
      if (error instanceof InputError) return { error: error.message.slice(0, 600) };
      throw error;
    }
  }

  return (from: Member, request: HostRequest): void => {
    if (request.type === "piece") sent.add(request);
    else if (request.type === "sheet")
      from.tell({ type: "done", id: request.id, sheet: hosting.room.results() });
    else
      outcomeOf(request.order, from).then((outcome) =>
        from.tell({ type: "done", id: request.id, ...outcome }),
      );
  };
}
