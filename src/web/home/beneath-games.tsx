import { ChartColumn, CircleHelp, Film, FolderOpen, Settings, Users } from "lucide-preact";
import type { Context } from "../../session/context.ts";
import { LinkButton } from "../../ui/web/button.tsx";
import { InstallButton } from "../site/install-button.tsx";
import { Card } from "./card.tsx";
import { Today } from "./today.tsx";

const places = [
  { label: "Statistics", href: "#stats", icon: ChartColumn },
  { label: "Replays", href: "#replays", icon: Film },
  { label: "Players", href: "#players", icon: Users },
  { label: "Files and backup", href: "#files", icon: FolderOpen },
  { label: "Settings", href: "#settings", icon: Settings },
  { label: "Help", href: "#help", icon: CircleHelp },
];

export function BeneathGames({ context }: { context: Context }) {
  return (
    <>
      <Today context={context} />
      <nav class="home-groups" aria-label="With others">
        <Card
          name="together"
          title="Play together"
          about="Race and take turns, each on your own screen"
        />
        <Card
          name="teachers"
          title="For teachers"
          about="Set work for a class, and have it marked"
        />
      </nav>
      <nav class="row centred" aria-label="More">
        {places.map(({ label, ...place }) => (
          <LinkButton key={label} {...place}>
            {label}
          </LinkButton>
        ))}
        <InstallButton />
      </nav>
      <p class="quiet small centred">
        No account and no adverts. Your records stay on this device.
      </p>
    </>
  );
}
