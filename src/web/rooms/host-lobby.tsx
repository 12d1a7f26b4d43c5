import { SlidersHorizontal } from "lucide-preact";
import type { Desk, LobbyModel, Setup } from "../../app/lobby/model.ts";
import type { MemberSummary } from "../../rooms/messages.ts";
import { type Order, optionsOrder } from "../../rooms/orders.ts";
import { roomGames } from "../../rooms/room-game.ts";
import { capitalised } from "../../text/phrases.ts";
import { Button } from "../../ui/web/button.tsx";
import { OptionBar, Switch } from "../../ui/web/fields.tsx";
import { CardPicture } from "../home/pictures.tsx";
import { Commands } from "./commands.tsx";
import { Invitation } from "./invitation.tsx";
import { TaskTitles } from "./marks.tsx";
import { askOptions } from "./options.tsx";
import { People } from "./people.tsx";
import { useVisit } from "./use-visit.ts";

const games = roomGames.map(({ name }) => ({
  value: name,
  label: capitalised(name),
  icon: <CardPicture name={name} class="room-game-picture" />,
}));

function NextRound({
  setup,
  desk,
  me,
}: {
  setup: Setup;
  desk: Desk;
  me: MemberSummary | undefined;
}) {
  const { lobby, views } = useVisit();
  const { name } = setup.roomGame.manifest;
  const give = (order: Order) => lobby.send({ type: "order", order });

  async function changeOptions(): Promise<void> {
    const changes = await askOptions(setup, views.get(name));
    if (changes) give(optionsOrder(changes));
  }

  return (
    <section class="room-setup card" aria-label="The next round">
      <OptionBar
        label="Game"
        hideLabel
        options={games}
        value={name}
        onChange={(game) => give({ type: "game", game })}
      />
      <div class="room-options">
        <Button icon={SlidersHorizontal} onClick={changeOptions}>
          Options
        </Button>
        <p class="quiet small">{desk.options.join(" · ")}</p>
      </div>
      <Switch
        label="I play too"
        value={me?.watching === false}
        onChange={(plays) => give({ type: "watch", watch: !plays })}
      />
      <Commands />
    </section>
  );
}

/** The host's lobby, which is made for a projector. */
export function HostLobby({ desk, me, marks }: Pick<LobbyModel, "me" | "marks"> & { desk: Desk }) {
  return (
    <div class="room-desk">
      <Invitation desk={desk} />
      {desk.setup && <NextRound setup={desk.setup} desk={desk} me={me} />}
      {marks && (
        <section class="room-setup card" aria-label="The homework">
          <h2 dir="auto">{marks.title}</h2>
          <TaskTitles marks={marks} />
          <p class="quiet">Each pupil can begin as soon as they have joined.</p>
          <Commands />
        </section>
      )}
      <People members={me ? [me, ...desk.guests] : desk.guests} myId={me?.id} />
    </div>
  );
}
