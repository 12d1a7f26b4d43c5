import { CommandButtons } from "../../../ui/web/button.tsx";
import type { BoardProps, WebView } from "../../../ui/web/game-view.ts";
import { useKeys } from "../../../ui/web/keys.tsx";
import { useAnnouncement } from "../../../ui/web/live-region.tsx";
import type { Intent, Model } from "../controller.ts";

const intents = new Map<string, Intent>([
  ["p", "push"],
  ["c", "coin"],
]);

function Board({ model, commands, send, watched }: BoardProps<Model, Intent>) {
  useAnnouncement(`${model.message} The turnstile is ${model.state}.`);
  useKeys((key) => {
    const intent = watched ? undefined : intents.get(key.toLowerCase());
    if (intent) send(intent);
    return intent !== undefined;
  });
  return (
    <div class="stack centred">
      <h2>{model.state}</h2>
      <p>{model.message}</p>
      <div class="row centred">
        <CommandButtons commands={commands} send={send} />
      </div>
    </div>
  );
}

export const view: WebView<Model, Intent> = {
  Board,
  keys: [
    ["P", "push the bar"],
    ["C", "put in a coin"],
  ],
};
