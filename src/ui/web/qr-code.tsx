import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** Its class gives it a size, and its colours. */
export function QrCode({ link, class: own }: { link: string; class: string }) {
  const { size, outline } = useMemo(() => {
    const { size, data } = encode(link, { border: 3 });
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, outline: squares.join("") };
  }, [link]);
  return (
    <svg class={own} viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={outline} shape-rendering="crispEdges" />
    </svg>
  );
}
