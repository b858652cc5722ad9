// The guest list, and reading one from a file or a message.

export { FirstPlayersPage } from "./first_players.tsx";
export { ArrivalsPage, GuestPage } from "./guest.tsx";
export { GuestsPage } from "./guests.tsx";
export { PreviewPage } from "./preview.tsx";
export { ReusePage } from "./reuse.tsx";
