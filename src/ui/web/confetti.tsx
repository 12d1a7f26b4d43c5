import { isAnimated } from "./motion.ts";

const colours = ["--coin", "--pink", "--blue", "--green", "--purple"];
const pieces = Array.from({ length: 48 }, (_, index) => ({
  left: `${(index * 37) % 100}%`,
  background: `var(${colours[index % colours.length]})`,
  animationDelay: `${(index * 53) % 500}ms`,
  animationDuration: `${1100 + ((index * 89) % 700)}ms`,
}));

/** Falls once, when it appears. */
export function Confetti() {
  if (!isAnimated()) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {pieces.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}
