// The guest list, and reading one from a file or a message.

export { ArrivalsPage, GuestPage } from "./guest.tsx";
export { GuestsPage } from "./guests.tsx";
export { PreviewPage } from "./preview.tsx";
export { ReusePage } from "./reuse.tsx";
