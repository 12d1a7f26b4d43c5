import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";

const icons = { info: Info, good: CircleCheck, warning: TriangleAlert, error: CircleAlert };

interface MessageProps {
  readonly tone?: keyof typeof icons;
  /** The way out: a button or a link. */
  readonly action?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A remark that stands beside its cause. An error or a warning is also spoken. */
export function Message({ tone = "info", action, children }: MessageProps) {
  const Icon = icons[tone];
  const role = tone === "error" || tone === "warning" ? "alert" : undefined;
  return (
    <div class={`message ${tone}`} role={role}>
      <Icon size="1.3em" />
      <div>{children}</div>
      {action}
    </div>
  );
}

interface EmptyProps {
  readonly icon: LucideIcon;
  readonly title: string;
  /** What to do about it. */
  readonly children: ComponentChildren;
}

export function Empty({ icon: Icon, title, children }: EmptyProps) {
  return (
    <div class="empty stack">
      <Icon size="3em" strokeWidth={1.5} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}
