// Any list of people. Once it is long, it is sorted and can be searched.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Chip, Chips } from "./chips.tsx";
import { t } from "./language.ts";
import { alphabetical, FEW, matches } from "./name_search.ts";

interface NamesProps<T> {
  of: readonly T[];
  name(person: T): string;
  /** Their order means something, such as seats. */
  ordered?: boolean;
  children(shown: readonly T[]): ComponentChildren;
}

export function Names<T>({ of: all, name, ordered, children }: NamesProps<T>) {
  const [typed, setTyped] = useState("");
  if (all.length <= FEW) return <>{children(all)}</>;
  const found = all.filter((person) => matches(name(person), typed));
  const counts = { found: found.length, all: all.length };
  return (
    <>
      <label class="field search">
        <span class="unseen">{t("Find a name")}</span>
        <input
          type="search"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="search"
          placeholder={t("Find a name")}
          value={typed}
          onFocus={(event) => event.currentTarget.select()} // The next name replaces the last.
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <p class={found.length < all.length ? "hint" : "unseen"} role="status">
        {found.length < all.length && t("Names shown: {found} of {all}", counts)}
      </p>
      {children(ordered ? found : alphabetical(found, name))}
    </>
  );
}

interface NameChipsProps<T> extends Omit<NamesProps<T>, "children"> {
  detail?(person: T): string | false | undefined;
  /** Makes them toggles. */
  pressed?(person: T): boolean | undefined;
  onTap(person: T): unknown;
  small?: boolean;
}

/** People to pick from. */
export function NameChips<T>({ detail, pressed, onTap, small, ...names }: NameChipsProps<T>) {
  return (
    <Names {...names}>
      {(shown) => (
        <Chips small={small}>
          {shown.map((person) => (
            <Chip
              key={names.of.indexOf(person)}
              label={names.name(person)}
              detail={detail?.(person)}
              pressed={pressed?.(person)}
              onTap={() => onTap(person)}
            />
          ))}
        </Chips>
      )}
    </Names>
  );
}
