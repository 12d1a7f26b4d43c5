import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { fileSettings, withSettings } from "../../app/settings/settings.ts";
import { type ThemeName, themeNames } from "../../contract/common-flags.ts";
import type { Flag, FlagValues } from "../../contract/flags.ts";
import type { Context } from "../../session/context.ts";
import { findSetting } from "../../session/formats/settings-file.ts";
import { capitalised } from "../../text/phrases.ts";
import { Button, IconButton } from "../../ui/web/button.tsx";
import { OptionBar, Switch } from "../../ui/web/fields.tsx";
import { usePageFiles } from "../../ui/web/round.ts";
import { soundOn } from "../../ui/web/sound.ts";
import { applyLooks } from "../shell/looks.ts";
import type { Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { turnSound } from "../shell/sound-action.ts";
import { usePage } from "../shell/use-page.ts";

const themes: Record<ThemeName, string> = {
  default: "Automatic",
  dark: "Dark",
  light: "Light",
  "colour-blind": "Colour-blind",
  mono: "No colour",
};

const themeOptions = themeNames.map((value) => ({
  value,
  label: themes[value],
  icon: <i class={`settings-swatch ${value}`} />,
}));

interface SettingProps {
  readonly name: string;
  readonly context: Context;
  change(changes: FlagValues): void;
}

function FileSetting({ name, flag, context, change }: SettingProps & { flag: Flag }) {
  const { pick } = usePageFiles();
  const { label = name, unset = "built in", endings = [] } = flag.menu ?? {};
  const path = context.settings[name];

  async function choose(): Promise<void> {
    const picked = await pick({ title: label, endings });
    if (picked !== undefined) change({ [name]: picked });
  }

  return (
    <li>
      <div>
        <span class="entry-words">
          <b>{label}</b> <span class="quiet small">{path ?? capitalised(unset)}</span>
        </span>
        {path === undefined ? (
          <Button aria-label={`Choose a file: ${label}`} onClick={choose}>
            Choose a file
          </Button>
        ) : (
          <IconButton
            icon={X}
            label={`Clear ${label}`}
            onClick={() => change({ [name]: undefined })}
          />
        )}
      </div>
    </li>
  );
}

/** A setting that came with a terminal's backup, and that nothing else here would show. */
function OtherSetting({ name, context, change }: SettingProps) {
  const label = capitalised(name.replace(/[.-]/g, " "));
  const value = context.settings[name];
  const flag = findSetting(name);
  const shown = flag.kind !== "switch" ? String(value) : value ? "on" : "off";
  return (
    <li>
      <div>
        <span class="entry-words">
          <b>
            {label}: {shown}
          </b>{" "}
          <span class="quiet small">{capitalised(flag.about)}</span>
        </span>
        <IconButton
          icon={X}
          label={`Clear ${label}`}
          onClick={() => change({ [name]: undefined })}
        />
      </div>
    </li>
  );
}

function SettingsScreen({ first }: { first: Context }) {
  const page = usePage();
  const [context, setContext] = useState(first);
  const { common, settings } = context;
  const files = fileSettings();
  const offered = ["theme", "no-animation", "spoken", "no-save", "inspect", ...Object.keys(files)];
  const others = Object.keys(settings).filter(
    (name) => !offered.includes(name) && settings[name] !== undefined,
  );

  const change = (changes: FlagValues) =>
    page.attempt("That cannot be set", async () => {
      const { changed } = await withSettings(context, changes);
      // What the address asked for would otherwise go on overruling the setting.
      page.looks = Object.fromEntries(
        Object.entries(page.looks).filter(([name]) => !(name in changes)),
      );
      page.standAt({ command: "settings", given: page.looks });
      applyLooks(changed.common);
      setContext(changed);
    });

  return (
    <Screen title="Settings">
      <div class="panels">
        <section class="card stack">
          <h2>Look and sound</h2>
          <OptionBar
            label="Colours"
            note="Automatic follows this device. Colour-blind has blue and orange for green and red."
            options={themeOptions}
            value={common.theme}
            onChange={(theme) => change({ theme })}
          />
          <Switch
            label="Animations"
            note="Turning cards, gliding characters and confetti."
            value={!common["no-animation"]}
            onChange={(on) => change({ "no-animation": !on })}
          />
          <Switch
            label="Sound"
            note="Short notes for a hit, a miss and a win."
            value={soundOn.value}
            onChange={turnSound}
          />
          <Switch
            label="Short sentences"
            note="Tells every game as text, with no drawings, for a screen reader."
            value={common.spoken}
            onChange={(spoken) => change({ spoken })}
          />
        </section>
        <section class="card stack">
          <h2>Games</h2>
          <Switch
            label="Keep results"
            note="Saves games, and counts them in the statistics. What is there already stays."
            value={!common["no-save"]}
            onChange={(on) => change({ "no-save": !on })}
          />
          <Switch
            label="Show state machines"
            note="Shows beside each game how it works."
            value={common.inspect}
            onChange={(inspect) => change({ inspect })}
          />
          <ul class="entries settings-entries">
            {Object.entries(files).map(([name, flag]) => (
              <FileSetting key={name} {...{ name, flag, context, change }} />
            ))}
            {others.map((name) => (
              <OtherSetting key={name} {...{ name, context, change }} />
            ))}
          </ul>
        </section>
      </div>
    </Screen>
  );
}

export const route: Route = (_page, _request, context) => ({
  view: <SettingsScreen first={context} />,
});
