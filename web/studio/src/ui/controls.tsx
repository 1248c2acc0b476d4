import type { ButtonHTMLAttributes, ComponentChildren, InputHTMLAttributes } from "preact";
import { icons } from "./icons";
import { clamp } from "./numbers";

/** `name` is one of icons.ts, or path data on a 24 by 24 grid. */
export function Icon({ name }: { name: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={icons[name] ?? name} />
    </svg>
  );
}

type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon" | "class" | "title"> & { pressed?: boolean; title?: string };

export function Button({ icon, primary, pressed, children, ...rest }: ButtonProps & { icon?: string; primary?: boolean }) {
  return (
    <button type="button" class={primary ? "button primary" : "button"} aria-pressed={pressed} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** `title` names the button, and `keys` joins it in the tooltip. */
export function IconButton({ icon, title, keys, pressed, ...rest }: ButtonProps & { icon: string; title: string; keys?: string }) {
  return (
    <button type="button" class="icon-button" title={keys ? `${title} (${keys})` : title} aria-label={title} aria-pressed={pressed} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export function Toolbar({ vertical, label, children }: { vertical?: boolean; label?: string; children: ComponentChildren }) {
  return (
    <div class="toolbar" role="toolbar" aria-label={label} aria-orientation={vertical ? "vertical" : "horizontal"}>
      {children}
    </div>
  );
}

export const Separator = () => <span class="separator" />;
export const Spacer = () => <span class="spacer" />;

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly { value: T; title: string }[];
  onChange: (value: T) => unknown;
}

export function Select<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  return (
    <select class="field" aria-label={label} title={label} value={options.findIndex((option) => option.value === value)} onChange={(event) => onChange(options[event.currentTarget.selectedIndex]!.value)}>
      {options.map((option, index) => (
        <option value={index}>{option.title}</option>
      ))}
    </select>
  );
}

/** A choice among a few, all in sight. */
export function Segmented<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  return (
    <div class="segmented" role="group" aria-label={label}>
      {options.map((option) => (
        <button type="button" aria-pressed={option.value === value} onClick={() => onChange(option.value)}>
          {option.title}
        </button>
      ))}
    </div>
  );
}

/** A whole number, reported within its bounds once the user has finished with it. */
export function NumberField({ label, value, min, max, onChange }: { label: string; value: number; min: number; max: number; onChange: (value: number) => unknown }) {
  const commit = (input: HTMLInputElement) => {
    const next = Number.isNaN(input.valueAsNumber) ? value : clamp(Math.round(input.valueAsNumber), min, max);
    input.valueAsNumber = next;
    if (next !== value) onChange(next);
  };
  return (
    <label class="labelled">
      {label}
      <input key={value} class="field" type="number" aria-label={label} defaultValue={String(value)} min={min} max={max} onChange={(event) => commit(event.currentTarget)} />
    </label>
  );
}

type TextFieldProps = Pick<InputHTMLAttributes<HTMLInputElement>, "placeholder" | "autofocus" | "required" | "onKeyDown">;

export function TextField({ label, value, onChange, ...rest }: TextFieldProps & { label: string; value: string; onChange: (value: string) => unknown }) {
  return <input class="field" type="text" aria-label={label} spellcheck={false} autocomplete="off" value={value} onInput={(event) => onChange(event.currentTarget.value)} {...rest} />;
}

/** Fills a pane that has nothing to show, and says why. */
export function Empty({ icon, children }: { icon: string; children: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon name={icon} />
      {children}
    </div>
  );
}
