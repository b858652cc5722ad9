// The icons that only Assassin uses.

import type { Outline } from "../../ui/icons.tsx";

export const DAGGER: Outline = { path: "M20 4l-1 5-8 7-3-3 7-8zM6 11l7 7M9.5 14.5L4 20" };
export const SIGHTS: Outline = {
  path: "M5 12a7 7 0 1014 0 7 7 0 10-14 0M12 2v6M12 16v6M2 12h6M16 12h6",
};
export const CIRCLE: Outline = { path: "M5.5 12a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0z" };
