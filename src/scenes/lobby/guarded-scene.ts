import type { Scene } from "../stack/scene-stack.ts";

/** A scene that shows a stranger's data. What it throws goes to `failed`, and is no crash. */
export function guardedScene(scene: Scene, failed: (error: unknown) => void): Scene {
  function attempt<Value>(action: () => Value): Value | undefined {
    try {
      return action();
    } catch (error) {
      failed(error);
      return undefined;
    }
  }

  return {
    get mouse() {
      return scene.mouse === true;
    },
    minimum: () => attempt(() => scene.minimum()) ?? { width: 0, height: 0 },
    draw: (frame) => attempt(() => scene.draw(frame)),
    input: (input) => attempt(() => scene.input(input)),
    wakeAt: () => attempt(() => scene.wakeAt?.()),
    wake: () => attempt(() => scene.wake?.()),
  };
}
