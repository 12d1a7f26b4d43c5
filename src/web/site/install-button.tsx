import { Smartphone } from "lucide-preact";
import { Button } from "../../ui/web/button.tsx";
import { install } from "./install.ts";

export function InstallButton() {
  if (!install.value) return null;
  return (
    <Button icon={Smartphone} onClick={install.value}>
      Add to the home screen
    </Button>
  );
}
