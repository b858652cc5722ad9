// All that a screen can reach. The app is drawn again whenever any of it changes.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Countdown } from "../../core/store/countdown.ts";
import type { Preferences } from "../../core/store/preferences.ts";
import type { Store } from "../../core/store/store.ts";
import type { Door } from "../../core/sync/door.ts";
import type { Laptop } from "../../core/sync/sync.ts";
import type { AppCache } from "../../platform/app_cache.ts";

export interface Phone {
  store: Store;
  laptop: Laptop;
  preferences: Preferences;
  countdown: Countdown;
  files: AppCache;
  door: Door;
}

export const ThisPhone = createContext<Phone | null>(null);

export function usePhone(): Phone {
  const phone = useContext(ThisPhone);
  if (!phone) throw new Error("A screen is drawn outside the app.");
  return phone;
}
