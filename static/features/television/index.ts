// The television's link and remote.

export { BoardPage, BoardRow } from "./remote.tsx";
