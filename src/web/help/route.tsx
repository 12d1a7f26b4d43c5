import {
  Accessibility,
  CalendarCheck,
  Gamepad2,
  type LucideIcon,
  Share2,
  ShieldCheck,
  Smartphone,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/web/button.tsx";
import { showDialog } from "../../ui/web/dialog.tsx";
import { Fold } from "../../ui/web/fields.tsx";
import { embeddedText } from "../embedded.ts";
import type { Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { worksOffline } from "../site/install.ts";
import { InstallButton } from "../site/install-button.tsx";

function Topic({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ComponentChildren;
}) {
  return (
    <section class="card stack help-topic">
      <h2>
        <Icon /> {title}
      </h2>
      {children}
    </section>
  );
}

/** Each notice stands under a heading between two rows of `=`. */
function Notices() {
  const [opening, ...notices] = (embeddedText("notices") ?? "").split(/^===== (?=.* =====$)/m);
  return (
    <div>
      <p>{opening}</p>
      {notices.map((notice) => {
        const [heading = "", ...text] = notice.split(" =====");
        return (
          <Fold key={heading} label={heading}>
            <p class="help-notice small">{text.join("").trim()}</p>
          </Fold>
        );
      })}
    </div>
  );
}

function showNotices(): void {
  showDialog("Credits and licences", () => <Notices />, { wide: true });
}

function HelpScreen() {
  return (
    <Screen title="Help">
      <div class="panels even">
        <Topic icon={Gamepad2} title="Playing">
          <p>
            Choose a picture to start. In a game, Options makes it easier or harder, and How to play
            explains it. Leave when you like, and Continue brings you back to a saved game.
          </p>
          <p class="with-keyboard">
            <kbd>Esc</kbd> pauses, <kbd>Ctrl+G</kbd> starts a new game, and <kbd>Ctrl+H</kbd> lists
            a game's keys.
          </p>
        </Topic>
        <Topic icon={CalendarCheck} title="Today's games">
          <p>
            Everyone gets the same <a href="#daily">games of the day</a>. Finish any one, won or
            lost, and your streak grows by a day. Only your first finish can set a record.
          </p>
        </Topic>
        <Topic icon={Share2} title="Sharing">
          <p>
            Share makes a link to the very game that you see, with your own word list in it if you
            have one. To play at the same time, <a href="#together">open a room</a>.
          </p>
        </Topic>
        <Topic icon={ShieldCheck} title="Your records">
          <p>
            coinop has no accounts and sends your records nowhere. They are kept in this browser, so{" "}
            <a href="#files">save a backup</a> now and then, and to move to another device.
          </p>
        </Topic>
        <Topic icon={Smartphone} title="Without a network">
          <p>
            {worksOffline.value
              ? "This page is kept on your device, and opens with no network."
              : "Once this page is open, it plays with no network."}
            {location.protocol !== "file:" &&
              " To open it like an app, choose Install or Add to Home Screen in your browser's menu."}
          </p>
          <InstallButton />
        </Topic>
        <Topic icon={Accessibility} title="Seeing and hearing">
          <p>
            The <a href="#settings">settings</a> change the colours and stop the animations. A
            screen reader can play these screens, or have every game told in{" "}
            <a href="#?spoken">short sentences</a>.
          </p>
        </Topic>
      </div>
      <div class="row centred">
        <Button onClick={showNotices}>Credits and licences</Button>
      </div>
    </Screen>
  );
}

export const route: Route = () => ({ view: <HelpScreen /> });
