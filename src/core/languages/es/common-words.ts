export const commonWords = `el la los las de del y es un una en que por para no con se lo al a su pero como más está
  son hay yo sí muy este esta le ya o hasta antes será vamos`;
