// What each game shows on the phone.

import type { Screen } from "../play/screen.ts";
import { screen as amours } from "./amours/screen.tsx";
import { screen as assassin } from "./assassin/screen.tsx";
import { screen as candyman } from "./candyman/screen.tsx";
import { screen as contrats } from "./contrats/screen.tsx";
import { screen as magie } from "./magie/screen.tsx";

export const SCREENS: Record<string, Screen> = { amours, assassin, candyman, magie, contrats };
