import { House } from "lucide-preact";
import { useErrorBoundary } from "preact/hooks";
import type { LobbyModel } from "../../app/lobby/model.ts";
import { roundName } from "../../rooms/wording.ts";
import { capitalised } from "../../text/phrases.ts";
import { LinkButton } from "../../ui/web/button.tsx";
import { useAnnouncement } from "../../ui/web/live-region.tsx";
import { Message } from "../../ui/web/message.tsx";
import { CardPicture } from "../home/pictures.tsx";
import { withoutFlags } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { soundAction } from "../shell/sound-action.ts";
import { useDriver } from "../shell/use-driver.ts";
import { usePage } from "../shell/use-page.ts";
import { hostActions } from "./host-actions.tsx";
import { HostLobby } from "./host-lobby.tsx";
import { MarksPage } from "./marks.tsx";
import { PodiumPage } from "./podium.tsx";
import { Countdown, RoundPage } from "./round.tsx";
import { useVisit, type Visit, VisitContext } from "./use-visit.ts";
import { Waiting } from "./waiting.tsx";

/** It takes no focus, so that no key of a pupil who is still typing can dismiss it. */
function Farewell({ text }: { text: string }) {
  useAnnouncement(text);
  return (
    <section class="room-card card stack centred">
      <CardPicture name="together" class="room-picture" />
      <h2>{text}</h2>
      <p class="quiet">The rounds that you finished are in your history.</p>
      <LinkButton href="#" icon={House}>
        To the arcade
      </LinkButton>
    </section>
  );
}

function StageView({ model }: { model: LobbyModel }) {
  const { stage, me, desk, marks, farewell } = model;
  const [fault] = useErrorBoundary(useVisit().distrust);
  if (stage.kind === "podium" && !fault) return <PodiumPage {...{ stage, model }} />;
  if (stage.kind === "marks" && !fault) return <MarksPage marks={stage.marks} />;
  if (farewell !== undefined) return <Farewell text={farewell} />;
  if (fault) return null;
  if (stage.kind === "playing") return <RoundPage key={stage.round.number} {...stage} />;
  if (stage.kind === "countdown") return <Countdown {...stage} />;
  if (stage.kind !== "lobby") return null;
  return desk ? <HostLobby {...{ desk, me, marks }} /> : <Waiting room={stage.room} me={me} />;
}

export function RoomScreen({ visit }: { visit: Visit }) {
  const page = usePage();
  useDriver(visit.lobby, { pauses: false });
  const model = visit.lobby.model();
  const { stage, room, desk, isLost, farewell } = model;
  const isOpen = farewell === undefined;
  const actions = [...(desk && isOpen ? hostActions(page, visit, desk) : []), soundAction()];
  return (
    <Screen
      title={capitalised(room?.game ?? "room")}
      mark={room && stage.kind !== "lobby" && stage.kind !== "marks" && roundName(room)}
      accent={room?.game}
      actions={actions}
      fill
    >
      {isLost && isOpen && (
        <Message tone="warning">
          The connection is lost. Your seat is kept while it comes back.
        </Message>
      )}
      {desk?.problem && <Message tone="error">{withoutFlags(desk.problem)}</Message>}
      {!isOpen && (stage.kind === "podium" || stage.kind === "marks") && (
        <Message tone="warning">{farewell}</Message>
      )}
      <div class="room-stage">
        <VisitContext.Provider value={visit}>
          <StageView model={model} />
        </VisitContext.Provider>
      </div>
    </Screen>
  );
}
