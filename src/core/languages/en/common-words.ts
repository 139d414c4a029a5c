export const commonWords = `the and of to a in is that it for on with we you i this be will are have was not but so at
  by as they can do if or what from there would should about our he she has were yeah`;

/** Those that are neither a name nor a word of another language, so that one is enough. */
export const tellingWords = ['the', 'and', 'with', 'that', 'this', 'from', 'should', 'would'];
