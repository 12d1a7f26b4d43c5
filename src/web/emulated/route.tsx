// Screens that have no web view yet run on xterm.js. Delete this folder with the last of them.

import { useEffect, useRef } from "preact/hooks";
import { runScenes } from "../../scenes/stack/ui-context.ts";
import { fileActions } from "../files/actions.ts";
import { activityFor } from "../lines/activities.ts";
import { filesOf } from "../shell/app.tsx";
import type { Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { PageDisplay } from "./page-display.ts";

export const route: Route = async (page, request, context) => {
  const activity = await activityFor(page, context, request);
  let display: PageDisplay | undefined;
  let hasLeft = false;

  function Emulated() {
    const element = useRef<HTMLDivElement>(null);
    useEffect(() => {
      if (!element.current) return;
      display = new PageDisplay(element.current);
      display.pickFile = filesOf(page).pick;
      display.setTheme(context.common.theme);
      runScenes(context, display, async (ui) => activity.onScreen?.({ ...ui, hasMenu: true })).then(
        () => (hasLeft ? undefined : page.replaceWithHome()),
        (error) => page.fail("That cannot be opened", error),
      );
    }, []);
    return (
      <Screen title={request.command || undefined} actions={fileActions(page)} fill>
        <div ref={element} class="emulated" />
      </Screen>
    );
  }

  return {
    view: <Emulated />,
    isAtRisk: activity.isAtRisk,
    leave() {
      hasLeft = true;
      display?.dismiss();
    },
  };
};
