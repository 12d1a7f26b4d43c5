import {
  AtSign,
  BookOpen,
  CaseSensitive,
  Code,
  Crosshair,
  GraduationCap,
  Hash,
  Layers2,
  type LucideIcon,
  Quote,
  Route,
  SlidersHorizontal,
  Timer,
} from "lucide-preact";
import { type Answers, fillForm } from "../../../../contract/form.ts";
import { Button } from "../../../../ui/web/button.tsx";
import { showDialog } from "../../../../ui/web/dialog.tsx";
import type { Intent } from "../../controls/intent.ts";
import type { Modes } from "../../controls/modes.ts";
import { optionsForm } from "../../controls/options-form.ts";
import type { Kind } from "../../mode.ts";
import { choiceName, modeNames } from "./names.ts";
import { OptionControl, Options } from "./options.tsx";

const modeIcons: Record<Kind, LucideIcon> = {
  passage: Quote,
  time: Timer,
  count: CaseSensitive,
  drill: Crosshair,
  code: Code,
  learn: GraduationCap,
};
const switchIcons: Record<string, LucideIcon> = { punctuation: AtSign, numbers: Hash };

interface ChipProps {
  readonly label: string;
  readonly icon?: LucideIcon | undefined;
  readonly chosen?: boolean;
  readonly intent: Intent;
}

/** The modes, and beside them the options that are changed most. The others are in a dialog. */
export function ModeBar({ modes, send }: { modes: Modes; send(intent: Intent): void }) {
  const { kind, kinds, unit, amount, amounts, values } = modes;
  const form = optionsForm(values);
  const { fields } = fillForm(form, {});
  const named = (...keys: string[]) => fields.filter(({ key }) => keys.includes(key));
  const setting = (key: string, answer: string): Intent => ({
    type: "options",
    answers: { [key]: answer },
  });

  function chip({ label, icon, chosen, intent }: ChipProps) {
    return (
      <Button
        key={label}
        look="plain"
        icon={icon}
        aria-pressed={chosen}
        onClick={() => send(intent)}
      >
        {label}
      </Button>
    );
  }

  function group(name: string, chips: readonly ChipProps[]) {
    if (chips.length === 0) return undefined;
    return (
      <fieldset class="chips" aria-label={name}>
        {chips.map(chip)}
      </fieldset>
    );
  }

  async function showOptions(): Promise<void> {
    const answers = await showDialog<Answers>(
      "Options",
      (close) => <Options form={form} done={close} />,
      { wide: true },
    );
    if (answers) send({ type: "options", answers });
  }

  const modeChips = kinds.map(
    (each): ChipProps => ({
      label: modeNames[each],
      icon: modeIcons[each],
      chosen: each === kind,
      intent: { type: "mode", kind: each },
    }),
  );
  const books: ChipProps = {
    label: "Books",
    icon: BookOpen,
    chosen: kind === "own",
    intent: { type: "shelf" },
  };
  const amountChips = amounts.map(
    (each): ChipProps => ({
      label: String(each),
      chosen: each === amount,
      intent: { type: "amount", amount: each },
    }),
  );
  const lengthChips = named("length").flatMap(({ key, choices = [], initial }) =>
    choices.map((choice) => ({
      label: choiceName(key, choice),
      chosen: choice === initial,
      intent: setting(key, choice),
    })),
  );
  const switchChips = named("punctuation", "numbers").map(({ key, label, initial }) => ({
    label,
    icon: switchIcons[key],
    chosen: initial === "on",
    intent: setting(key, initial === "on" ? "off" : "on"),
  }));
  const isOver = values.layout === "over";
  const overChip: ChipProps = {
    label: "Overtype",
    icon: Layers2,
    chosen: isOver,
    intent: setting("layout", isOver ? "beneath" : "over"),
  };
  return (
    <>
      {group("Mode", [...modeChips, books])}
      <div class="row centred">
        {group(unit === "seconds" ? "Seconds" : "Number of words", amountChips)}
        {group("Length", lengthChips)}
        {group("Extras", switchChips)}
        {kind === "learn" &&
          chip({ label: "All lessons", icon: Route, intent: { type: "course" } })}
        {named("language", ...(kind === "learn" ? ["keyboard"] : [])).map((field) => (
          <OptionControl
            key={field.key}
            bare
            field={field}
            value={field.initial}
            onChange={(answer) => send(setting(field.key, answer))}
          />
        ))}
        {kind !== "learn" && chip(overChip)}
        <Button look="plain" icon={SlidersHorizontal} onClick={showOptions}>
          Options
        </Button>
      </div>
    </>
  );
}
