import { Eye, Play, QrCode, Square, Table, Trophy } from "lucide-preact";
import type { LobbyIntent } from "../../app/lobby/model.ts";
import { CommandButtons } from "../../ui/web/button.tsx";
import { useVisit } from "./use-visit.ts";

function iconOf(intent: LobbyIntent, isHomework: boolean) {
  if (intent.type === "order") return intent.order.type === "start" ? Play : Square;
  if ("shown" in intent && !intent.shown) return isHomework ? Table : Trophy;
  return intent.type === "invite" ? QrCode : Eye;
}

/** What can be done now, as buttons. */
export function Commands({ inert }: { inert?: boolean }) {
  const { lobby } = useVisit();
  const commands = lobby.commands();
  if (commands.length === 0) return null;
  return (
    <div class="room-commands row centred" inert={inert}>
      <CommandButtons
        commands={commands}
        send={(intent) => lobby.send(intent)}
        iconOf={(intent) => iconOf(intent, lobby.model().marks !== undefined)}
      />
    </div>
  );
}
