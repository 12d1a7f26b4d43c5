import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import { optionsForm, type PickFile, readOptions } from "../../app/home/options.ts";
import type { Desk } from "../../app/lobby/model.ts";
import { type FlagValues, overlayFlags, withFallbacks } from "../../contract/flags.ts";
import { Button } from "../../ui/web/button.tsx";
import { ask, showDialog } from "../../ui/web/dialog.tsx";
import type { WebView } from "../../ui/web/game-view.ts";

interface OptionsFormProps {
  readonly desk: Desk;
  readonly Options: NonNullable<WebView["Options"]>;
  done(changes: FlagValues): void;
}

function OptionsForm({ desk: { chosen, roomGame }, Options, done }: OptionsFormProps) {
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

/** The flags that the host changes: by the game's own controls, or else by the room's menu of them. */
export async function askOptions(desk: Desk, view: WebView | undefined, pick: PickFile) {
  const Options = view?.Options;
  if (Options)
    return showDialog<FlagValues>("Options", (done) => (
      <OptionsForm {...{ desk, Options, done }} />
    ));
  const offered = { flags: desk.roomGame.rules.menu };
  const answers = await ask(optionsForm("Options", offered, desk.chosen));
  return answers && readOptions(offered, desk.chosen, answers, pick);
}
