import { CopyField } from "../../ui/web/copy.tsx";
import type { Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { CardPicture } from "./pictures.tsx";

function Together() {
  return (
    <Screen title="Play together">
      <div class="panels">
        <section class="card stack">
          <CardPicture name="together" class="panel-picture" />
          <h2>Join a room</h2>
          <ol class="steps">
            <li>Connect to the same Wi-Fi as the host.</li>
            <li>
              Point your camera at the square code on the host's screen, or open the address beside
              it.
            </li>
            <li>Give your name, and you are in.</li>
          </ol>
        </section>
        <section class="card stack">
          <h2>Start a room</h2>
          <p>
            A room plays typing races, hangman or memory. It runs on a computer that has coinop
            installed, and the others need only a browser. Run this in that computer's terminal:
          </p>
          <CopyField label="The command" text="coinop host typing" />
          <h2>Share one screen</h2>
          <p>
            <a href="#memory">Memory</a> and <a href="#hangman">hangman</a> can be played in turns
            on this one, with no room.
          </p>
        </section>
      </div>
    </Screen>
  );
}

export const route: Route = () => ({ view: <Together /> });
