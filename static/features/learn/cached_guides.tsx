// The guides that the laptop drew and the phone keeps, one file a language.

import { useKeptJson } from "../../ui/frame/kept_json.ts";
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
  const guides = useKeptJson<Record<string, Guide>>(guidesIn(language));
  return guides && guides[rules];
}

export function Missing({ guide }: { guide: unknown }) {
  const failed = t("This guide is not on the phone yet. Move closer to the laptop.");
  return <p class="lead">{guide === null ? failed : t("One moment…")}</p>;
}
