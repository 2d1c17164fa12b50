/** What crosses the socket, as docs/protocol.md describes it. Only `tsc` reads this file. */

/** @import { Refusal } from "../core/http.js" */

/**
 * @typedef {"playing" | "won" | "lost" | "quit"} Status
 * @typedef {{do: string} & Record<string, unknown>} Move
 * @typedef {{outcome: string, points?: number}} Outcome
 */

/**
 * Only a game's own folder knows the shapes of its `state` and `last`.
 * @template [State=unknown]
 * @template {Outcome} [Last=Outcome]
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
 * @property {boolean} homework
 * @property {boolean} hinted
 * @property {boolean} void
 * @property {number | null} par
 * @property {string | null} share
 * @property {string | null} picture
 * @property {State} state
 * @property {Last | null} last
 */

/**
 * A racer's progress.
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
 * @property {number} [extra_carrots]
 * @property {number} [mistakes]
 *
 * @typedef {[ms: number, done: number, count: number][]} Track
 * @typedef {{name: string, character: string, mode?: string, standing: Standing, track: Track}} Ghost
 */

/**
 * @typedef {object} RowDetails
 * @property {string} name
 * @property {string | null} character Null for a bot.
 * @property {number | null} place
 * @property {boolean} [void]
 * @property {boolean} online
 * @property {"online" | "reconnecting" | "away" | "left"} presence
 * @property {boolean} earlier
 * @property {number | null} bot
 * @property {Track | null} track
 * @property {string | null} [mode]
 * @property {number | null} [par]
 * @property {number} [stumbled_at] The page adds this: when it heard of their last mistake.
 * @property {number | null} [team] Between races, their team for the next.
 * @property {number | null} [raced_for]
 * @property {string} [level] The page adds this in a race with levels: the label, or "" in a class.
 *
 * @typedef {Standing & RowDetails} Row A room's record of one racer.
 * @typedef {{player: string, name: string, role: string, online: boolean}} Member
 */

/**
 * A racer's line in a match's table.
 * @typedef {object} Score
 * @property {string} player
 * @property {string} name
 * @property {string | null} character
 * @property {number | null} bot
 * @property {number} points
 * @property {number} place
 * @property {number} gained
 * @property {number | null} was
 *
 * @typedef {{team: number, points: number, place: number, size: number, gained: number}} TeamScore
 * @typedef {"choices" | "mistakes" | "comeback" | "speed" | "par"} Feat
 * @typedef {{feat: Feat, player: string, figure: number}} Award
 */

/**
 * @typedef {object} Match
 * @property {number} race
 * @property {number} of
 * @property {string[]} modes
 * @property {number} minutes
 * @property {boolean} over
 * @property {boolean} cut_short
 * @property {boolean} paused
 * @property {number | null} next_at
 * @property {Score[]} scores
 * @property {TeamScore[]} teams
 * @property {Award[]} awards
 * @property {string[]} leaders
 *
 * @typedef {Record<string, string>} Levels Someone's own mode in each game, by the game's slug.
 */

/**
 * Someone who has begun the room's daily today.
 * @typedef {object} DayDetails
 * @property {string} mode
 * @property {Status} status
 * @property {boolean} void
 * @property {Ending | null} result
 * @property {number | null} place
 * @property {number | null} points
 *
 * @typedef {{player: string, name: string, character: string}} Person
 * @typedef {{count: number, done: number, of: number, elapsed_ms: number | null, over_par: number | null}} Ending
 * @typedef {Person & DayDetails} DayLine
 * @typedef {Person & {points: number, place: number}} WeekScore
 */

/**
 * @typedef {object} Today
 * @property {string} date
 * @property {number} number
 * @property {string} mode
 * @property {Record<string, string>} levels The mode that counts, for those for whom it is another.
 * @property {DayLine[]} played
 * @property {Person[]} waiting
 * @property {number} waiting_count
 * @property {WeekScore[]} week
 * @property {WeekScore[]} champions Last week's.
 * @property {number} streak
 */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {number} version
 * @property {string | null} daily
 * @property {Today | null} today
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
 * @property {number | null} ended_at
 * @property {boolean} last_call
 * @property {number | null} last_call_at
 * @property {boolean} has_levels
 * @property {Record<string, Levels>} levels
 * @property {number} teams
 * @property {TeamScore[]} team_scores
 * @property {number | null} goal
 * @property {Match | null} match
 * @property {Row[]} rows
 * @property {{player: string, name: string, character: string, team?: number}[]} others
 * @property {string[]} watchers
 * @property {string[]} screens
 * @property {string[]} renamed
 * @property {string[]} leaders
 * @property {string[]} free_names
 * @property {string[]} named
 * @property {string[]} teachers
 * @property {boolean} private_list
 * @property {boolean} lanes
 * @property {boolean} clocks
 * @property {string[]} without_lanes
 * @property {string[]} without_clocks
 */

