/**
 * Runs in the page. For each event of a type, `window.inputs` gets whether the next frame had a
 * change within the first element that `selector` finds, and the work until that frame was painted.
 */
export function observeInputs({ type, selector }) {
  window.inputs = [];
  function note() {
    const markup = () => document.querySelector(selector).innerHTML;
    const before = markup();
    const began = performance.now();
    let handled = began;
    const changes = new MutationObserver(() => {
      handled = performance.now();
    });
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    requestAnimationFrame(() => {
      const shown = markup() !== before;
      const frameBegan = performance.now();
      changes.disconnect();
      // A message is the first thing to be handled after a frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () =>
        window.inputs.push({ shown, work: handled - began + performance.now() - frameBegan });
      port2.postMessage(undefined);
    });
  }
  addEventListener(type, note, true);
}
