export const commonWords = `der die das und ist nicht ich wir sie es ein eine einen zu den dem des mit auf für von im
  in an auch bis wird werden sind hat haben dass aber noch wie bei nach oder wenn zum zur am
  ja kann also was so um`;
