// Starting a game, and the frame round every game's own screen.

export { GamesPage } from "./choice.tsx";
export { ClockPage } from "./clock.tsx";
export { GamePage } from "./game.tsx";
export { MenuPage } from "./menu.tsx";
export { NamingPage } from "./naming.tsx";
export { PlayersPage } from "./players.tsx";
export { PutAwayPage } from "./put_away.tsx";
export { ReadyPage } from "./ready.tsx";
