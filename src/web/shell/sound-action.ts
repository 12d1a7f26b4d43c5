import { Volume2, VolumeOff } from "lucide-preact";
import { playSound, soundOn } from "../../ui/web/sound.ts";
import type { Action } from "./screen.tsx";

export function soundAction(): Action {
  return {
    label: "Sound",
    icon: soundOn.value ? Volume2 : VolumeOff,
    pressed: soundOn.value,
    run() {
      soundOn.value = !soundOn.value;
      playSound("good");
    },
  };
}
