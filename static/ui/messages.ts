// What the app says over a screen. `frame/overlays.tsx` shows it.

import { Signal } from "../core/util/signal.ts";

export interface Toast {
  text: string;
  problem?: boolean;
  undo?: () => unknown;
}

export interface Doubt {
  title: string;
  text: string;
  yes: string;
  answer(sure: boolean): void;
}

export const toasts = new Signal<Toast>();
export const doubts = new Signal<Doubt>();
export const sayings = new Signal<string>();
export const failures = new Signal<unknown>();

export function toast(text: string, options: Omit<Toast, "text"> = {}): void {
  toasts.send({ text, ...options });
}

export function complain(text: string): void {
  toast(text, { problem: true });
}

/** For screen readers, which would not notice that the screen changed. Never while drawing. */
export function say(text: string): void {
  sayings.send(text);
}

/** Only for what cannot be taken back. Each line of `text` is a paragraph. */
export function areYouSure(title: string, text: string, yes: string): Promise<boolean> {
  return new Promise((answer) => doubts.send({ title, text, yes, answer }));
}

/** A handler whose refusal or failure is told to the organiser. */
export function guarded<Given extends unknown[]>(handler: (...given: Given) => unknown) {
  return async (...given: Given): Promise<void> => {
    try {
      await handler(...given);
    } catch (error) {
      failures.send(error);
    }
  };
}
