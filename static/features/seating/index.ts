// Seating a large party, and following its tables.

export { type Order } from "./plan.ts";
export { rematchOf, type Seating } from "./rematch.ts";
export { RoomPage } from "./room.tsx";
export { SeatingPage } from "./seating.tsx";
export { fewest, isBehind, most, sum, tablesByGame, type TableSize, tableSizes } from "./sizes.ts";
export { following, gameEntries, redealEntries, spareNames, undoingEntries } from "./starting.ts";
export { sizeFault } from "./warnings.ts";
export { isCrowded, RoomRow, seatedLine, SeatingRow } from "./ways_in.tsx";
