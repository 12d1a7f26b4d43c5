import { Check, X } from "lucide-preact";
import { grouped } from "../../../text/phrases.ts";
import { showDialog } from "../../../ui/web/dialog.tsx";
import type { Review } from "../bots/review.ts";

function ReviewTable({ guesses, listed }: Review) {
  // Each guess divides the words, so only a logarithm leaves the later bars in sight.
  const longest = Math.log(1 + (guesses[0]?.fitted ?? 0));
  return (
    <table class="table hangman-review">
      <thead>
        <tr>
          <th scope="col">You tried</th>
          {listed && <th scope="col">Words that fitted</th>}
          <th scope="col">The computer's try</th>
        </tr>
      </thead>
      <tbody>
        {guesses.map(({ letter, type, fitted, advice }) => (
          <tr key={letter}>
            <th scope="row" class={type}>
              {type === "hit" ? <Check size="1em" /> : <X size="1em" />} {letter}
              <span class="unseen">, a {type}</span>
            </th>
            {listed && (
              <td>
                {grouped(fitted)}
                <i
                  class="hangman-meter"
                  style={{ "--share": `${Math.log(1 + fitted) / longest}` }}
                />
              </td>
            )}
            <td>{advice === letter ? <span class="quiet">the same</span> : <b>{advice}</b>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function showReview(review: Review): Promise<unknown> {
  return showDialog("Review", () => (
    <>
      <p tabIndex={-1}>
        {review.listed
          ? "Before each of your guesses, this many words of the list could still have been the secret."
          : "This word is not in the computer's list, so it could only go by the letters."}
      </p>
      <ReviewTable {...review} />
    </>
  ));
}
