/**
 * Runs in the page. For each event of a type, `window.inputs` gets whether the next frame had a
 * change within the first element that `selector` finds, and the work until that frame was painted.
 */
export function observeInputs({ type, selector }) {
  window.inputs = [];
  /** For each input whose frame has begun, a function that ends its timing. */
  const painting = [];
  function painted() {
    for (const finish of painting.splice(0)) finish(performance.now());
  }
  function note() {
    painted();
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
      painting.push((now) =>
        window.inputs.push({ shown, work: handled - began + now - frameBegan }),
      );
      // A message is handled once the frame has been painted, unless another input is handled first.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = painted;
      port2.postMessage(undefined);
    });
  }
  addEventListener(type, note, true);
}
