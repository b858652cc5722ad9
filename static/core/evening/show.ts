// What the host has put on the television.

export interface Show {
  /** With none, the board follows the evening by itself. */
  scene: string;
  /** A game, or its rules. */
  subject: string;
  step: number;
  at: number;
  /** In the log: what arrives later may end the scene. */
  position: number;
}

export const NO_SHOW: Show = { scene: "", subject: "", step: 0, at: 0, position: 0 };
