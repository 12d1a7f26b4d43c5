import type { Dial } from "./connection.ts";
import type { Door } from "./door.ts";
import type { Channel, ChannelListener } from "./messages.ts";

/** Delivers later, as a network would, so that neither side is called from within itself. */
function channelTo(listener: () => ChannelListener): Channel {
  return {
    send: (text) => queueMicrotask(() => listener().message(text)),
    close: () => queueMicrotask(() => listener().closed()),
  };
}

/** The way in for the host's own seat, which is a member like any other. */
export function localDial(door: Door): Dial {
  return (player) => {
    const host = door(
      channelTo(() => player),
      "host",
    );
    return channelTo(() => host);
  };
}
