// biome-ignore-all format: generated
// Generated from crates/server/src/protocol/. To rewrite it:
// UPDATE_TYPES=1 cargo test -p sticks-and-beans-server typescript

export type Level = "easy" | "fair" | "master";

export type Pace = "now" | "days";

export type Phrase = "goodLuck" | "ouch" | "wellPlayed" | "thanks";

export type NewRoom = { record: string, seat?: number | null, name?: string | null, token?: string | null, bots?: Array<Level | null>, pace?: Pace | null, };

export type RoomMade = { room: string, seat: number, token: string, };

export type StatusRequest = { rooms: { [key in string]: StatusQuery }, };

export type StatusQuery = { token?: string | null, since?: number | null, };

export type StatusReply = { rooms: { [key in string]: RoomStatus | null }, };

export type RoomStatus = { pace: Pace, turn: number | null, offers: Array<number>, waiting: boolean, series: string, changed: number, finished: Array<RoomGame>, game: number, record: string, you: number | null, seats: Array<SeatHolder>, };

export type RoomGame = { game: number, record: string, you: number | null, seats: Array<SeatHolder>, };

export type SeatHolder = { "kind": "open" }
  | { "kind": "bot", level: Level, 
/**
 * The absent player for whom it stands in.
 */
name?: string, }
  | { "kind": "person", name: string, };

export type Request = { "type": "hello", token?: string | null, }
  | { "type": "join", name?: string | null, token?: string | null, }
  | { "type": "name", name: string, }
  | { "type": "throw", game: number, at: number, }
  | { "type": "move", game: number, at: number, from: number, }
  | { "type": "bot", seat: number, level: Level, }
  | { "type": "unseat", seat: number, }
  | { "type": "leave" }
  | { "type": "offer", game: number, wager?: boolean | null, }
  | { "type": "decline", game: number, }
  | { "type": "pace", pace: Pace, }
  | { "type": "say", phrase: Phrase, }
  | { "type": "ping" };

export type Reply = { "type": "room", protocol: number, game: number, record: string, you: number | null, seats: Array<SeatView>, extras: Array<string>, pace: Pace, host?: number, offers: Array<number>, wager?: number, series: string, }
  | { "type": "seated", seat: number, token: string, }
  | { "type": "action", game: number, at: number, word: string, }
  | { "type": "seats", seats: Array<SeatView>, }
  | { "type": "pace", pace: Pace, host?: number, }
  | { "type": "offers", game: number, offers: Array<number>, wager?: number, }
  | { "type": "said", seat: number, phrase: Phrase, }
  | { "type": "refused" } & RoomError
  | { "type": "pong" };

export type SeatView = { "kind": "open" }
  | { "kind": "bot", level: Level, 
/**
 * The absent player for whom it stands in.
 */
name?: string, }
  | { "kind": "person", name: string, online: boolean, deserted: boolean, };

export type NewGroup = { spec: string, token: string, names: Array<string>, };

export type GroupMade = { code: string, };

export type GroupRequest = { "type": "hello", code: string, token?: string | null, }
  | { "type": "join", token: string, name?: string | null, }
  | { "type": "again" }
  | { "type": "leave" }
  | { "type": "pair" }
  | { "type": "remove", member: number, }
  | { "type": "rules", spec: string, }
  | { "type": "lock", locked: boolean, }
  | { "type": "names", typed: boolean, }
  | { "type": "csv", headings: [string, string, string, string], }
  | { "type": "ping" };

export type GroupReply = { "type": "group" } & GroupView
  | { "type": "overview" } & Overview
  | { "type": "csv", text: string, }
  | { "type": "refused" } & RoomError
  | { "type": "pong" };

export type GroupView = { code: string, spec: string, started: boolean, locked: boolean, full: boolean, typedNames: boolean, host: boolean, you: MemberView | null, };

export type MemberView = { name: string, room: string | null, waiting: boolean, };

export type Overview = { standings: Array<Standing>, tables: Array<TableView>, throws: Array<number>, };

export type Standing = { member: number, name: string, place: number, won: number, played: number, status: MemberStatus, };

export type MemberStatus = "waiting" | "playing" | "done" | "left";

export type TableView = { room: string, spec: string, names: Array<string | null>, actions: number, position: import("../../core/types").Position, winner: number | null, };

export type Code = "noRoom" | "origin" | "full" | "stale" | "notYourTurn" | "notSeated" | "illegal" | "badMessage" | "badRecord" | "badName" | "tooLarge" | "tooFast" | "tooManyConnections" | "tooManyRooms" | "unavailable" | "noGroup" | "locked" | "tooManyCodes";

export type RoomError = { code: Code, message: string, };
