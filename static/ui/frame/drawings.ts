// Drawings that the laptop makes from the same templates as paper: see `host/web/common/content/drawings.py`.

import { useEffect } from "preact/hooks";
import { usePhone } from "./phone.ts";

export const DRAWINGS = "drawings.svg";

/** Puts them all in the page, once, for any `<use>` to find. Until then, those stay blank. */
export function useDrawings(): void {
  const { files, laptop } = usePhone();
  useEffect(() => {
    const place = (markup: string) => {
      if (document.querySelector(".sprite > svg")) return;
      // Our own file: it holds no user's text.
      document.querySelector(".sprite")?.insertAdjacentHTML("beforeend", markup);
    };
    files.text(DRAWINGS).then(place, () => {}); // Out of reach: it tries again when that changes.
  }, [laptop.link]);
}
