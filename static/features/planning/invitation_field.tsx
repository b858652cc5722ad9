// A field with no button to press.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { guarded } from "../../ui/messages.ts";
import { Notice } from "../../ui/text.tsx";

interface FieldProps {
  label: string;
  type?: "date" | "time";
  /** What is kept. */
  value: string;
  /** What has been typed over it, and why that cannot be kept. */
  typed?: string;
  problem: string;
  onType(text?: string): void;
  keep(text: string): unknown;
}

/** Long enough not to log each letter. */
const PAUSE = 1200;

/** What is typed is kept at a pause, or on leaving. If it is refused, it stays to be mended. */
export function Field({ label, type, value, typed, problem, onType, keep }: FieldProps) {
  const [rested, setRested] = useState(true);
  const waiting = useRef<string | null>(null);
  const flush = guarded(async () => {
    const text = waiting.current;
    waiting.current = null;
    if (text !== null) await keep(tidy(text));
  });
  useLayoutEffect(() => {
    if (problem) return;
    const timer = setTimeout(flush, PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);
  useLayoutEffect(() => flush, []); // Even with a problem, which is then told as it is lost.
  const isKept = typed === undefined || tidy(typed) === value;
  const shared = {
    value: typed ?? value,
    "aria-invalid": Boolean(problem),
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }) {
      waiting.current = text;
      onType(text);
    },
    onBlur: () => problem || flush().then(() => setRested(true)),
    onFocus: () => setRested(false),
  };
  // Once it is kept and left, the field follows the log again, and so a co-host's changes.
  useLayoutEffect(() => void (rested && isKept && typed !== undefined && onType()));
  return (
    <div class="stack close">
      <label class="field" data-busy={!isKept || undefined}>
        <span>{label}</span>
        {type ? <input type={type} {...shared} /> : <textarea rows={3} {...shared} />}
      </label>
      {problem && (
        <div role="alert">
          <Notice text={problem} alarm />
        </div>
      )}
    </div>
  );
}

export const tidy = (text: string): string =>
  text.trim().replace(/\s*\n\s*/g, ", ").replace(/\t/g, " ");
