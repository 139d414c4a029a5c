export const commonWords = `le la les de des du et est un une en que qui pour pas nous vous je il elle on ce dans sur
  avec au aux à a l d qu c j sont mais ou par plus ne se ça oui sera avant`;
