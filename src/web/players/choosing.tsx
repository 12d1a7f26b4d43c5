// Who is playing: the tiles of a new tab and of the home screen, and the header's button.

import { Users } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Player } from "../../session/players/players.ts";
import { Avatar } from "../../ui/web/avatar.tsx";
import { Button, classes } from "../../ui/web/button.tsx";
import { showDialog } from "../../ui/web/dialog.tsx";
import type { Page } from "../shell/page.ts";

interface TilesProps {
  readonly page: Page;
  readonly class?: string | undefined;
  chosen?(player: Player): void;
}

export function PlayerTiles({
  page,
  class: own,
  chosen = (player) => page.playAs(player),
}: TilesProps) {
  const playing = page.seat.shown.value;
  const pressed = useRef<HTMLLIElement>(null);
  useEffect(() => pressed.current?.scrollIntoView({ block: "nearest", inline: "nearest" }), []);
  return (
    <ul class={classes("player-tiles", own)} aria-label="Players">
      {page.players.all().map((player) => (
        <li key={player.folder} ref={player.folder === playing?.folder ? pressed : null}>
          <button
            type="button"
            style={{ "--own": `var(--${player.colour})` }}
            aria-pressed={playing && player.folder === playing.folder}
            onClick={() => chosen(player)}
          >
            <Avatar player={player} />
            <bdi>{player.name}</bdi>
          </button>
        </li>
      ))}
    </ul>
  );
}

async function askWho(page: Page): Promise<void> {
  const answer = await showDialog<Player | "all">("Who is playing?", (close) => (
    <>
      <PlayerTiles page={page} chosen={close} />
      <Button icon={Users} onClick={() => close("all")}>
        Players and their week
      </Button>
    </>
  ));
  if (answer === "all") {
    if (await page.mayLeave()) await page.goTo({ command: "players", given: {} });
  } else if (answer) await page.playAs(answer);
}

/** Nothing, for someone who plays alone. */
export function PlayerButton({ page }: { page: Page }) {
  const player = page.seat.shown.value;
  if (!player) return null;
  return (
    <button
      type="button"
      class="player-button"
      aria-label={`${player.name} is playing. Change player`}
      title={player.name}
      onClick={({ currentTarget, detail }) => {
        // After a click, Enter and Space belong to the game again.
        if (detail > 0) currentTarget.blur();
        askWho(page);
      }}
    >
      <Avatar player={player} />
      <bdi>{player.name}</bdi>
    </button>
  );
}
