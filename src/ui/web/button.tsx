import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Command } from "../../contract/controller.ts";

interface Look {
  readonly icon?: LucideIcon | undefined;
  /** `primary` is a screen's one obvious next step, and `plain` has no frame. */
  readonly look?: "primary" | "plain" | undefined;
  readonly large?: boolean;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

export type ButtonProps = Look & Omit<ButtonHTMLAttributes<HTMLButtonElement>, keyof Look>;

/** The class names among some that are set, joined. */
export function classes(...names: readonly (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function Button({ icon: Icon, look, large, class: own, children, ...rest }: ButtonProps) {
  // A header is drawn again at every key of a game, and its icons would be most of that work.
  const picture = useMemo(() => Icon && <Icon size="1.2em" />, [Icon]);
  return (
    <button type="button" class={classes("button", look, large && "large", own)} {...rest}>
      {picture}
      {children}
    </button>
  );
}

/** A button that shows only its icon. */
export function IconButton({ label, class: own, ...rest }: ButtonProps & { label: string }) {
  const names = classes("icon-only", own);
  return <Button look="plain" class={names} aria-label={label} title={label} {...rest} />;
}

/** A link that looks like a button. `href` is an address of this page, such as `#stats`. */
export function LinkButton(props: Look & { readonly href: string }) {
  const { icon: Icon, look, large, class: own, href, children } = props;
  return (
    <a class={classes("button", look, large && "large", own)} href={href}>
      {Icon && <Icon size="1.2em" />}
      {children}
    </a>
  );
}

interface CommandsProps<Intent> {
  readonly commands: readonly Command<Intent>[];
  send(intent: Intent): void;
  iconOf?(intent: Intent): LucideIcon | undefined;
}

/** A button for each thing that a controller can do now. */
export function CommandButtons<Intent>({ commands, send, iconOf }: CommandsProps<Intent>) {
  return commands.map(({ label, intent, primary }) => (
    <Button
      key={label}
      icon={iconOf?.(intent)}
      look={primary ? "primary" : undefined}
      onClick={() => send(intent)}
    >
      {label}
    </Button>
  ));
}
