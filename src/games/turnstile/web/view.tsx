import { Coins, Hand } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { isRefused } from "../../../engine/rules.ts";
import { CommandButtons } from "../../../ui/web/button.tsx";
import type { BoardProps, WebView } from "../../../ui/web/game-view.ts";
import { type KeyHint, KeyHints, useKeys } from "../../../ui/web/keys.tsx";
import { announce } from "../../../ui/web/live-region.tsx";
import { MachineDiagram } from "../../../ui/web/machine-diagram.tsx";
import { playSound } from "../../../ui/web/sound.ts";
import type { Intent, Model } from "../controller.ts";
import { rules, turnstileMachine } from "../rules.ts";
import { Gate } from "./gate.tsx";

const icons = { push: Hand, coin: Coins };

const keys: readonly KeyHint[] = [
  ["P", "push the bar"],
  ["C", "put in a coin"],
];

function Board({ model, commands, send, watched }: BoardProps<Model, Intent>) {
  const { state, last, steps, message } = model;
  useEffect(() => {
    announce(`${message} The turnstile is ${state}.`);
    if (last) playSound(last.from === last.to ? "bad" : "good");
  }, [steps]);
  useKeys((key, event) => {
    const intent = rules.parseMove(key);
    if (watched || isRefused(intent)) return false;
    send(intent, event);
    return true;
  });
  return (
    <div class="turnstile">
      <div class="turnstile-picture card">
        <Gate model={model} />
      </div>
      <div class="turnstile-picture card">
        <MachineDiagram machine={turnstileMachine} state={state} last={last} />
      </div>
      <div class="turnstile-controls centred">
        <p>{message}</p>
        <div class="row centred">
          <CommandButtons commands={commands} send={send} iconOf={(intent) => icons[intent]} />
        </div>
        {!watched && <KeyHints hints={keys} />}
      </div>
    </div>
  );
}

export const view: WebView<Model, Intent> = { Board, keys };
