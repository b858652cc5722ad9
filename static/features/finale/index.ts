// The winners, the awards and the podium, as the host leads them.

export { FinaleChannel, FinalePage, FinaleRow } from "./finale.tsx";
