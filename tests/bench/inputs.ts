// Large values for links, which the page and the command line are both timed on.

export const scattered = (count) =>
  Array.from({ length: count }, (_, index) => `${1 + ((index * 7919) % 1000)}.${1 + ((index * 104729) % 997)}`).join(",");

export const longGame = Array.from({ length: 900 }, (_, ply) => `1000.${1000 - ply}-1000.${999 - ply}`).join(",");
