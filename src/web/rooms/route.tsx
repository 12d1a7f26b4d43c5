import { signal } from "@preact/signals";
import { lobbyFor } from "../../app/lobby/controller.ts";
import { loadWebView } from "../../games/web-views.ts";
import { RemoteHosting } from "../../rooms/remote-hosting.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import { roomGames } from "../../rooms/room-game.ts";
import { untilTrue } from "../../rooms/waiting.ts";
import { playersName } from "../../session/context.ts";
import { ask } from "../../ui/web/dialog.tsx";
import type { Route, Shown } from "../shell/page.ts";
import { JoinScreen } from "./join.tsx";
import { RoomScreen } from "./room-screen.tsx";
import { Together } from "./together.tsx";
import type { Visit } from "./use-visit.ts";
import { clientFor, isServedByRoom, standAsVisitor, type Visitor, visitorOf } from "./visit.ts";

/** `#CODE` joins the room that served this page, and `#host/KEY` runs it. */
export const route: Route = async (page, request, context) => {
  if (!isServedByRoom) return { view: <Together /> };
  const loading = roomGames.map(async ({ name }) => [name, await loadWebView(name)] as const);
  const views = new Map(await Promise.all(loading));
  const arriving = visitorOf(request);
  const visit = signal<Visit | undefined>(undefined);
  const homework = signal<Shown | undefined>(undefined);
  const refusal = signal<Error | undefined>(undefined);
  const isJoining = signal(false);
  let client: RoomClient | undefined;

  async function join(visitor: Visitor): Promise<void> {
    const joined = clientFor(page, context, visitor);
    const isHost = visitor.role === "host";
    const hosting = isHost ? new RemoteHosting(joined, page.platform.files(), ask) : undefined;
    const lobby = lobbyFor(context, joined, hosting);
    client = joined;
    isJoining.value = true;
    refusal.value = undefined;
    joined.connect();
    try {
      await Promise.race([joined.ended, untilTrue(joined, () => joined.room !== undefined)]);
      if (joined.hasHomework)
        homework.value = await (await import("./homework.tsx")).showLiveHomework(
          page,
          context,
          joined,
        );
      else visit.value = { lobby, hosting, views, distrust: (error) => joined.distrust(error) };
    } catch (error) {
      refusal.value = error as Error;
      joined.leave();
    }
    isJoining.value = false;
  }

  function View() {
    if (homework.value) return homework.value.view;
    if (visit.value) return <RoomScreen visit={visit.value} />;
    return (
      <JoinScreen
        arriving={arriving}
        usualName={playersName(context)}
        refusal={refusal.value}
        busy={isJoining.value}
        join={join}
      />
    );
  }

  if (arriving.role === "host") {
    // This page may be on a projector, so the key leaves the address at once.
    standAsVisitor(page, arriving);
    join({ ...arriving, name: arriving.name ?? playersName(context) ?? "Host" });
  } else if (arriving.code && arriving.name !== undefined) join(arriving);
  return {
    view: <View />,
    isAtRisk: () => client?.hasUnkeptRound ?? false,
    dropped: (files) => homework.value?.dropped?.(files),
    leave() {
      homework.value?.leave?.();
      client?.leave();
    },
  };
};
