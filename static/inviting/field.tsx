// A field with no button to press.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { guarded } from "../ui/messages.ts";

interface FieldProps {
  label: string;
  type?: "date" | "time";
  value: string;
  keep(text: string): unknown;
}

/** Long enough not to log each letter. */
const PAUSE = 1200;

/** What is typed is kept at a pause, or on leaving. If it is refused, it stays to be mended. */
export function Field({ label, type, value, keep }: FieldProps) {
  const [typed, setTyped] = useState<string>();
  const [rested, setRested] = useState(true);
  const waiting = useRef<{ text: string; timer: number } | null>(null);
  const flush = guarded(async () => {
    if (!waiting.current) return;
    const { text, timer } = waiting.current;
    clearTimeout(timer);
    waiting.current = null;
    await keep(tidy(text));
  });
  useLayoutEffect(() => flush, []);
  const isKept = typed === undefined || tidy(typed) === value;
  const shared = {
    value: typed ?? value,
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }) {
      clearTimeout(waiting.current?.timer);
      waiting.current = { text, timer: setTimeout(flush, PAUSE) };
      setTyped(text);
    },
    onBlur: () => flush().then(() => setRested(true)),
    onFocus: () => setRested(false),
  };
  // Once it is kept and left, the field follows the log again, and so a co-host's changes.
  useLayoutEffect(() => void (rested && isKept && setTyped(undefined)));
  return (
    <label class="field" data-busy={!isKept || undefined}>
      <span>{label}</span>
      {type ? <input type={type} {...shared} /> : <textarea rows={3} {...shared} />}
    </label>
  );
}

const tidy = (text: string) => text.trim().replace(/\s*\n\s*/g, ", ").replace(/\t/g, " ");
