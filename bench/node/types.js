/**
 * What bench/load.py asks for.
 * @typedef {object} Job
 * @property {string} scenario
 * @property {"dicehop" | "textbook" | "colyseus"} server
 * @property {number} port
 * @property {string[]} cookies One for each player.
 * @property {Record<string, number[][]>} crunches The moves of each sorted throw, on a full grid.
 * @property {number} rooms
 * @property {number} size
 * @property {number} warm_up In seconds, as is the next.
 * @property {number} seconds
 * @property {boolean} whole_races Whether each room starts another race when it has finished one.
 */

/**
 * One connection, to any of the servers.
 * @typedef {object} Racer
 * @property {() => {game: string, seq: number} | null} nextMove Null while it has none to make.
 * @property {() => Promise<unknown>} move
 * @property {(game: string, seq: number) => void} onRow Set by the scenario.
 */

export {};
