import type { Dial } from "../connection.ts";
import { type Role, version } from "../messages.ts";
import { answerSchema, readUnsealed, refusalSchema, unsealed } from "./handshake.ts";
import { basePointOf, Exchange, type Seal } from "./keys.ts";

/** Seals every channel of a dial with a room's code, or for the host with its private key. */
export function sealedDial(dial: Dial<Uint8Array>, code: string, role: Role = "player"): Dial {
  const base = basePointOf(code);
  return (listener) => {
    const exchange = new Exchange(base, "dialling");
    const waiting: string[] = [];
    let seal: Seal | undefined;
    let hasOpened = false;
    let isBroken = false;

    /** Whether the message was in order. */
    function take(bytes: Uint8Array): boolean {
      if (!seal) {
        const answer = readUnsealed(answerSchema, bytes);
        seal = answer && exchange.finish(answer.share);
        if (!seal) return takeRefusal(bytes);
        for (const text of waiting.splice(0)) wire.send(seal.seal(text));
        return true;
      }
      const text = seal.open(bytes);
      if (text === undefined) return !hasOpened && takeRefusal(bytes);
      hasOpened = true;
      listener.message(text);
      return true;
    }

    function takeRefusal(bytes: Uint8Array): boolean {
      const refusal = readUnsealed(refusalSchema, bytes);
      if (refusal) listener.message(JSON.stringify(refusal));
      return refusal !== undefined;
    }

    const wire = dial({
      message(bytes) {
        if (isBroken || take(bytes)) return;
        isBroken = true;
        wire.close();
        listener.closed("a message was changed on its way");
      },
      closed: (cause) => listener.closed(cause),
    });
    wire.send(unsealed({ type: "join", version, role, share: exchange.share }));
    return {
      send: (text) => (seal ? wire.send(seal.seal(text)) : waiting.push(text)),
      close: () => wire.close(),
    };
  };
}
