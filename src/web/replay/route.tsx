import { Download, Share2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { loadWebView } from "../../games/web-views.ts";
import { capitalised } from "../../text/phrases.ts";
import { download } from "../../ui/web/transfer.ts";
import { carry } from "../links/carried.ts";
import { offerLinks } from "../links/share.tsx";
import { inspectorAction } from "../play/inspector.tsx";
import type { Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { findReplay } from "./find.ts";
import { ReplayPlayer } from "./player.tsx";

export const route: Route = async (_, request, context) => {
  const { recording, text } = await findReplay(context, request.given);
  const { name } = recording.manifest;
  const view = await loadWebView(name);
  const link = () => ({ command: "replay", given: {}, carried: [carry("file", text)] });

  const ReplayScreen = () => {
    const [inspecting, setInspecting] = useState(context.common.inspect);
    const actions = [
      { label: "Share", icon: Share2, run: () => offerLinks({ label: "This replay", link }) },
      { label: "Download", icon: Download, run: () => download(`coinop-${name}.jsonl`, [text]) },
      inspectorAction(inspecting, setInspecting),
    ];
    return (
      <Screen title={`${capitalised(name)} replay`} accent={name} actions={actions} fill>
        <ReplayPlayer {...{ recording, view, inspecting }} />
      </Screen>
    );
  };
  return { view: <ReplayScreen /> };
};
