import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { type FlagValues, overlayFlags, withFallbacks } from "../../contract/flags.ts";
import type { Session } from "../../session/session.ts";
import { Button } from "../../ui/web/button.tsx";
import { choose, showDialog } from "../../ui/web/dialog.tsx";
import type { SharedPart, WebView } from "../../ui/web/game-view.ts";
import type { KeyHint } from "../../ui/web/keys.tsx";
import type { Round } from "../../ui/web/round.ts";
import { offerLinks } from "../links/share.tsx";
import type { Page } from "../shell/page.ts";
import { linkToDeal, linkToGame, linkToPart, type Place } from "./place.ts";

const keysEverywhere: KeyHint[] = [
  ["Esc", "pause"],
  ["Ctrl+G", "new game"],
  ["Ctrl+I", "show the game's state machines"],
  ["Ctrl+H", "this help"],
];

export async function showPause(): Promise<void> {
  await choose({ title: "Paused", choices: [{ label: "Continue", answer: true }] });
}

export async function showHelp(title: string, about: readonly string[], keys: readonly KeyHint[]) {
  await showDialog(`How to play ${title.toLowerCase()}`, (close) => (
    <>
      {about.map((paragraph, index) => (
        <p key={paragraph} tabIndex={index === 0 ? -1 : undefined}>
          {paragraph}
        </p>
      ))}
      <table class="table small with-keyboard" aria-label="Keys">
        <tbody>
          {[...keys, ...keysEverywhere].map(([key, action]) => (
            <tr key={key}>
              <th scope="row">
                <kbd>{key}</kbd>
              </th>
              <td>{action}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Button look="primary" onClick={() => close()}>
        Got it
      </Button>
    </>
  ));
}

interface OptionsFormProps {
  readonly session: Session;
  readonly view: WebView;
  /** Flags of this round that the next keeps, unless they are changed. */
  readonly kept: FlagValues;
  done(changes: FlagValues): void;
}

function OptionsForm({ session, view, kept, done }: OptionsFormProps) {
  const { flags } = session.manifest;
  const [changes, setChanges] = useState(kept);

  function submit(event: Event): void {
    event.preventDefault();
    done(changes);
  }

  return (
    <form class="stack" onSubmit={submit}>
      {view.Options && (
        <view.Options
          flags={withFallbacks(flags, overlayFlags(flags, session.chosen, changes))}
          change={(more) => setChanges((before) => overlayFlags(flags, before, more))}
        />
      )}
      <Button type="submit" look="primary" icon={Play} large>
        Play
      </Button>
    </form>
  );
}

/** The flags that the player changes for the next game. Undefined if they back out. */
export function askOptions({ session, own }: Place, view: WebView) {
  return showDialog<FlagValues>("Options", (done) => (
    <OptionsForm kept={own} {...{ session, view, done }} />
  ));
}

export function shareFlags(
  page: Page,
  place: Place,
  offers: Parameters<Round["share"]>,
): Promise<void> {
  const linkTo = (own: FlagValues) => () => linkToGame(page, { ...place, own });
  return offerLinks(...offers.map(({ label, flags }) => ({ label, link: linkTo(flags) })));
}

export function shareRound(page: Page, place: Place, part?: SharedPart): Promise<void> {
  if (part)
    return offerLinks({
      label: "This part",
      note: part.note,
      link: () => linkToPart(page, place, part),
    });
  return offerLinks(
    {
      label: "This very game",
      note: "Whoever opens it gets the same game as you, from its start.",
      link: () => linkToDeal(page, place),
    },
    {
      label: "These options",
      note: "Whoever opens it gets a game of their own, with your options.",
      link: () => linkToGame(page, place),
    },
  );
}
