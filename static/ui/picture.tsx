// The pictures that are drawn from a game. Their style is in the style sheets.

import type { ComponentChildren } from "preact";
import { t } from "./language.ts";
import { Bullets, Section } from "./text.tsx";

interface PictureProps {
  /** All that the picture says. */
  words: string[];
  children: ComponentChildren;
}

export function Picture({ words, children }: PictureProps) {
  return (
    <Section title={t("The game in a picture")}>
      {children}
      <details class="in-words">
        <summary>{t("What the picture shows")}</summary>
        <div>
          <Bullets lines={words} />
        </div>
      </details>
    </Section>
  );
}

interface GraphProps extends PictureProps {
  width: number;
  height: number;
  label: string;
  /** Those that `caption` was given, in order. */
  names: string[];
}

export function Graph({ width, height, label, words, names, children }: GraphProps) {
  const key = names.filter(isLong).map((name) => `${caption(name, names)}\u00a0${name}`);
  return (
    <Picture words={words}>
      <svg class="picture" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
        {children}
      </svg>
      {key.length > 0 && <p class="hint">{key.join(" · ")}</p>}
    </Picture>
  );
}

/** A capital, or a letter of another script, may be twice as wide. */
function isLong(name: string): boolean {
  return name.replace(/[\p{Lu}mw\u0250-\uffff]/gu, "..").length > 10;
}

/** A name that would not fit goes by a letter, which the graph's key explains. */
export function caption(name: string, names: string[]): string {
  return isLong(name) ? `(${String.fromCharCode(97 + names.filter(isLong).indexOf(name))})` : name;
}

export function Caption(
  { children, x, y, class: style }: { children: string; x: number; y: number; class?: string },
) {
  return <text x={x} y={y + 4} class={style}>{children}</text>;
}
