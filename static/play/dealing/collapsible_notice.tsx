// A notice that stays true for a while, and gives its room back to the game once it is read.

import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icons.tsx";
import { t } from "../../ui/language.ts";
import type { At } from "../screen.ts";

interface Props extends At {
  name: string;
  /** What it is about. When that changes, it is unread again. */
  about: string;
  /** What is left of it: a few words that open it again, or something to draw instead. */
  brief: ComponentChildren;
  children: ComponentChildren;
}

export function CollapsibleNotice({ place: { phone, game }, name, about, brief, children }: Props) {
  const key = `read.${name}.${game.id}`;
  const note = (read: string) => () => phone.preferences.choose(key, read);
  if (phone.preferences.recall(key) !== about) {
    return (
      <div class="shrinking">
        {children}
        <Button look="tool" icon="check" onTap={note(about)}>{t("Got it")}</Button>
      </div>
    );
  }
  if (typeof brief !== "string") return <>{brief}</>;
  return (
    <button type="button" class="shrunk" aria-expanded={false} onClick={note("")}>
      <span>{brief}</span>
      <Icon name="next" />
    </button>
  );
}
