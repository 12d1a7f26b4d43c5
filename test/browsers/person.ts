// What a person does in a browser of drivers.ts.
import { execFileSync } from "node:child_process";
import { expect, vi } from "vitest";
import { pageUrl } from "../support/browser.ts";

const patiently = { timeout: 30_000, interval: 100 };

/** Runs in the page: the middle of the control whose name begins so, if it can be clicked now. */
function middleOf(name) {
  const controls = [...document.querySelectorAll("button, a, input, textarea, label")];
  const control = controls.find((each) =>
    (each.ariaLabel ?? each.textContent).trim().startsWith(name),
  );
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  const middle = box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return middle && control.contains(document.elementFromPoint(...middle)) ? middle : null;
}

export function personAt(browser) {
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
  const text = () => browser.run(() => document.body.innerText);
  const until = (wanted) => expect.poll(text, patiently).toMatch(wanted);
  return {
    ...browser,
    until,
    async open(hash, wanted, url = pageUrl) {
      await browser.goTo("about:blank");
      await browser.goTo(url + hash);
      await until(wanted);
    },
    async click(name) {
      await browser.clickAt(...(await vi.waitUntil(() => browser.run(middleOf, name), patiently)));
    },
    /** Presses keys of the display's own keyboard, as only those can be dead keys. */
    pressRealKeys(...keys) {
      execFileSync("setxkbmap", ["us", "-variant", "intl"]);
      const focus = "search --onlyvisible --name coinop windowfocus --sync";
      // A click takes the focus from the address bar.
      const click = "mousemove --window %1 400 330 click 1 sleep 0.5";
      execFileSync("xdotool", `${focus} ${click}`.split(" "));
      execFileSync("xdotool", ["key", "--delay", "80", ...keys]);
    },
    drop(name, content) {
      return browser.run(
        (fileName, fileText) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([fileText], fileName));
          document.body.dispatchEvent(
            new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
          );
        },
        name,
        content,
      );
    },
  };
}
