/** A picture from a `*.pictures.json`, which scripts/build/emoji-pictures.js fills in. */
export function Picture({ shapes, class: own }: { shapes: string; class?: string }) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${shapes}</svg>`;
  const source = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return <img class={own} src={source} alt="" draggable={false} />;
}
