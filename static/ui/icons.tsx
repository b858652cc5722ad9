// Line drawings on a grid of 24. A game may bring its own, as an `Outline`.

import { useMemo } from "preact/hooks";

const OUTLINES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "M5 12.5l4.5 4.5L19 7.5",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4",
  more: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 8h9m4 0h3M4 16h3m4 0h9M13 8a2 2 0 104 0 2 2 0 10-4 0M7 16a2 2 0 104 0 2 2 0 10-4 0",
  book: "M12 7C10 5 6 4.5 3 5.5v13c3-1 7-.5 9 1.5 2-2 6-2.5 9-1.5v-13C18 4.5 14 5 12 7v13",
  help: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M9.3 9.6a2.7 2.7 0 114 2.4c-.9.5-1.3 1-1.3 1.8M12 17v0",
  globe: "M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  people:
    "M6 8a3 3 0 106 0 3 3 0 10-6 0M3 19c0-7 12-7 12 0M15 5.2a3 3 0 010 5.6M17 14c2.5.6 4 2.3 4 5",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  pen: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  phone: "M8 3h8a1 1 0 011 1v16a1 1 0 01-1 1H8a1 1 0 01-1-1V4a1 1 0 011-1zM11 18h2",
  waiting: "M7 4h10M7 20h10M8 4c0 7 8 9 8 16M16 4c0 7-8 9-8 16",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  eye: "M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0zM9 12a3 3 0 106 0 3 3 0 10-6 0",
  mask:
    "M2 8c4-1.5 7-.5 10 1 3-1.5 6-2.5 10-1 0 10-7 10.5-10 7-3 3.5-10 3-10-7zM6 11.5l3 1M18 11.5l-3 1",
  crown: "M4 8l4 4 4-7 4 7 4-4-2 10H6zM6 21h12",
  swap: "M7 4L3 8l4 4M3 8h14M17 12l4 4-4 4M21 16H7",
  door: "M13 8V4H4v16h9v-4M9 12h12M18 9l3 3-3 3",
  cards:
    "M10 4h9a1 1 0 011 1v13a1 1 0 01-1 1h-9a1 1 0 01-1-1V5a1 1 0 011-1zM6.5 6.5L3 7.5l3.5 13 2-.5M14.5 8.5l2.5 3-2.5 3-2.5-3z",
  broken: "M12 7C9 2 3 4 3 9c0 4 5 8 9 11 4-3 9-7 9-11 0-5-6-7-9-2l-2 4 4 2-2 4",
  arrow: "M4 20L20 4M15 4h5v5M4 16h4v4M5 5c8-1 15 6 14 14z",
  timer: "M4 13.5a8 8 0 1016 0 8 8 0 10-16 0M12 13.5V9M9.5 2.5h5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2zM14 20v0M20 14v0",
  save: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  board: "M3 5h18v12H3zM8 21h8M12 17v4",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  rings:
    "M3 14a6 6 0 1012 0 6 6 0 10-12 0M9 14a6 6 0 1012 0 6 6 0 10-12 0M15 8l-2-2.5L14 4h2l1 1.5z",
};

export interface Outline {
  path: string;
}

export type IconName = keyof typeof OUTLINES | Outline;

export function Icon({ name }: { name: IconName }) {
  return useMemo(() => (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={typeof name === "string" ? OUTLINES[name] : name.path} />
    </svg>
  ), [name]);
}

/** A game's drawing: that of `rules`, or else of the game that it is inside. */
export function Crest({ rules }: { rules?: string }) {
  return <span class="crest" data-game={rules} />;
}

/** The shell draws it once, as the laptop's pages do. */
export function Ornament() {
  return (
    <svg class="ornament" aria-hidden="true">
      <use href="#ornament" />
    </svg>
  );
}
