import { LogIn } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, LinkButton } from "../../ui/web/button.tsx";
import { CopyField } from "../../ui/web/copy.tsx";
import { TextField } from "../../ui/web/fields.tsx";
import { CardPicture } from "../home/pictures.tsx";
import type { Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";

/** A room is played on the page that its host serves, so joining goes there. */
function GoToRoom() {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();

  function submit(event: Event): void {
    event.preventDefault();
    const address = typed.trim().replace(/^(?!https?:\/\/)/i, "http://");
    const isAddress = /^\w+:\/\/[^/#]+[.:]/.test(address) && URL.canParse(address);
    if (isAddress) location.assign(address);
    else setError("Type the whole address, with its numbers and dots. The code comes afterwards.");
  }

  return (
    <form class="stack" onSubmit={submit}>
      <TextField
        label="Or type the address beside it"
        placeholder="192.168.1.5:7421"
        inputMode="url"
        error={error}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" look="primary" icon={LogIn}>
        Go to the room
      </Button>
    </form>
  );
}

export function Together() {
  const isServedByRoom = document.documentElement.dataset.room !== undefined;
  return (
    <Screen title="Play together">
      <div class="panels">
        <section class="card stack">
          <CardPicture name="together" class="panel-picture" />
          <h2>Join a room</h2>
          {isServedByRoom ? (
            <LinkButton href="#join" look="primary" icon={LogIn} large>
              Join this room
            </LinkButton>
          ) : (
            <>
              <p>
                Connect to the same Wi-Fi as the host, and point your camera at the square code on
                their screen.
              </p>
              <GoToRoom />
            </>
          )}
        </section>
        <section class="card stack">
          <h2>Start a room</h2>
          <p>
            A room plays typing races, hangman, spelling tests or memory. It runs on a computer that
            has coinop installed, and the others need only a browser. Run this in that computer's
            terminal, and open the private link that it prints:
          </p>
          <CopyField label="The command" text="coinop host" />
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
