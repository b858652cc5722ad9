// Headings, notices and other things to read.

import type { ComponentChildren } from "preact";
import { useReducer } from "preact/hooks";
import { classes } from "./classes.ts";
import { useEvents, useInterval } from "./hooks.ts";
import { Ornament } from "./icons.tsx";

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack close">
      <h2 class="rubric">{title}</h2>
      <div class="stack close">{children}</div>
    </section>
  );
}

export function Question(
  { question, children }: { question: string; children: ComponentChildren },
) {
  return (
    <section class="stack question">
      <h2>{question}</h2>
      <div class="stack close">{children}</div>
    </section>
  );
}

export function Bullets({ lines }: { lines: string[] }) {
  return <ul class="bullets">{lines.map((line, index) => <li key={index}>{line}</li>)}</ul>;
}

/** Something to know. Its children are what can be done about it. */
export function Notice(
  { text, alarm, children }: { text: string; alarm?: boolean; children?: ComponentChildren },
) {
  return (
    <div class={classes("notice", alarm && "alarm")}>
      <p>{text}</p>
      {children && <div class="buttons">{children}</div>}
    </div>
  );
}

/** What an empty screen says to do next. */
export function Empty(
  { title, text, children }: { title: string; text: string; children?: ComponentChildren },
) {
  return (
    <div class="empty">
      <Ornament />
      <h2>{title}</h2>
      <p>{text}</p>
      {children}
    </div>
  );
}

/** Text that changes with the time. It is asked for several times a second. */
export function Ticking({ text }: { text(): string }) {
  const [, redraw] = useReducer((ticks: number, _: void) => ticks + 1, 0);
  const shown = text();
  const tick = () => text() === shown || redraw();
  useInterval(200, tick);
  useEvents(["visibilitychange"], tick);
  return <>{shown}</>;
}
