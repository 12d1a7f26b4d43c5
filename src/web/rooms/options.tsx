import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Setup } from "../../app/lobby/model.ts";
import { type FlagValues, overlayFlags, withFallbacks } from "../../contract/flags.ts";
import { Button } from "../../ui/web/button.tsx";
import { showDialog } from "../../ui/web/dialog.tsx";
import type { WebView } from "../../ui/web/game-view.ts";

interface OptionsFormProps {
  readonly setup: Setup;
  readonly Options: NonNullable<WebView["Options"]>;
  done(changes: FlagValues): void;
}

function OptionsForm({ setup: { chosen, roomGame }, Options, done }: OptionsFormProps) {
  const { flags } = roomGame.manifest;
  const [changes, setChanges] = useState<FlagValues>({});

  function submit(event: Event): void {
    event.preventDefault();
    done(changes);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <Options
        inRoom
        flags={withFallbacks(flags, overlayFlags(flags, chosen, changes))}
        change={(more) => setChanges((before) => overlayFlags(flags, before, more))}
      />
      <Button type="submit" look="primary" icon={Check} large>
        Done
      </Button>
    </form>
  );
}

/** The flags that the host changes, by the game's own controls. */
export function askOptions(setup: Setup, view: WebView | undefined) {
  const Options = view?.RoomOptions ?? view?.Options;
  if (!Options) throw new Error(`${setup.roomGame.manifest.name} has no options for a room`);
  return showDialog<FlagValues>("Options", (done) => <OptionsForm {...{ setup, Options, done }} />);
}
