import { Volume2, VolumeOff } from "lucide-preact";
import { playSound, soundOn } from "../../ui/web/sound.ts";
import type { Action } from "./screen.tsx";

export function turnSound(on: boolean): void {
  soundOn.value = on;
  playSound("good");
}

export function soundAction(): Action {
  return {
    label: "Sound",
    icon: soundOn.value ? Volume2 : VolumeOff,
    pressed: soundOn.value,
    run: () => turnSound(!soundOn.value),
  };
}
