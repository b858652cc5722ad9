// The guides that the laptop drew and the phone keeps, one file a language.

import { useEffect, useState } from "preact/hooks";
import { usePhone } from "../../ui/frame/phone.ts";
import { language, t } from "../../ui/language.ts";

/** `when` lists the facts that must hold, or with "not " before them, must not. */
export type Passage = [
  headings: [title: string, picture: string, when: string[]][],
  phrases: [html: string, when: string[]][],
];

interface Guide {
  article: string;
  lesson: Passage[];
}

export function guidesIn(code: string): string {
  return `guides/${code}.json`;
}

/** Undefined while it is read, and null if it could not be. */
export function useGuide(rules: string): Guide | null | undefined {
  const { files, laptop } = usePhone();
  const [guide, setGuide] = useState<Guide | null>();
  useEffect(() => {
    files.text(guidesIn(language)).then((text) => JSON.parse(text)[rules], () => null)
      .then(setGuide);
  }, [rules, language, laptop.link]);
  return guide;
}

export function Missing({ guide }: { guide: unknown }) {
  const failed = t("This guide is not on the phone yet. Move closer to the laptop.");
  return <p class="lead">{guide === null ? failed : t("One moment…")}</p>;
}
