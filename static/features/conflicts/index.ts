// Entries that could not be applied, for a host to settle.

export { ConflictsPage } from "./conflicts.tsx";
export { HeldGamePage } from "./rematch.tsx";
export { tellChange } from "./clash.tsx";
