// Questions about the game that several views ask.

/** @param {Game} game */
export const handsNow = (game) => game.hands.filter((hand) => hand.round === game.round);

/** @param {Game} game */
export const playersNow = (game) => game.players.filter((player) => player.playing);

/** @type {(game: Game, name: string | null) => Hand | undefined} */
export const heldBy = (game, name) => handsNow(game).find((hand) => hand.holder === name);

/** @type {(game: Game, name: string) => Hand | undefined} */
export const writtenBy = (game, name) => handsNow(game).find((hand) => hand.writer === name);

/** @type {(state: State, number: number | null) => Action | undefined} */
export const cardAction = ({ actions }, number) =>
  actions.find(({ name, about }) => name === "card" && about === number);

/**
 * The attribute that gives an element a player's colour.
 * @type {(game: Game, name: string) => Attributes}
 */
export const colorOf = (game, name) => ({
  "data-seat": game.players.findIndex((player) => player.name === name) % 6,
});
