// Typing, and choosing a file. A form that is `data-busy` keeps an update from reloading the page.

import { useState } from "preact/hooks";
import { Icon } from "./icons.tsx";
import { guarded } from "./messages.ts";

/** For a form's `onSubmit`. */
export function submitting(action: () => unknown) {
  return guarded((event: Event) => {
    event.preventDefault();
    return action();
  });
}

interface TextFormProps {
  label: string;
  action: string;
  /** Shown until something is typed. */
  value?: string;
  onSubmit(text: string): unknown;
}

/** One line of text to type, and its button. */
export function TextForm({ label, action, value = "", onSubmit }: TextFormProps) {
  const [typed, setTyped] = useState<string>();
  const text = typed ?? value;
  return (
    <form
      class="stack close"
      data-busy={text !== value || undefined}
      onSubmit={submitting(() => onSubmit(text))}
    >
      <label class="field">
        <span>{label}</span>
        <input
          name="text"
          autocomplete="off"
          enterkeyhint="done"
          value={text}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary">{action}</button>
    </form>
  );
}

export function FilePicker(
  { label, accept, onPick }: { label: string; accept: string; onPick(file: File): unknown },
) {
  const pick = guarded((field: HTMLInputElement) => {
    const [file] = field.files ?? [];
    field.value = ""; // So that the same file can be chosen again.
    return file && onPick(file);
  });
  return (
    <label class="button file-picker">
      <Icon name="file" />
      <span>{label}</span>
      <input
        type="file"
        class="unseen"
        accept={accept}
        onInput={(event) => pick(event.currentTarget)}
      />
    </label>
  );
}
