import { catchingUp } from "./limits.ts";
import type { Channel, HostMessage, MemberSummary, Message } from "./messages.ts";
import type { Arrival } from "./time-check.ts";

/** Someone who has joined a room, as its host knows them. Times are by `Clock.now`. */
export class Member {
  readonly id: number;
  readonly name: string;
  readonly token: string;
  readonly lines: boolean;
  /** The name that they gave, which `name` numbers if it was taken. */
  readonly givenName: string;
  isHost = false;
  /** Whether a grade book has their marks, so that they are never forgotten. */
  hasRow = false;
  wantsToWatch: boolean;
  /** A host who knows the secret watches, whatever they want. */
  mustWatch = false;
  score = 0;
  presence: MemberSummary["presence"] = "here";
  channel: Channel | undefined;
  /** When their last message came. */
  heardAt = 0;
  /** The number of the last round in which they had a seat. */
  lastRound = 0;
  /** The last round that they finished, for if they were away when it ended. */
  replay: Message<"replay"> | undefined;
  /** Their results so far in a quiz or a spelling test. */
  seriesResults: unknown[] = [];
  #lastBreak = { from: 0, until: -Infinity };

  constructor(
    id: number,
    name: string,
    token: string,
    { watch, lines, name: givenName }: Message<"join">,
  ) {
    this.id = id;
    this.name = name;
    this.token = token;
    this.lines = lines;
    this.givenName = givenName;
    this.wantsToWatch = watch;
  }

  get watching(): boolean {
    return this.wantsToWatch || this.mustWatch;
  }

  tell(message: HostMessage): void {
    this.channel?.send(JSON.stringify(message));
  }

  dismiss(reason: string): void {
    const { channel } = this;
    this.tell({ type: "farewell", reason, refused: false });
    this.channel = undefined;
    channel?.close();
  }

  /** Notes that nothing has got through since their last message. */
  noteBreak(now: number): void {
    this.#lastBreak = { from: this.arrival(this.heardAt).earliest, until: now };
  }

  /** What comes just after a break may have been sent at any time during it. */
  arrival(now: number): Arrival {
    const { from, until } = this.#lastBreak;
    return { earliest: now - until < catchingUp ? from : now, latest: now };
  }
}
