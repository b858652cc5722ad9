/** The first `count` of a ranking, and all who tie with the last of them. */
export function leading<Line extends { points: number }>(ranked: Line[], count = Infinity): Line[] {
  return ranked.filter(({ points }, index) => index < count || points === ranked[count - 1].points);
}
