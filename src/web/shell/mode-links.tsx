/** This address with other switches for the mode. */
function withMode(switches: readonly string[]): string {
  const [command = "", query = ""] = location.hash.slice(1).split(/\?(.*)/s);
  const kept = query.split("&").filter((part) => part && !/^(no-)?(plain|spoken)(=|$)/.test(part));
  return `#${command}?${[...kept, ...switches].join("&")}`;
}

interface ModeLinkProps {
  readonly switches: readonly string[];
  readonly class?: string;
  readonly children: string;
}

/** A link to the same screen in another mode. The address may change under it, so it is read late. */
export function ModeLink({ switches, ...rest }: ModeLinkProps) {
  function update({ currentTarget }: { currentTarget: HTMLAnchorElement }): void {
    currentTarget.href = withMode(switches);
  }
  return <a href={withMode(switches)} onFocus={update} onClick={update} {...rest} />;
}

/** The page's first two links, which appear when they get the focus. */
export function ModeLinks() {
  return (
    <nav class="mode-links" aria-label="Other ways to play">
      <ModeLink class="until-focused" switches={["spoken"]}>
        Play in short sentences, for a screen reader
      </ModeLink>
      <ModeLink class="until-focused" switches={["plain", "no-spoken"]}>
        Play in plain text
      </ModeLink>
    </nav>
  );
}
