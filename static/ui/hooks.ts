// Ways for a component to follow what lies outside it.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Signal } from "../core/util/signal.ts";

/** Listens to the window from the first paint, always with the latest `listener`. */
export function useEvents(
  types: string[],
  listener: (event: Event) => unknown,
  capture = false,
): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const hear = (event: Event) => latest.current(event);
    for (const type of types) addEventListener(type, hear, capture);
    return () => types.forEach((type) => removeEventListener(type, hear, capture));
  }, []);
}

export function useSignal<T>(signal: Signal<T>, listener: (value: T) => unknown): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => signal.listen((value) => latest.current(value)), [signal]);
}

export function useInterval(milliseconds: number, action: () => unknown): void {
  const latest = useLatest(action);
  useLayoutEffect(() => {
    const interval = setInterval(() => latest.current(), milliseconds);
    return () => clearInterval(interval);
  }, [milliseconds]);
}

function useLatest<T>(value: T) {
  const latest = useRef(value);
  useLayoutEffect(() => void (latest.current = value));
  return latest;
}
