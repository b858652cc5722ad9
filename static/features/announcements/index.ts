// What guests announce from their own pages, and what happened without the host.

export { AnnouncingSwitch } from "./open.tsx";
export { GUESTS_NEWS } from "./frame.tsx";
