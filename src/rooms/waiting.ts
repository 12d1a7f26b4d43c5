import type { RoomClient } from "./room-client.ts";

/** Lets code that reads lines wait for something to be true of a room. */
export function untilTrue(client: RoomClient, holds: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const check = () => {
      if (!holds()) return;
      stop();
      resolve();
    };
    const stop = client.listen(check);
    check();
  });
}

/** Whether this member is playing a round that is not over for them. */
export function isPlaying({ room, round }: RoomClient): boolean {
  return (
    room?.state === "playing" && round?.number === room.round && round.seated && !round.isFinished
  );
}

/** After the end of a script's input. One who has done their part stays for the round's result. */
export function untilScriptIsDone(client: RoomClient): Promise<void> {
  return untilTrue(client, () => {
    const { room, round } = client;
    return room !== undefined && (room.state !== "playing" || round?.toMove === true);
  });
}

/** Makes a move, and resolves once it has been answered: with the refusal if it never left. */
export async function playAndWait(client: RoomClient, move: string): Promise<string | undefined> {
  let answered = false;
  const stop = client.listen((news) => {
    answered ||= news.kind === "view" && news.own;
  });
  const refusal = client.play(move);
  if (!refusal) await untilTrue(client, () => answered || !isPlaying(client));
  stop();
  return refusal?.refused;
}
