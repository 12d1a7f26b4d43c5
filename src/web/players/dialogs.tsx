import { Download, Trash2 } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import type { Draft, PlayersController } from "../../app/players/controller.ts";
import { playerColours, playerPictures } from "../../session/formats/roster.ts";
import type { Player } from "../../session/players/players.ts";
import { capitalised } from "../../text/phrases.ts";
import { Avatar } from "../../ui/web/avatar.tsx";
import { Button } from "../../ui/web/button.tsx";
import { TextField } from "../../ui/web/fields.tsx";

interface LooksProps<Part extends "colour" | "picture"> {
  readonly part: Part;
  readonly options: readonly Draft[Part][];
  readonly draft: Draft;
  onChange(draft: Draft): void;
}

function Looks<Part extends "colour" | "picture">({
  part,
  options,
  draft,
  onChange,
}: LooksProps<Part>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{capitalised(part)}</legend>
      <div class={`player-looks of-${part}`}>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              aria-label={capitalised(option)}
              checked={option === draft[part]}
              onChange={() => onChange({ ...draft, [part]: option })}
            />
            <Avatar player={{ ...draft, picture: "", [part]: option }} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** `firstName` is for the player who was alone until now. */
export type Edit = { readonly draft: Draft; readonly firstName: string } | "remove";

interface FormProps {
  readonly controller: PlayersController;
  /** Undefined for a new one. */
  readonly player: Player | undefined;
  done(edit: Edit): void;
}

export function PlayerForm({ controller, player, done }: FormProps) {
  const { newcomer, nameless, mayRemove } = controller.model();
  const { name, colour, picture } = player ?? newcomer;
  const [draft, setDraft] = useState<Draft>({ name, colour, picture });
  const [firstName, setFirstName] = useState("");
  const [wasSent, setSent] = useState(false);
  const fault = controller.nameFault(draft.name, player);
  const firstFault = firstName.trim()
    ? controller.nameFault(firstName, nameless, draft)
    : undefined;

  function submit(event: Event): void {
    event.preventDefault();
    setSent(true);
    if (!fault && !firstFault) done({ draft, firstName: firstName.trim() });
  }

  return (
    <form class="stack" onSubmit={submit}>
      <TextField
        label="Name"
        autofocus={!player}
        autocapitalize="words"
        value={draft.name}
        error={wasSent ? fault : undefined}
        onChange={(typed) => setDraft({ ...draft, name: typed })}
      />
      <Looks part="picture" options={playerPictures} draft={draft} onChange={setDraft} />
      <Looks part="colour" options={playerColours} draft={draft} onChange={setDraft} />
      {!player && nameless && (
        <TextField
          label="Who has played here until now?"
          note="All the records so far stay theirs. You can give their name later."
          autocapitalize="words"
          value={firstName}
          error={wasSent ? firstFault : undefined}
          onChange={setFirstName}
        />
      )}
      <Button type="submit" look="primary">
        {player ? "Save" : "Add"}
      </Button>
      {player && mayRemove && (
        <Button look="plain" icon={Trash2} onClick={() => done("remove")}>
          Remove this player
        </Button>
      )}
    </form>
  );
}

/** A page cannot tell whether a download arrived, so removing is a step of its own after it. */
export function Removal({ save, remove }: { save(): void; remove(): void }) {
  const [isSaved, setSaved] = useState(false);
  return (
    <>
      <p>
        Their results, lessons and saved games will leave this device. Save their backup first:
        restoring it brings everything back.
      </p>
      <Button
        look={isSaved ? undefined : "primary"}
        icon={Download}
        onClick={() => {
          save();
          setSaved(true);
        }}
      >
        Save their backup
      </Button>
      <Button
        look={isSaved ? "primary" : undefined}
        icon={Trash2}
        disabled={!isSaved}
        onClick={remove}
      >
        I have the backup. Remove them
      </Button>
    </>
  );
}
