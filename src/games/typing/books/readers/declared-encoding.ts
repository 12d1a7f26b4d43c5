/** The encoding that a page names for itself, in an XML declaration or a `meta` tag. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 1024));
  const [, label] =
    /<(?:\?xml|meta)\b[^>]*\b(?:encoding|charset)\s*=\s*["']?([\w-]+)/i.exec(opening) ?? [];
  // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
  return /^utf-?16/i.test(label ?? "") ? undefined : label;
}
