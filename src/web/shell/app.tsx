import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import type { Machine } from "../../engine/machine.ts";
import { HouseholdContext } from "../../ui/web/avatar.tsx";
import { Dialogs } from "../../ui/web/dialog.tsx";
import { LayoutContext } from "../../ui/web/layout-context.ts";
import { LiveRegion } from "../../ui/web/live-region.tsx";
import { FilesContext, type PageFiles } from "../../ui/web/round.ts";
import { pickFiles } from "../../ui/web/transfer.ts";
import type { Page } from "./page.ts";
import { PageContext } from "./use-page.ts";

function filesOf(page: Page): PageFiles {
  const { platform } = page;
  const add = async (file: File) => (await import("../files/take-file.ts")).takeFile(page, file);
  return {
    files: platform.files(),
    documents: (kind) => page.store.documents(kind),
    add,
    addFolder: (found) => platform.userFiles.folders.add(found),
    async remove(path) {
      const { othersUsing } = await import("../../session/players/opened-files.ts");
      if ((await othersUsing(page.seat, path)).length === 0) await platform.userFiles.remove(path);
    },
    async pick({ endings }) {
      const [file] = await pickFiles({ endings });
      return file && add(file);
    },
  };
}

async function layOut(machine: Machine) {
  return (await import("../workbench/lay-out.ts")).layOut(machine);
}

const nobody = [] as const;

export function App({ page }: { page: Page }) {
  const shown = page.shown.value;
  const files = useMemo(() => filesOf(page), [page]);
  return (
    <PageContext.Provider value={page}>
      <FilesContext.Provider value={files}>
        <LayoutContext.Provider value={layOut}>
          <HouseholdContext.Provider value={page.players.several ? page.players.all() : nobody}>
            <Fragment key={shown?.visit}>{shown?.view}</Fragment>
            <Dialogs />
          </HouseholdContext.Provider>
        </LayoutContext.Provider>
        <LiveRegion />
      </FilesContext.Provider>
    </PageContext.Provider>
  );
}
