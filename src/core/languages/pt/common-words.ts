export const commonWords = `o a os as de do da dos das e é um uma em no na nos que por para não com se ao mas como
  mais está são eu você sim muito isso ele ela já ou até antes será vamos vai foi`;
