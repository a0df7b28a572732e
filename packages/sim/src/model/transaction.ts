/** `price` is the amount deducted from the balance; negative if the command pays the company. */
export interface Priced {
  price: number;
}

/** The issuer of a command. Bots use `player`; Independent pilots use `pilot`. */
export type Actor = 'player' | 'pilot';
