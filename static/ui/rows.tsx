// Lists of lines to tap, to switch or to set.

import type { ComponentChildren } from "preact";
import { type Address } from "../core/util/addresses.ts";
import type { Tap } from "./button.tsx";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./icons.tsx";
import { t } from "./language.ts";
import { guarded } from "./messages.ts";
import { go } from "./router.ts";

interface Words {
  title: string;
  detail?: string | false;
}

/** With `game`, the crest of those rules, on which `icon` is a small badge. */
interface Sign {
  game?: string;
  icon?: IconName | false;
}

/** `to` is a screen of the app, and `href` a page of the laptop's, opened in a new tab. */
type RowProps =
  & Words
  & Sign
  & { class?: string | false }
  & ({ to: Address } | { href: string } | { onTap: Tap });

export function Rows({ children, class: more }: { children: ComponentChildren; class?: string }) {
  return <ul class={classes("rows", more)}>{children}</ul>;
}

export function Row(props: RowProps) {
  const face = (
    <>
      <RowSign game={props.game} icon={props.icon} />
      <RowText title={props.title} detail={props.detail} />
      <Icon name="next" />
    </>
  );
  const follow = (to: Address) => (event: Event) => {
    event.preventDefault();
    go(to);
  };
  return (
    <li class={props.class || undefined} data-game={props.game}>
      {"to" in props && <a class="row" href={`#${props.to}`} onClick={follow(props.to)}>{face}</a>}
      {"href" in props && <a class="row" href={props.href} target="_blank">{face}</a>}
      {"onTap" in props && (
        <button type="button" class="row" onClick={guarded(props.onTap)}>{face}</button>
      )}
    </li>
  );
}

export function RowSign({ game, icon }: Sign) {
  const badge = icon && (
    <span class="row-icon">
      <Icon name={icon} />
    </span>
  );
  return game ? <span class="crest" data-game={game}>{badge}</span> : <>{badge}</>;
}

export function RowText({ title, detail }: Words) {
  return (
    <span class="row-text">
      <span>{title}</span> {detail && <small>{detail}</small>}
    </span>
  );
}

export function Toggle(
  { title, detail, on, onChange }: Words & { on: boolean; onChange(on: boolean): unknown },
) {
  return (
    <button
      type="button"
      class="row toggle"
      role="switch"
      aria-checked={on}
      onClick={guarded(() => onChange(!on))}
    >
      <RowText title={title} detail={detail} />
      <span class="toggle-track">
        <Icon name="check" />
      </span>
    </button>
  );
}

interface StepperProps {
  label: string;
  value: number;
  range: readonly [low: number, high: number];
  /** For a tap that changes it by more than one: by how much, and what the two buttons say. */
  stride?: { by: number; less: string; more: string };
  onChange(value: number): unknown;
}

/** A number, set without typing. */
export function Stepper({ label, value, range: [low, high], stride, onChange }: StepperProps) {
  const step = (by: number, words: string, icon: IconName, disabled: boolean) => (
    <button
      type="button"
      class="button"
      data-repeat
      aria-label={words}
      disabled={disabled}
      onClick={guarded(() => onChange(value + by * (stride?.by ?? 1)))}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="row stepper" role="group" aria-label={label}>
      <span class="row-text">{label}</span>
      {step(-1, stride?.less ?? t("One less"), "minus", value <= low)}
      <output>{value}</output>
      {step(1, stride?.more ?? t("One more"), "plus", value >= high)}
    </div>
  );
}
