import { Users } from "lucide-preact";
import { LinkButton } from "../../ui/web/button.tsx";
import type { Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { PlayerTiles } from "./choosing.tsx";

/** A class needs smaller tiles, to fit on one screen. */
const mostLarge = 8;

/** Stands in for whatever a new tab was to open, until it knows whose it is. */
export const route: Route = (page) => ({
  view: (
    <Screen>
      <div class="stack centred players-who">
        <h2>Who is playing?</h2>
        <PlayerTiles
          page={page}
          class={page.players.all().length <= mostLarge ? "large" : undefined}
        />
        <LinkButton look="plain" icon={Users} href="#players">
          Add or change players
        </LinkButton>
      </div>
    </Screen>
  ),
});
