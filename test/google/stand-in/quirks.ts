/** Behaviour of Google that nobody has confirmed. The product must work with either value of each. */
export const defaultQuirks = {
  emptyPageLacksItems: true,
  oversizedPageIsClamped: true,
  childrenFollowToAnotherList: true,
  updatedMinIsInclusive: true,
  longTextIsCut: false,
  issuerHasScheme: true,
};

export type Quirks = typeof defaultQuirks;

export const oppositeQuirks = Object.fromEntries(
  Object.entries(defaultQuirks).map(([name, value]) => [name, !value]),
) as Quirks;
