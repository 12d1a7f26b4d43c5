import { leastAccuracy } from "./course/passing.ts";
import { idleSeconds } from "./records/honesty.ts";
import { fastestRecord } from "./records/pace.ts";

export const help = [
  "Copy the text. A right character turns green, and a wrong one turns red and is underlined. The clock starts at your first character and stops at your last. Space ends a word, right or not. Backspace goes back into a word only if it is wrong.",
  `In the course, one try at the goal's speed with ${leastAccuracy}% of the keys right passes a lesson. The keyboard shows the next key as [f], and a key that you hit by mistake as ×g×. In a book, your place is kept after every passage.`,
  "Speed (wpm) = characters of wholly right words / 5 * 60 / seconds.",
  "Raw speed = all characters standing in your copy / 5 * 60 / seconds.",
  "Accuracy = right keystrokes / keystrokes. Deleting is not a keystroke.",
  "Net accuracy = (right - wrong) / keystrokes. It can be negative.",
  "Word accuracy = the mean over the words of right / (right + wrong), comparing your final copy position by position.",
  "Consistency = 1 - tanh(c + c^3/3 + c^5/5), where c is the standard deviation of your speed in each second, divided by its mean.",
  `A round sets no record after a paste or a pause, if it is left idle for over ${idleSeconds} seconds, or if it takes under a second or passes ${fastestRecord} words a minute.`,
];
