/** Copies a text. A page from a plain HTTP host has no `navigator.clipboard`, so this is the old way. */
export function copyText(text: string): boolean {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("copy", fill, { capture: true });
  const copied = document.execCommand("copy");
  removeEventListener("copy", fill, { capture: true });
  return copied;
}
