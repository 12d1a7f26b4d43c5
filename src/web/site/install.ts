// A site that `coinop web` serves or wrote has three more files, by which the page can be installed.

import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Has the browser ask whether to install the page, while it is ready to. */
export const install = signal<(() => void) | undefined>(undefined);

/** Whether the page has been kept, and so opens without a network. */
export const worksOffline = signal(location.protocol === "file:");

export function prepareInstalling(): void {
  if (document.documentElement.dataset.site === undefined || location.protocol === "file:") return;
  const links = { manifest: "coinop.webmanifest", "apple-touch-icon": "coinop-icon.png" };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    install.value = () => {
      install.value = undefined;
      (event as InstallPrompt).prompt();
    };
  });
  // Plain HTTP from another machine has no workers, and a browser may forbid them.
  navigator.serviceWorker
    ?.register("coinop-worker.js")
    .then(async () => {
      await navigator.serviceWorker.ready;
      worksOffline.value = true;
    })
    .catch(() => {});
}
