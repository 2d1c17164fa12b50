/** The shapes that the server sends, as docs/protocol.md describes them. Only `tsc` reads this. */

/**
 * @typedef {{game: string, title: string, label: string}} Mode
 * @typedef {"playing" | "won" | "lost" | "quit"} Status
 * @typedef {{do: string} & Record<string, unknown>} Move
 */

/**
 * @template [State=any]
 * @typedef {object} Game
 * @property {string} id
 * @property {string} mode
 * @property {string | null} date
 * @property {number | null} number
 * @property {number} seq
 * @property {Status} status
 * @property {number} count
 * @property {number} done
 * @property {number} of
 * @property {boolean} ranked
 * @property {boolean} timed
 * @property {number | null} started_at
 * @property {number | null} elapsed_ms
 * @property {boolean} solo
 * @property {boolean} hinted
 * @property {number | null} par
 * @property {string | null} share
 * @property {State} state
 * @property {({outcome: string, points?: number} & Record<string, any>) | null} last
 */

/**
 * @typedef {object} Standing
 * @property {string} player
 * @property {string | null} game
 * @property {number} seq
 * @property {Status | null} status
 * @property {number} done
 * @property {number} of
 * @property {number} count
 * @property {number} least
 * @property {number | null} elapsed_ms
 * @property {number | null} advanced_at
 *
 * @typedef {Standing & {name: string, place: number | null, void?: boolean, bot?: number | null}} Ranked
 * @typedef {[ms: number, done: number, count: number][]} Track
 * @typedef {{name: string, standing: Standing, track: Track}} Ghost
 *
 * @typedef {object} RowDetails
 * @property {boolean} online
 * @property {"online" | "reconnecting" | "away" | "left"} presence
 * @property {boolean} earlier
 * @property {number | null} bot
 * @property {Track | null} track
 * @property {boolean} [ghost] Set by the page, on a lane that plays back an earlier game.
 * @typedef {Ranked & RowDetails} Row
 */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {number} version
 * @property {string} mode
 * @property {string} deal
 * @property {"daily" | "fresh" | null} next_deal
 * @property {string} name
 * @property {boolean} class
 * @property {boolean} locked
 * @property {boolean} reactions
 * @property {number} minutes
 * @property {number[]} bots
 * @property {Record<string, Status>} played
 * @property {string} host
 * @property {string | null} stand_in
 * @property {number} race
 * @property {string | null} race_mode
 * @property {number | null} race_daily
 * @property {"lobby" | "countdown" | "racing" | "finished"} phase
 * @property {number | null} starts_at
 * @property {number | null} ends_at
 * @property {Row[]} rows
 * @property {{player: string, name: string}[]} others
 * @property {string[]} watchers
 * @property {string[]} free_names
 * @property {string[]} named
 */

/**
 * @typedef {{ok: boolean, error?: string, message?: string} & Record<string, any>} Reply
 * @typedef {{push: string} & Record<string, any>} Push
 * @typedef {{id: string, name: string, guest: boolean}} Player
 * @typedef {{today: number, high_score: number, to_beat: number, earning: boolean}} Points
 *
 * @typedef {object} GameStats
 * @property {number} streak
 * @property {boolean} held
 * @property {boolean} void
 * @property {Points | null} points
 * @property {number | null} place
 * @property {number | null} winners
 * @property {{name: string, place: number | null, standing: Standing, hinted: boolean}[]} rivals
 */

/**
 * What a board may ask of the panel that it stands on.
 * @typedef {object} BoardOwner
 * @property {(move: Move) => void} move Does nothing while an earlier move is unanswered.
 * @property {() => void} [onAdvance] The board has moved on without a move.
 * @property {import("../games/panel/talk.js").Talk} talk
 * @property {boolean} racing
 */

/**
 * One game's board. It draws what it is shown, and holds none of the rules.
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {(game: Game, justMoved: boolean) => void} show
 * @property {number} [countShown] If it can differ from the game's count.
 * @property {(stats: GameStats) => void} [showStats]
 * @property {(best: Move, played?: Move) => void} mark Points moves out, until the next `show`.
 * @property {() => void} focus
 * @property {(event: KeyboardEvent) => boolean} key Returns whether it used the key.
 */

/**
 * What each module in boards/ exports.
 * @typedef {[label: string, value: string | number]} Figure
 * @typedef {object} Kit
 * @property {(panel: BoardOwner, game: Game) => Board} createBoard
 * @property {(count: number) => string} countInWords
 * @property {(game: Game, stats: GameStats | null) => Figure[]} liveFigures
 * @property {(game: Game) => Figure[]} finalFigures
 * @property {(game: Game) => HTMLElement} miniature A board to look at, not to play on.
 * @property {(standing: Standing) => string} whereabouts How far an unfinished game got.
 * @property {(game: Game) => boolean} isChoosing Whether a hint would have anything to say.
 * @property {(game: Game) => string} positionInWords
 * @property {() => string} victory
 * @property {() => string} playAgain
 */

/**
 * The coach's view of one choice. For a hint, `move` is the best.
 * @typedef {object} Advice
 * @property {Move} move
 * @property {Move} best
 * @property {number} cost
 * @property {{reason: string} & Record<string, any>} why
 */

/**
 * What each boards/GAME/coaching.js exports.
 * @typedef {object} CoachKit
 * @property {(spot: Record<string, number>) => string} place
 * @property {(advice: Advice) => string} hint
 * @property {(move: Move) => string} moveInWords
 * @property {(advice: Advice) => string} costInWords
 * @property {(advice: Advice) => string} explain
 */

export {};
