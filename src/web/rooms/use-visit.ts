import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Lobby } from "../../app/lobby/controller.ts";
import type { RemoteHosting } from "../../rooms/remote-hosting.ts";
import type { WebView } from "../../ui/web/game-view.ts";

export interface Visit {
  readonly lobby: Lobby;
  readonly hosting: RemoteHosting | undefined;
  /** Of each game that a room plays. */
  readonly views: ReadonlyMap<string, WebView>;
  /** Ends the visit, because what the host sent could not be shown. */
  distrust(error: unknown): void;
}

export const VisitContext = createContext<Visit | undefined>(undefined);

export function useVisit(): Visit {
  const visit = useContext(VisitContext);
  if (!visit) throw new Error("the room's screen gives its parts the visit");
  return visit;
}
