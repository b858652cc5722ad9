// The pictures that are drawn from a game. Their style is in the style sheets.

import type { ComponentChildren } from "preact";
import { t } from "./language.ts";
import { Bullets, Section } from "./text.tsx";

interface PictureProps {
  width: number;
  height: number;
  label: string;
  /** All that the picture says. */
  words: string[];
  /** Its words are shown at once. */
  open?: boolean;
  legend?: ComponentChildren;
  after?: ComponentChildren;
  children: ComponentChildren;
}

export function Picture(
  { width, height, label, words, open, legend, after, children }: PictureProps,
) {
  return (
    <Section title={t("The game in a picture")}>
      <svg class="picture" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
        {children}
      </svg>
      {legend}
      <details class="in-words" open={open}>
        <summary>{t("The picture in words")}</summary>
        <div>
          <Bullets lines={words} />
        </div>
      </details>
      {after}
    </Section>
  );
}

/** A name, cut to fit. The picture's words have it whole. */
export function Caption(
  { children, x, y, class: style }: { children: string; x: number; y: number; class?: string },
) {
  const letters = [...children];
  return (
    <text x={x} y={y + 4} class={style}>
      {letters.length > 9 ? `${letters.slice(0, 8).join("")}…` : children}
    </text>
  );
}
