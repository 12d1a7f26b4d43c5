import { InputError } from "../engine/input-error.ts";
import type { Clock } from "../session/clock.ts";
import { longestReconnection, longestSilence, timeToJoin } from "./limits.ts";
import type { Channel, ChannelListener, PlayerMessage } from "./messages.ts";

/** Opens a channel to a host. What is sent before it is open waits for it. */
export type Dial<Content = string> = (listener: ChannelListener<Content>) => Channel<Content>;

const redialDelay = 700;

export interface ConnectionListener {
  /** The message that opens each new channel. */
  greeting(): PlayerMessage;
  message(text: string): void;
  /** The channel is lost, and another is being tried. */
  interrupted(): void;
  failed(error: InputError): void;
}

/** A player's connection to a host. Once it has been welcomed, it dials again whenever it is lost. */
export class Connection {
  readonly #dial: Dial;
  readonly #clock: Clock;
  readonly #listener: ConnectionListener;
  #channel: Channel | undefined;
  #state: "joining" | "open" | "lost" | "ended" = "joining";
  /** Messages that wait for the paint that comes first. */
  readonly #outbox: PlayerMessage[] = [];
  #attempts = 0;
  #lostAt = 0;
  #cancelTimer = () => {};

  constructor(dial: Dial, clock: Clock, listener: ConnectionListener) {
    this.#dial = dial;
    this.#clock = clock;
    this.#listener = listener;
  }

  get isLost(): boolean {
    return this.#state === "lost";
  }

  open(): void {
    const channel: Channel = this.#dial({
      message: (text) => {
        if (channel !== this.#channel) return;
        this.#awaitSound(longestSilence);
        this.#listener.message(text);
      },
      closed: (cause) => {
        if (channel === this.#channel) this.#lose(cause);
      },
    });
    this.#channel = channel;
    channel.send(JSON.stringify(this.#listener.greeting()));
    // A first join may have to wait behind other people's wrong codes.
    this.#awaitSound(this.#state === "joining" ? timeToJoin + 1000 : longestSilence / 2);
  }

  welcomed(): void {
    this.#state = "open";
    this.#attempts = 0;
  }

  /** While the connection is lost, nothing is sent. */
  send(message: PlayerMessage): void {
    this.#outbox.push(message);
    this.#flush();
  }

  /** Sends once the screen has been painted, so that a key shows before the network is called. */
  sendSoon(message: PlayerMessage): void {
    if (this.#outbox.push(message) === 1) this.#clock.soon(() => this.#flush());
  }

  close(): void {
    this.#state = "ended";
    this.#hangUp();
  }

  #flush(): void {
    const messages = this.#outbox.splice(0);
    if (this.#state !== "open") return;
    for (const message of messages) this.#channel?.send(JSON.stringify(message));
  }

  #hangUp(): void {
    this.#outbox.length = 0;
    const channel = this.#channel;
    this.#channel = undefined;
    this.#cancelTimer();
    channel?.close();
  }

  #awaitSound(milliseconds: number): void {
    this.#cancelTimer();
    this.#cancelTimer = this.#clock.after(milliseconds, () => this.#lose("it does not answer"));
  }

  #lose(cause = "the connection was closed"): void {
    this.#hangUp();
    if (this.#state === "joining") {
      this.#fail(
        `Cannot reach the host: ${cause}. Check the link, that the room is open, and that you are on the same network.`,
      );
      return;
    }
    if (this.#state === "open") this.#lostAt = this.#clock.now();
    // Counting attempts too gives a machine that has slept a chance to wake its network.
    this.#attempts += 1;
    if (this.#clock.now() - this.#lostAt > longestReconnection && this.#attempts > 20) {
      this.#fail(`The host is gone: ${cause}. If the room is still open, join it again.`);
      return;
    }
    this.#state = "lost";
    this.#cancelTimer = this.#clock.after(redialDelay, () => this.open());
    this.#listener.interrupted();
  }

  #fail(message: string): void {
    this.#state = "ended";
    this.#listener.failed(new InputError(message));
  }
}
