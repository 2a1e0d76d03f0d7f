// Written by tools/message_types.py from duelhall.server.messages. Edit those, then run it.

export interface Answer {
  number: number;
  picks: number[];
  type: "answer";
}

export type Arrow = "top-left" | "top" | "top-right" | "left" | "right" | "bottom-left" | "bottom" | "bottom-right";

export interface AttackView {
  attacker: string;
  target: string | null;
  defender: number;
}

export type Attribute = "EARTH" | "WATER" | "FIRE" | "WIND" | "LIGHT" | "DARK" | "DIVINE";

export interface Beat {
  kind: BeatKind;
  seat: number;
  pieces: string[];
  shown: string[];
  amount: number;
  speech: Span[];
  line: LogLine | null;
  scene: Scene;
}

export type BeatKind = "turn" | "phase" | "draw" | "summon" | "set" | "position" | "activate" | "resolve" | "attack" | "battle" | "destroy" | "move" | "damage" | "heal" | "reveal" | "chance" | "note" | "swarm" | "siege" | "storm" | "shield-turned" | "shield-held" | "shield-broken" | "recycle";

export interface CardInfo {
  key: string;
  passcode: number;
  name: string;
  kinds: Kind[];
  text: string;
  pendulum_text: string;
  attribute: Attribute | null;
  monster_type: string | null;
  size: number;
  atk: number | null;
  defense: number | null;
  scale: number | null;
  arrows: Arrow[];
  automatic: boolean;
  understood: string[];
  unread: string[];
}

export interface Choice {
  verb: string;
  label: string;
  hint: string;
  piece: PieceView | null;
  place: string | null;
  seat: number | null;
  zone: number | null;
  by_hand: boolean;
}

export interface Command {
  type: "cancel" | "undo" | "concede";
}

export interface DeckDetail {
  summary: DeckSummary;
  main: DeckEntry[];
  extra: DeckEntry[];
  side: DeckEntry[];
  problems: DeckProblem[];
}

export interface DeckEntry {
  card: CardInfo;
  copies: number;
}

export interface DeckProblem {
  message: string;
  line: number | null;
  nearest: string[];
}

export interface DeckSummary {
  id: string;
  name: string;
  blurb: string;
  built_in: boolean;
  cover: CardInfo | null;
  size: number;
  assisted: number;
  needs_store: boolean;
  playable: boolean;
}

export interface Difficulty {
  id: string;
  name: string;
  blurb: string;
  horde: string;
  settings: Record<string, SettingValue>;
}

export interface GameSummary {
  id: string;
  deck: string;
  horde: string;
  turn: number;
  lp: number;
  shields: number;
  shields_left: number;
}

export interface Home {
  decks: DeckSummary[];
  hordes: HordeSummary[];
  difficulties: Difficulty[];
  default_difficulty: string;
  settings: Setting[];
  unfinished: GameSummary[];
  store: StoreStatus;
}

export interface HordeSummary {
  id: string;
  name: string;
  blurb: string;
  size: number;
  faces: CardInfo[];
}

export interface HordeView {
  seat: number;
  shields: ShieldView[];
  swarm: PieceView | null;
  storm: PieceView | null;
  storm_applies: boolean;
  swarm_summoned: number;
  swarm_due: number;
}

export type Kind = "monster" | "spell" | "trap" | "normal" | "effect" | "ritual" | "fusion" | "synchro" | "xyz" | "pendulum" | "link" | "token" | "tuner" | "flip" | "spirit" | "union" | "gemini" | "toon" | "quick-play" | "continuous" | "equip" | "field" | "counter";

export interface LinkView {
  seat: number;
  piece: string;
  card: string;
  text: string;
  targets: string[];
  negated: boolean;
}

export interface LogLine {
  turn: number;
  acting: number;
  spans: Span[];
  card: string | null;
}

export interface MonsterView {
  atk: number;
  defense: number | null;
  size: number;
  attribute: Attribute | null;
  monster_type: string | null;
  sum: StatLine[];
}

export interface NewGame {
  deck: string;
  horde: string;
  settings: Record<string, SettingValue>;
}

export interface Outlook {
  unbreakable_chance: number;
  strongest_atk: number;
  warnings: string[];
}

export interface PieceView {
  id: string;
  card: string | null;
  face_up: boolean;
  position: "attack" | "defense" | null;
  zone: number | null;
  monster: MonsterView | null;
  materials: PieceView[];
  attached: PieceView[];
  counters: Record<string, number> | null;
  equipped_to: string | null;
  marks: string[];
}

export interface Preferences {
  respond: Respond;
  hold: boolean;
  type: "preferences";
}

export interface Prompt {
  number: number;
  kind: "move" | "chain" | "cards" | "zone" | "choice" | "number" | "tools";
  title: string;
  detail: string;
  card: string | null;
  choices: Choice[];
  least: number;
  most: number;
  chosen: string[];
  can_cancel: boolean;
}

export interface Refusal {
  message: string;
  type: "refusal";
}

export type Respond = "auto" | "always" | "off";

export interface Result {
  won: boolean;
  reason: string;
  turns: number;
  shields_broken: number;
  monsters_beaten: number;
}

export interface Scene {
  view: View;
  horde: HordeView | null;
}

export interface SeatView {
  name: string;
  lp: number | null;
  deck: number;
  hand_size: number;
  extra_size: number;
  hand: PieceView[];
  extra: PieceView[];
  monsters: PieceView[];
  spells: PieceView[];
  grave: PieceView[];
  banished: PieceView[];
}

export interface Setting {
  key: string;
  label: string;
  default: SettingValue;
  choices: SettingChoice[];
}

export interface SettingChoice {
  value: SettingValue;
  label: string;
  meaning: string;
}

export type SettingValue = string | number | null;

export interface ShieldView {
  state: "hidden" | "held" | "broken";
  piece: PieceView | null;
}

export interface Span {
  text: string;
  card: string | null;
  shout: boolean;
}

export interface StatLine {
  card: string | null;
  why: string;
  atk: number;
  defense: number;
}

export interface StoreStatus {
  cards: number;
  busy: boolean;
  stage: string;
  progress: number | null;
  error: string | null;
}

export type ToPage = Update | Refusal;

export type ToServer = Answer | Command | Preferences;

export interface Update {
  cards: CardInfo[];
  log: LogLine[] | null;
  beats: Beat[];
  scene: Scene;
  prompt: Prompt | null;
  result: Result | null;
  preferences: Preferences;
  has_assisted: boolean;
  can_undo: boolean;
  rematch: NewGame;
  notice: string | null;
  type: "update";
}

export interface View {
  viewer: number | null;
  turn: number;
  acting: number;
  phase: "draw" | "standby" | "main1" | "battle" | "main2" | "end";
  in_damage_step: boolean;
  seats: SeatView[];
  chain: LinkView[];
  attack: AttackView | null;
}
