import type { ComponentChildren, InputHTMLAttributes, Ref } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./button.tsx";

interface Labelling {
  readonly label: string;
  /** Whether the label is for screen readers alone. */
  readonly hideLabel?: boolean;
  readonly note?: string | undefined;
  /** Why the value will not do. It stands beside the field until it is mended. */
  readonly error?: string | undefined;
}

interface Valued<Value> extends Labelling {
  readonly value: Value;
  onChange(value: Value): void;
}

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: ComponentChildren;
}

interface Described {
  readonly id: string;
  readonly "aria-describedby": string;
  readonly "aria-invalid": boolean;
}

function Field(props: Labelling & { control(described: Described): ComponentChildren }) {
  const { label, hideLabel, note, error, control } = props;
  const id = useId();
  const about = `${id}-about`;
  return (
    <div class="field">
      <label for={id} class={classes(hideLabel && "unseen")}>
        {label}
      </label>
      {control({ id, "aria-describedby": about, "aria-invalid": error !== undefined })}
      <div id={about} hidden={!note && !error}>
        {note && <p class="quiet small">{note}</p>}
        {error && (
          <p class="field-error" role="alert">
            {error}
          </p>
        )}
      </div>
    </div>
  );
}

/** For text that must arrive as it was typed. */
export const uncorrected = {
  autocomplete: "off",
  autocapitalize: "off",
  // In lower case this would set the property, to which "off" is true.
  autoCorrect: "off",
  spellcheck: false,
  writingsuggestions: "false",
} as const;

type InputExtras = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  | "placeholder"
  | "maxLength"
  | "autofocus"
  | "autocapitalize"
  | "inputMode"
  | "readOnly"
  | "required"
> & {
  /** Whether what is typed is kept from sight. */
  readonly secret?: boolean;
  readonly inputRef?: Ref<HTMLInputElement>;
};

export function TextField(props: Valued<string> & InputExtras) {
  const { label, hideLabel, note, error, onChange, secret, inputRef, ...rest } = props;
  const kind = secret ? ({ type: "password" } as const) : ({ type: "text" } as const);
  return (
    <Field
      {...props}
      control={(described) => (
        <input
          class="input"
          dir="auto"
          ref={inputRef}
          onInput={(event) => onChange(event.currentTarget.value)}
          {...{ ...uncorrected, ...kind, ...described, ...rest }}
        />
      )}
    />
  );
}

export function TextArea(props: Valued<string> & { rows?: number; placeholder?: string }) {
  const { value, onChange, rows = 6, placeholder } = props;
  return (
    <Field
      {...props}
      control={(described) => (
        <textarea
          class="input"
          dir="auto"
          onInput={(event) => onChange(event.currentTarget.value)}
          {...{ ...uncorrected, ...described, value, rows, placeholder }}
        />
      )}
    />
  );
}

type Choosing<Value> = Valued<Value> & { readonly options: readonly Option<Value>[] };

/** One of many. */
export function Select<Value>(props: Choosing<Value>) {
  const { options, value, onChange } = props;
  function choose(index: number): void {
    const option = options[index];
    if (option) onChange(option.value);
  }
  return (
    <Field
      {...props}
      control={(described) => (
        <select
          class="input"
          value={options.findIndex((option) => option.value === value)}
          onChange={(event) => choose(event.currentTarget.selectedIndex)}
          {...described}
        >
          {options.map(({ label }, index) => (
            <option key={label} value={index}>
              {label}
            </option>
          ))}
        </select>
      )}
    />
  );
}

/** One of a few, all in sight. */
export function OptionBar<Value>(props: Choosing<Value>) {
  const { label, hideLabel, note, options, value, onChange } = props;
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={classes(hideLabel && "unseen")}>{label}</legend>
      <div class="option-bar">
        {options.map((option) => (
          <label key={option.label}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.icon}
            {option.label}
          </label>
        ))}
      </div>
      {note && <p class="quiet small">{note}</p>}
    </fieldset>
  );
}

export function Switch({ label, note, value, onChange }: Valued<boolean>) {
  return (
    <label class="switch">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** Rare things, folded away. */
export function Fold({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <details class="fold">
      <summary>{label}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
