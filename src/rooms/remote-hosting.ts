import { bytesToHex } from "@noble/hashes/utils.js";
import type { Files } from "../contract/files.ts";
import { namesFile } from "../contract/flags.ts";
import type { Answers, Form } from "../contract/form.ts";
import { InputError } from "../engine/input-error.ts";
import { manifestNamed } from "../games/catalogue.ts";
import { longestPiece, mostSentBytes } from "./limits.ts";
import type { Message } from "./messages.ts";
import type { HostPowers, Order } from "./orders.ts";
import type { RoomClient } from "./room-client.ts";

const lost = "The connection to the room is lost. Try again when it is back.";

/** The host's powers from a page, over a connection that the private link has opened. */
export class RemoteHosting implements HostPowers {
  readonly #client: RoomClient;
  readonly #files: Files;
  readonly #ask: (form: Form) => Promise<Answers | undefined>;
  #lastId = 0;

  constructor(client: RoomClient, files: Files, ask: (form: Form) => Promise<Answers | undefined>) {
    this.#client = client;
    this.#files = files;
    this.#ask = ask;
  }

  async obey(order: Order): Promise<void> {
    if (order.type === "options") await this.#sendFiles(order.changes);
    const { question } = await this.#request({ type: "order", id: ++this.#lastId, order });
    if (!question) return;
    const fields = question.fields.map((field) => ({ ...field, initial: "" }));
    const answers = await this.#ask({ title: question.title, fields: () => fields });
    if (answers) await this.obey({ type: "start", answers });
  }

  /** The results so far, as CSV. */
  async results(): Promise<string> {
    return (await this.#request({ type: "sheet", id: ++this.#lastId })).sheet ?? "";
  }

  async #sendFiles(changes: Extract<Order, { type: "options" }>["changes"]): Promise<void> {
    const { flags } = manifestNamed(this.#client.desk?.setup?.game ?? "");
    for (const [name, path] of Object.entries(changes)) {
      const flag = flags[name];
      if (!flag || typeof path !== "string" || !namesFile(flag, path)) continue;
      if (this.#files.exists(path)) this.#sendFile(path, await this.#files.bytes(path));
    }
  }

  #sendFile(path: string, bytes: Uint8Array): void {
    const size = bytes.length;
    if (size > mostSentBytes) {
      throw new InputError(
        `That file is over the limit of ${mostSentBytes / 2 ** 20} MiB that a page can send to a room. Name it in the command that opens the room.`,
      );
    }
    for (let at = 0; at === 0 || at < size; at += longestPiece) {
      const hex = bytesToHex(bytes.subarray(at, at + longestPiece));
      this.#client.send({ type: "piece", path, size, at, hex });
    }
  }

  #request(request: Message<"order" | "sheet">): Promise<Message<"done">> {
    const client = this.#client;
    if (client.isLost) return Promise.reject(new InputError(lost));
    return new Promise((resolve, reject) => {
      const stop = client.listen((news) => {
        const done = news.kind === "done" && news.id === request.id ? news : undefined;
        if (!done && !client.isLost) return;
        stop();
        if (done && done.error === undefined) resolve(done);
        else reject(new InputError(done?.error ?? lost));
      });
      client.send(request);
    });
  }
}
