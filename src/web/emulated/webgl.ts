import type { Terminal } from "@xterm/xterm";

/** WebGL that the processor imitates is slower than drawing with the DOM. */
function hasGraphicsCard(): boolean {
  const context = document
    .createElement("canvas")
    .getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const details = context?.getExtension("WEBGL_debug_renderer_info");
  const renderer = details ? String(context?.getParameter(details.UNMASKED_RENDERER_WEBGL)) : "";
  return context !== null && !/swiftshader|llvmpipe/i.test(renderer);
}

/** WebGL draws blocks and lines without gaps. Its cells differ in size, so `changed` is told. */
export async function drawWithWebGl(terminal: Terminal, changed: () => void): Promise<void> {
  if (!hasGraphicsCard()) return;
  const addon = new (await import("@xterm/addon-webgl")).WebglAddon();
  addon.onContextLoss(() => {
    addon.dispose();
    changed();
  });
  terminal.loadAddon(addon);
  changed();
}
