import { FolderOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { InputError } from "../../../engine/input-error.ts";
import { capitalised } from "../../../text/phrases.ts";
import { Button } from "../../../ui/web/button.tsx";
import { Fold, OptionBar, Select, Switch } from "../../../ui/web/fields.tsx";
import type { OptionsProps } from "../../../ui/web/game-view.ts";
import { Message } from "../../../ui/web/message.tsx";
import { usePageFiles } from "../../../ui/web/round.ts";
import { highestFirstLevel, speeds } from "../rules/limits.ts";
import { readMap } from "../rules/map-text.ts";

const speedOptions = speeds.map((speed) => ({ value: speed, label: capitalised(speed) }));
const levels = Array.from({ length: highestFirstLevel }, (_, index) => ({
  value: index + 1,
  label: `Level ${index + 1}`,
}));

function fileName(path: string): string {
  return path.replace(/^.*\//, "");
}

/** A map is checked as it is picked, so that its fault stands beside the button. */
function OwnMap({ flags: { map }, change }: OptionsProps) {
  const { files, pick } = usePageFiles();
  const [fault, setFault] = useState<string>();

  async function pickMap(): Promise<void> {
    try {
      const path = await pick({ title: "A map", endings: [".txt"] });
      if (path === undefined) return;
      readMap(await files.text(path), fileName(path));
      setFault(undefined);
      change({ map: path });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(error.message);
    }
  }

  return (
    <>
      <p class="quiet small">
        Draw it in a text file, with # for a wall, a full stop for a dot, o for a potion, P for your
        start, E for the hunters' home and a hyphen for its door.
      </p>
      <div class="row">
        <Button icon={FolderOpen} onClick={pickMap}>
          {map === undefined ? "Choose a file" : fileName(String(map))}
        </Button>
        {map !== undefined && (
          <Button onClick={() => change({ map: undefined })}>Use the usual maps</Button>
        )}
      </div>
      {fault && <Message tone="error">{fault}</Message>}
    </>
  );
}

export function Options(props: OptionsProps) {
  const { flags, change } = props;
  return (
    <>
      <OptionBar
        label="Speed"
        note="Each speed has its own top ten."
        options={speedOptions}
        value={flags.speed}
        onChange={(speed) => change({ speed })}
      />
      <Select
        label="Start at"
        options={levels}
        value={flags.level}
        onChange={(level) => change({ level })}
      />
      <Switch
        label="Step by step"
        note="Nothing moves until you do, and a screen reader hears what is near."
        value={flags.steps === true}
        onChange={(steps) => change({ steps })}
      />
      <Switch
        label="Watch the computer play"
        value={flags.demo === true}
        onChange={(demo) => change({ demo })}
      />
      <Fold label="A map of your own">
        <OwnMap {...props} />
      </Fold>
    </>
  );
}
