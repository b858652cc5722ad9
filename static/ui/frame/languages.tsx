// Switching language, which any screen may offer.

import type { Preferences } from "../../core/store/preferences.ts";
import { Button } from "../button.tsx";
import { Chip, Chips } from "../chips.tsx";
import { language, pack, speak, t } from "../language.ts";
import { Section } from "../text.tsx";
import { usePhone } from "./phone.ts";

export function chooseLanguage(preferences: Preferences, code: string): void {
  speak(code, language);
  preferences.choose("language", language);
}

/** Switches to the next language, which it names. */
export function LanguageButton() {
  const { preferences } = usePhone();
  const codes = Object.keys(pack.languages);
  const next = codes[(codes.indexOf(language) + 1) % codes.length];
  return (
    <Button look="tool" icon="globe" steady onTap={() => chooseLanguage(preferences, next)}>
      {pack.languages[next]}
    </Button>
  );
}

export function Languages() {
  const { preferences } = usePhone();
  return (
    <Section title={t("Language")}>
      <Chips>
        {Object.entries(pack.languages).map(([code, label]) => (
          <Chip
            key={code}
            label={label}
            pressed={code === language}
            onTap={() => chooseLanguage(preferences, code)}
          />
        ))}
      </Chips>
    </Section>
  );
}