/**
 * One line of a class's register.
 * @typedef {object} Line
 * @property {string} name
 * @property {string | null} pupil
 * @property {boolean} visitor
 * @property {string | null} player Whoever has the seat.
 * @property {boolean} online
 * @property {boolean} removed
 * @property {number | null} tap
 * @property {{id: number, games: number}[]} past_taps
 * @property {Levels} levels
 *
 * @typedef {{id: number, name: string, pupil: string, visitor: boolean}} Ask
 * @typedef {{lines: Line[], asks: Ask[]}} Register
 */

/**
 * @typedef {"nice" | "wow" | "oops" | "close" | "good_game" | "again"} Reaction
 * @typedef {{mode?: string, deal?: string, minutes?: number, bots?: number[]}} RaceChoices
 * @typedef {{name?: string, locked?: boolean, reactions?: boolean, last_call?: boolean, daily?: string, teams?: number, private_list?: boolean, lanes?: boolean, clocks?: boolean}} RoomSettings
 * @typedef {{mode: string, deal: "daily" | "fresh", date?: string, timed?: boolean, same_as?: string | null}} StartFields
 * @typedef {Record<string, never>} NoFields
 */

/**
 * Each op that the pages send, with its fields and the fields of its reply.
 * @typedef {{
 *   ping: [NoFields, {now: number, build: string, language: string}],
 *   move: [{game: string, seq: number, move: Move}, {game: Game}],
 *   "game.start": [StartFields, {game: Game}],
 *   "homework.next": [{homework: string}, {game: Game, number: number, games: number, left: number}],
 *   "game.get": [{game: string}, {game: Game}],
 *   "game.ghosts": [{game: string, room?: string | null}, {ghosts: Ghost[]}],
 *   "game.hint": [{game: string}, {game: Game, best: Move, why: {reason: string}}],
 *   "room.join": [{code: string, watch?: boolean, screen?: boolean}, {room: Room}],
 *   "room.leave": [NoFields, {}],
 *   "room.react": [{reaction: Reaction}, {}],
 *   "room.spectate": [{games: string[]}, {games: Game[]}],
 *   "room.choose": [RaceChoices, {room: Room}],
 *   "room.start": [NoFields, {room: Room}],
 *   "room.extend": [{minutes: number}, {room: Room}],
 *   "room.end": [NoFields, {room: Room}],
 *   "room.set": [RoomSettings, {room: Room}],
 *   "room.new_code": [NoFields, {room: Room}],
 *   "room.close": [NoFields, {}],
 *   "room.members": [NoFields, {members: Member[], pupils: string[]}],
 *   "room.kick": [{player: string}, {room: Room}],
 *   "room.readmit": [{player: string}, {room: Room}],
 *   "room.rename": [{player: string, name: string, allow: boolean}, {room: Room}],
 *   "room.hand_over": [{player: string}, {room: Room}],
 *   "room.levels": [{players: string[], mode: string, clear: boolean}, {room: Room}],
 *   "room.team": [{player: string, team: number}, {room: Room}],
 *   "room.deal_teams": [NoFields, {room: Room}],
 *   "match.start": [{modes: string[], minutes: number}, {room: Room}],
 *   "match.pause": [{paused: boolean}, {room: Room}],
 *   "match.end": [NoFields, {room: Room}],
 *   "class.register": [NoFields, {register: Register}],
 *   "class.mend": [{tap: number, pupil: string}, {room: Room}],
 *   "class.free": [{pupil: string}, {room: Room}],
 *   "class.answer": [{ask: number, agree: boolean}, {room: Room}],
 *   "class.undo": [{player: string}, {room: Room}],
 *   "class.end": [NoFields, {room: Room}],
 * }} Ops
 */

/**
 * @template {keyof Ops} Op
 * @typedef {Ops[Op][0]} Fields
 */

/**
 * A refused move carries the current `game` when its error is `move.stale`.
 * @template {keyof Ops} Op
 * @typedef {({ok: true} & Ops[Op][1]) | (Refusal & (Op extends "move" ? {game?: Game} : {}))} Reply
 */

/**
 * @typedef {{push: "room", room: Room}
 *   | {push: "rows", code: string, race: number, rows: Standing[]}
 *   | {push: "boards", games: Game[]}
 *   | {push: "reactions", code: string, reactions: {player: string, reaction: Reaction}[]}
 *   | {push: "removed", code: string, reason: "removed" | "closed" | "unseated", message: string}
 *   | {push: "banned", message: string}} Push
 */

export {};
