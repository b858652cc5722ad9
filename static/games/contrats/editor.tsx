// Typing one contract. What is typed so far is kept in the form's draft, as `picks.typing`.

import { useRef, useState } from "preact/hooks";
import { newId } from "../../core/util/random.ts";
import { type Opened, picks } from "../../play/questions.ts";
import { submitting } from "../../ui/fields.tsx";
import { useEvents, useInterval } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icons.tsx";
import { t } from "../../ui/language.ts";
import { guarded } from "../../ui/messages.ts";
import { revise } from "../../ui/router.ts";
import type { Choose } from "./cards.tsx";
import { recorded, shown } from "./deck.ts";
import type { Contract } from "./rules.ts";
import { equipmentIn, MAX_TEXT, numberIn, tidy } from "./words.ts";

type Field = "title" | "operation" | "cover" | "reward" | "needs";
/** The fields, and the id of the `card` being corrected. */
export type Typing = Record<Field | "card", string>;

const BLANK: Typing = { card: "", title: "", operation: "", cover: "", reward: "", needs: "" };
const FORM = "contrats-fields";
// Safari allows 100 writes to the history in 30 seconds, which is less than one a key.
const SAVE_EVERY = 400;

export function Editor({ typing, onDone }: { typing?: Typing | null; onDone: Choose }) {
  const [typed, setTyped] = useState(typing ?? BLANK);
  const saved = useRef(typed);
  const save = () => {
    if (saved.current === typed) return;
    saved.current = typed;
    revise<Opened>({ picks: { ...picks(), typing: typed }, typed: true });
  };
  useInterval(SAVE_EVERY, guarded(save));
  useEvents(["click"], guarded(save), true); // Before Cancel looks for something to lose.
  const done = () => {
    save(); // So that Back finds it.
    return onDone(contractIn(typed));
  };
  const field = (name: Field) => ({
    name,
    value: typed[name],
    onInput: ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) =>
      setTyped((before) => ({ ...before, [name]: value })),
  });
  const number = (name: Field, label: string) => (
    <label class="field">
      {label}
      <input {...field(name)} inputmode="numeric" maxlength={3} />
    </label>
  );
  return (
    <form
      id={FORM}
      class="contrats-editor"
      autocomplete="off"
      data-busy={typed !== BLANK || undefined}
      onSubmit={submitting(done)}
    >
      <label class="field wide">
        {t("Target (optional)")}
        <input {...field("title")} placeholder={t("Senator Brady")} maxlength={MAX_TEXT} />
      </label>
      {number("operation", t("Operation"))}
      {number("cover", t("Cover"))}
      {number("reward", t("Reward"))}
      <label class="field wide">
        {t("Equipment, if any, between commas")}
        <input
          {...field("needs")}
          autocapitalize="none"
          placeholder={t("sniper rifle, laser sight")}
          maxlength={MAX_TEXT}
        />
      </label>
    </form>
  );
}

/** The editor's button, for the dock. */
export function Submit({ children }: { children: string }) {
  return (
    <button type="submit" form={FORM} class="button primary">
      <span class="button-icon">
        <Icon name="check" />
      </span>
      <span>{children}</span>
    </button>
  );
}

/** In the editor that is on screen now, which after a `pick` is a new one. */
export function focusField(name: Field): void {
  document.querySelector<HTMLInputElement>(`#${FORM} [name=${name}]`)?.focus();
}

/** A contract, ready to be corrected. */
export function typingOf({ id, title, operation, cover, reward, needs }: Contract): Typing {
  return {
    card: id,
    title: shown(tidy(title)),
    operation: String(operation),
    cover: String(cover),
    reward: String(reward),
    needs: needs.map(shown).join(", "),
  };
}

/** A field that is refused takes the focus. */
function contractIn(typing: Typing): Contract {
  const number = (name: Field, label: string) => {
    try {
      return numberIn(typing[name], label, 0);
    } catch (refusal) {
      focusField(name);
      throw refusal;
    }
  };
  return {
    id: typing.card || newId(),
    title: recorded(tidy(typing.title)),
    operation: number("operation", t("Operation")),
    cover: number("cover", t("Cover")),
    reward: number("reward", t("Reward")),
    needs: equipmentIn(typing.needs).map(recorded),
  };
}
