import type { OnReadOpts, SocketConstructorOpts } from "node:net";
import { ReadStream } from "node:tty";

const longestRead = 65_536;

/** The terminal that keys come from. */
export class Keyboard {
  readonly #descriptor: number;
  #stream: ReadStream | undefined;
  #receive = (_bytes: Uint8Array, _length: number) => {};
  #closed = () => {};

  constructor(descriptor: number) {
    this.#descriptor = descriptor;
  }

  setRawMode(raw: boolean): void {
    this.#openStream().setRawMode(raw);
  }

  /** Passes on the bytes of each read. They are overwritten by the next. */
  read(receive: (bytes: Uint8Array, length: number) => void, closed: () => void): void {
    this.#receive = receive;
    this.#closed = closed;
    this.#openStream().resume();
  }

  /** Lets the program end. */
  stop(): void {
    this.#stream?.pause().unref();
  }

  #openStream(): ReadStream {
    if (this.#stream) return this.#stream;
    // With `onread` a key skips the stream's buffering, which would be a tenth of its time.
    const onread: OnReadOpts = {
      buffer: Buffer.alloc(longestRead),
      callback: (length, bytes) => {
        this.#receive(bytes, length);
        return true;
      },
    };
    const closed = () => this.#closed();
    this.#stream = new ReadStream(this.#descriptor, { onread } as SocketConstructorOpts);
    return this.#stream.on("end", closed).on("error", closed);
  }
}
