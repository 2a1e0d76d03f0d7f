// Written by tools/message_types.py from the server's messages.py files. Edit those, then run it.

export interface Add {
  position: "attack" | "defense" | "set";
  zone: number | null;
  for_horde: boolean;
  type: "add";
}

export interface Advice {
  verdict: "useless" | "unfair" | "fair" | "battle";
  topic: "removal" | "negation" | "summons" | "burn" | "hand" | "lock" | "defence" | "monsters" | "shields";
  point: string;
  cards: string[];
  partly: string[];
}

export interface Answer {
  number: number;
  picks: number[];
  name: string | null;
  type: "answer";
}

export type Arrow = "top-left" | "top" | "top-right" | "left" | "right" | "bottom-left" | "bottom" | "bottom-right";

export interface Assisting {
  report: string;
}

export interface AttackView {
  attacker: string;
  target: string | null;
  defender: number;
}

export interface Attacker {
  piece: string;
  targets: string[];
  last_blow: boolean;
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

export type BeatKind = "turn" | "phase" | "draw" | "summon" | "set" | "position" | "activate" | "resolve" | "attack" | "battle" | "destroy" | "move" | "damage" | "heal" | "reveal" | "chance" | "note" | "swarm" | "siege" | "storm" | "shield-turned" | "shield-held" | "shield-broken" | "recycle" | "action" | "pass" | "alliance" | "out";

export interface Boost {
  atk: number;
  defense: number;
  lasting: "this turn" | "next turn" | "for good";
  type: "boost";
}

export interface Build {
  deck: string[];
  type: "build";
}

export interface BuilderOverview {
  items: ShelfItem[];
  settings: Setting[];
  monster_types: string[];
  dials: Dials;
  known_cards: number;
}

export interface BuildingView {
  name: string;
  deck: string[];
  spare: string[];
  editable: boolean;
  curve: CurveView;
  least: number;
  fault: string | null;
  if_started: string | null;
  ydk: string;
  ydke: string;
}

export interface CardFilter {
  words: string;
  kinds: Kind[];
  attributes: Attribute[];
  monster_type: string | null;
  least_level: number | null;
  most_level: number | null;
  least_atk: number | null;
  most_atk: number | null;
  least_defense: number | null;
  most_defense: number | null;
  automatic: boolean;
  good_fits: boolean;
  own: boolean;
  order: "name" | "atk" | "defense" | "level";
}

export interface CardInfluence {
  name: string;
  seat: number;
  early: number;
  change: Estimate;
  clear: boolean;
}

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
  origin: Origin;
}

export interface CardSearch {
  filter: CardFilter;
  collection: string | null;
  settings: Record<string, SettingValue>;
  start: number;
}

export interface ChallengeLink {
  text: string;
  fragment: string;
}

export interface ChallengeOffer {
  link: string;
  deck: string;
}

export interface ChallengeTerms {
  horde: string;
  size: number;
  shields: number;
  faces: CardInfo[];
  settings: string[];
}

export interface Charts {
  plain: number;
  effect_monsters: number;
  spells: number;
  traps: number;
  attributes: Record<Attribute, number>;
  levels: number[];
  mean_atk: number;
  mean_defense: number;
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
  costs_point: boolean;
}

export interface ChooseDeck {
  deck: string;
  type: "deck";
}

export interface Command {
  type: "cancel" | "undo" | "concede" | "agree" | "decline" | "think" | "hint" | "assist";
}

export interface CompanionSummary {
  id: string;
  horde: string;
  turn: number;
  lp: number;
  shields_left: number;
  finished: boolean;
}

export interface Configure {
  settings: RoomSettings;
  type: "configure";
}

export interface Contrast {
  win_rate: Estimate;
  turns: Estimate;
  gained: number;
  lost: number;
}

export interface CubeSummary {
  id: string;
  name: string;
  blurb: string;
  built_in: boolean;
  size: number;
  assisted: number;
  left_out: string;
  problems: string[];
  needs_store: boolean;
}

export interface Cue {
  occasion: Occasion | Need;
  title: string;
  detail: string;
  about: string | null;
  names_a_card: boolean;
  nameless: string | null;
  attribute: Attribute | null;
  stoppable: Stoppable[];
}

export interface CurveView {
  levels: number[];
  monsters: number;
  spells: number;
  traps: number;
  extra: number;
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
  assisted: number | null;
  needs_store: boolean;
  playable: boolean;
}

export type Deed = Add | Remove | Turn | Boost | Take | Mark | Life | Stop | Recount | Plain;

export interface Design {
  name: string;
  kinds: Kind[];
  text: string;
  attribute: Attribute | null;
  monster_type: string | null;
  size: number;
  atk: number | null;
  defense: number | null;
  scale: number | null;
  pendulum_text: string;
  arrows: Arrow[];
}

export interface Dials {
  size: number;
  attributes: Attribute[];
  lowest_level: number;
  highest_level: number;
  strength: number;
  effects: number;
  spells: number;
  seed: string;
}

export interface Difficulty {
  id: string;
  name: string;
  blurb: string;
  horde: string;
  settings: Record<string, SettingValue>;
}

export interface DraftView {
  round: number;
  rounds: number;
  pick: number;
  pack_size: number;
  passing: "left" | "right";
  number: number;
  pack: string[];
  picks: string[];
  curve: CurveView;
  seats: Drafter[];
  seconds: number | null;
}

export interface Drafter {
  picks: number;
  packs: number;
}

export type End = "win" | "loss" | "unfinished" | "error";

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface ExpectedSizes {
  swarm_cards: number;
  swarm_monsters: number;
  siege_taken: number;
  siege_attached: number;
  siege_atk: number;
  siege_defense: number;
  storm_chance: number;
  storm_monsters: number;
  storm_atk: number;
  storm_defense: number;
}

export interface Fault {
  number: number;
  card: string | null;
  remedy: "no card" | "offered" | "assisted";
  report: string | null;
}

export interface Findings {
  label: string;
  deck: string;
  decks: string[];
  horde: string;
  settings: Record<string, SettingValue>;
  bot: string;
  seed: string;
  games: number;
  wins: number;
  losses: number;
  unfinished: number;
  errors: number;
  win_rate: Estimate;
  turns: Record<string, number>;
  won_in: Record<number, number>;
  lost_in: Record<number, number>;
  won_by: Record<string, number>;
  lost_by: Record<string, number>;
  shields_left: Record<number, number>;
  cards: CardInfluence[];
  assisted: string[];
  assisted_in_horde: string[];
  faults: Record<string, string>[];
  against_first: Contrast | null;
}

export interface FinishedGame {
  kind: GameKind;
  finished_at: number;
  players: string[];
  viewer: number | null;
  deck: string;
  horde: string;
  difficulty: string;
  result: Result;
  place: number | null;
  cover: CardInfo | null;
}

export interface ForgeExample {
  label: string;
  design: Design;
}

export interface ForgeOverview {
  cards: CardInfo[];
  faults: string[];
  examples: ForgeExample[];
  monster_types: string[];
  longest_name: number;
  longest_text: number;
}

export interface ForgePreview {
  card: CardInfo;
  snags: ForgeSnag[];
  faults: string[];
  poor_fit: string;
}

export interface ForgeSnag {
  read: string;
  rest: string;
  reason: string;
}

export interface ForgeWork {
  writing: Writing;
  replacing: number | null;
}

export interface ForgedCard {
  card: CardInfo;
  lists: string[];
}

export interface FoundCard {
  card: CardInfo;
  poor_fit: string;
  owned: number | null;
}

export interface FoundCards {
  cards: FoundCard[];
  next: number | null;
}

export type FromRoom = RoomUpdate | Seated | Update | Refusal;

export type GameKind = "solitaire" | "team" | "scry";

export interface GameSummary {
  id: string;
  deck: string;
  horde: string;
  turn: number;
  lp: number;
  shields: number;
  shields_left: number;
}

export type GamesShown = "all" | "win" | "loss" | "other" | "differing";

export interface GenerateHorde {
  dials: Dials;
  collection: string | null;
  settings: Record<string, SettingValue>;
}

export interface Hello {
  token: string | null;
  type: "hello";
}

export interface Hint {
  picks: number[] | null;
  reason: string;
}

export interface History {
  entries: HistoryEntry[];
  by_deck: WinsAndLosses[];
  by_horde: WinsAndLosses[];
  notices: string[];
}

export interface HistoryEntry {
  id: string;
  game: FinishedGame;
  imported: boolean;
  has_challenge: boolean;
}

export interface Home {
  decks: DeckSummary[];
  hordes: HordeSummary[];
  difficulties: Difficulty[];
  default_difficulty: string;
  settings: Setting[];
  unfinished: GameSummary[];
  store: StoreStatus;
  notices: string[];
}

export interface HordeSummary {
  id: string;
  name: string;
  blurb: string;
  size: number;
  faces: CardInfo[];
  built_in: boolean;
  settings: Record<string, SettingValue>;
}

export interface HordeView {
  seat: number;
  shields: ShieldView[];
  swarm: PieceView | null;
  storm: PieceView | null;
  storm_applies: boolean;
  swarm_summoned: number;
  swarm_due: number;
  out: number[];
}

export interface Join {
  name: string;
  type: "join";
}

export type Kind = "monster" | "spell" | "trap" | "normal" | "effect" | "ritual" | "fusion" | "synchro" | "xyz" | "pendulum" | "link" | "token" | "tuner" | "flip" | "spirit" | "union" | "gemini" | "toon" | "quick-play" | "continuous" | "equip" | "field" | "counter";

export interface LabHome {
  bots: string[];
  most_variants: number;
  most_players: number;
  studies: StudyBrief[];
}

export interface Life {
  change: number;
  type: "life";
}

export interface LinkView {
  seat: number;
  piece: string;
  card: string;
  text: string;
  targets: string[];
  negated: boolean;
}

export type ListUse = "horde" | "deck" | "cube" | "collection";

export interface LogLine {
  turn: number;
  acting: number;
  spans: Span[];
  card: string | null;
}

export interface Mark {
  name: "Cannot attack" | "Cannot be attacked" | "Cannot be destroyed by battle" | "Cannot be destroyed by effects" | "Cannot change position" | "Effects negated" | "Can attack directly" | "Can attack twice" | "Can attack every monster" | "Piercing damage";
  lasting: "this turn" | "next turn" | "for good";
  type: "mark";
}

export interface MonsterView {
  atk: number;
  defense: number | null;
  size: number;
  attribute: Attribute | null;
  monster_type: string | null;
  sum: StatLine[];
}

export type NamedCard = SearchedCard | RecentCard | TypedMonster | TypedSpell;

export type Need = "to open" | "to swarm" | "to besiege" | "as material" | "as a shield";

export interface NewCompanion {
  horde: string | null;
  settings: Record<string, SettingValue>;
  paper_cards: number;
}

export interface NewGame {
  deck: string;
  horde: string;
  settings: Record<string, SettingValue>;
}

export interface NewRoom {
  name: string;
  settings: RoomSettings;
  start: boolean;
}

export interface Obstacle {
  message: string;
  offers: PacksOffer[];
}

export type Occasion = "your turn" | "omen" | "summon" | "attack" | "turned up" | "aftermath" | "effect" | "assisted";

export interface OfferView {
  by: number;
  to: number;
}

export interface OpenedSheet {
  sheet: Sheet;
  cards: CardInfo[];
  notes: string[];
}

export type Origin = "printed" | "custom" | "reworded";

export interface Outlook {
  unbreakable_chance: number;
  strongest_atk: number;
  warnings: string[];
}

export interface PacksOffer {
  packs: number;
  pack_size: number;
  label: string;
}

export interface Pick {
  number: number;
  card: string;
  type: "pick";
}

export interface Picks {
  picks: number[];
  type: "picks";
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

export interface Plain {
  type: "attack" | "restore" | "name" | "next" | "end";
}

export interface PoorFit {
  passcode: number;
  name: string;
  copies: number;
  reason: string;
}

export interface PracticeGame {
  id: string;
}

export interface Preferences {
  respond: Respond;
  hold: boolean;
  passing: boolean;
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
  attacker: string | null;
  by_hand: boolean;
  any_name: boolean;
}

export interface Rating {
  id: string;
  name: string;
  horde: string;
  settings: Record<string, SettingValue>;
  win_rate: Estimate;
  by_deck: Record<string, Estimate>;
  median_turns: number;
}

export interface Ratings {
  bot: string;
  games: number;
  seed: string;
  levels: Rating[];
  hordes: Rating[];
}

export interface RecentCard {
  key: string;
  type: "recent";
}

export interface Recount {
  cards: number;
  type: "recount";
}

export interface Refusal {
  message: string;
  type: "refusal";
}

export interface Remove {
  fate: "destroy" | "grave" | "banish" | "bounce" | "shuffle";
  type: "remove";
}

export interface Replay {
  game: FinishedGame;
  cards: CardInfo[];
  log: LogLine[];
  seats: SeatView[];
  frames: ReplayFrame[];
}

export interface ReplayFrame {
  beat: Beat;
  seats: number[];
}

export type Respond = "auto" | "always" | "off";

export interface Result {
  won: boolean;
  reason: string;
  turns: number;
  shields_broken: number;
  monsters_beaten: number;
  winners: number[];
}

export interface ReviewSheet {
  sheet: Sheet;
  against: string | null;
}

export interface Rewording {
  passcode: number;
  text: string;
  pendulum_text: string;
}

export interface RoomCommand {
  type: "start" | "rematch" | "rebuild" | "lobby" | "suggest" | "ready" | "unready" | "leave";
}

export type RoomMessage = Join | Configure | SetSeat | StandIn | Pick | Build | ChooseDeck | RoomCommand;

export interface RoomOptions {
  defaults: RoomSettings;
  cubes: CubeSummary[];
  decks: DeckSummary[];
  hordes: HordeSummary[];
  scry_settings: Setting[];
  horde_settings: Setting[];
}

export interface RoomSeat {
  name: string;
  kind: "open" | "person" | "bot";
  host: boolean;
  present: boolean;
  stood_in: boolean;
  ready: boolean;
}

export interface RoomSettings {
  format: "scry" | "horde";
  seats: number;
  decks: "draft" | "dealt" | "brought";
  cube: string;
  packs: number;
  pack_size: number;
  pick_seconds: number | null;
  action_seconds: number | null;
  pause_seconds: number | null;
  horde: string;
  rules: Record<string, SettingValue>;
  bots: "random" | "heuristic" | "lookahead";
  away_seconds: number | null;
}

export interface RoomSummary {
  id: string;
  format: "scry" | "horde";
  stage: Stage;
  players: string[];
  finished: boolean;
}

export interface RoomUpdate {
  cards: CardInfo[];
  room: RoomView;
  type: "room";
}

export interface RoomView {
  id: string;
  stage: Stage;
  settings: RoomSettings;
  seats: RoomSeat[];
  spectators: number;
  you: number | null;
  host: boolean;
  link: string | null;
  cube: CubeSummary | null;
  obstacle: Obstacle | null;
  draft: DraftView | null;
  building: BuildingView | null;
  games: number;
}

export interface SaveSheet {
  sheet: Sheet;
  replacing: string | null;
}

export interface SavedSheet {
  id: string;
}

export interface Saying {
  number: number;
  deed: Add | Remove | Turn | Boost | Take | Mark | Life | Stop | Recount | Plain | Picks;
  pieces: string[];
  card: SearchedCard | RecentCard | TypedMonster | TypedSpell | null;
}

export interface Scene {
  view: View;
  horde: HordeView | null;
  scry: ScryView | null;
}

export interface ScryView {
  turns: number;
  opener: number;
  in_actions: boolean;
  point: boolean;
  phases: ("draw" | "standby" | "main1" | "battle" | "main2" | "end")[];
  ranks: number[];
  allies: (number | null)[];
  parting: number[];
  offer: OfferView | null;
  teams: boolean;
  orichalcos: boolean;
}

export interface SearchedCard {
  passcode: number;
  type: "found";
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

export interface Seated {
  room: string;
  token: string;
  type: "seated";
}

export interface SetSeat {
  seat: number;
  kind: "bot" | "open";
  type: "seat";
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

export interface SharedSheet {
  file_name: string;
  file: string;
  link: string;
  fragment: string;
  notes: string[];
}

export interface Sheet {
  use: ListUse;
  name: string;
  lines: SheetLine[];
  settings: Record<string, SettingValue>;
}

export interface SheetLine {
  passcode: number;
  name: string;
  copies: number;
  side: boolean;
  writing: Design | Rewording | null;
}

export interface SheetReview {
  fault: string | null;
  warnings: string[];
  charts: Charts;
  expected: ExpectedSizes | null;
  poor_fits: PoorFit[];
  advice: Advice[];
  costly: string[];
}

export interface ShelfItem {
  id: string;
  use: ListUse;
  name: string;
  blurb: string;
  size: number;
  built_in: boolean;
  cover: CardInfo | null;
  fault: string | null;
}

export interface ShieldView {
  state: "hidden" | "held" | "broken";
  piece: PieceView | null;
}

export interface SimulatedGame {
  number: number;
  end: End;
  turns: number;
  reason: string;
}

export interface SimulatedGames {
  games: SimulatedGame[];
  total: number;
}

export interface Span {
  text: string;
  card: string | null;
  shout: boolean;
}

export type Stage = "lobby" | "draft" | "building" | "game";

export interface StandIn {
  seat: number;
  wanted: boolean;
  type: "stand-in";
}

export interface Standing {
  number: number;
  setup: NewCompanion;
  horde_name: string;
  cards: CardInfo[];
  scene: Scene;
  beats: Beat[];
  told: Span[][];
  log: LogLine[];
  cue: Cue | null;
  prompt: Prompt | null;
  attackers: Attacker[];
  recent: string[];
  verdict: Verdict | null;
  can_undo: boolean;
  notice: string | null;
  fault: Fault | null;
}

export interface StatLine {
  card: string | null;
  why: string;
  atk: number;
  defense: number;
}

export interface Stop {
  what: Stoppable;
  type: "stop";
}

export type Stoppable = "attack" | "battle phase" | "damage" | "effect";

export interface StoreStatus {
  cards: number;
  busy: boolean;
  stage: string;
  progress: number | null;
  error: string | null;
}

export interface StudyBrief {
  id: string;
  labels: string[];
  state: WorkState;
  played: number;
}

export interface StudyCards {
  cards: CardInfo[];
}

export interface StudyOrder {
  variants: StudyVariant[];
  games: number;
  seed: string;
}

export interface StudyStatus {
  id: string;
  order: StudyOrder;
  state: WorkState;
  problem: string;
  played: number;
  findings: Findings[];
}

export interface StudyVariant {
  decks: string[];
  horde: string;
  settings: Record<string, SettingValue>;
  bot: string;
}

export interface Take {
  lasting: "this turn" | "next turn" | "for good";
  type: "take";
}

export type ToPage = Update | Refusal;

export type ToRoom = Hello | Join | Configure | SetSeat | StandIn | Pick | Build | ChooseDeck | RoomCommand | Answer | Command | Preferences;

export type ToServer = Answer | Command | Preferences;

export interface TunedHorde {
  reached: boolean;
  verdict: string;
  file: string;
  strength: number;
  notes: string[];
}

export interface TuningOrder {
  decks: string[];
  win_rate: number;
  dials: Dials;
  collection: string | null;
  settings: Record<string, SettingValue>;
}

export interface TuningProgress {
  stage: string;
  done: number;
  horde: TunedHorde | null;
}

export interface TuningStatus {
  id: string;
  state: WorkState;
  problem: string;
  progress: TuningProgress;
}

export interface Turn {
  position: "attack" | "defense" | "set";
  type: "turn";
}

export interface TypedMonster {
  atk: number;
  defense: number;
  level: number;
  attribute: Attribute | null;
  flip: boolean;
  type: "monster";
}

export interface TypedSpell {
  type: "spell";
}

export interface UndoRequest {
  seat: number;
  undecided: number[];
}

export interface Undoing {
  number: number;
}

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
  waiting: Waiting | null;
  undo: UndoRequest | null;
  hint: Hint | null;
  fault: Fault | null;
  type: "update";
}

export interface Verdict {
  won: boolean;
  reason: string;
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

export interface Visitor {
  host: boolean;
  shared: boolean;
}

export interface Waiting {
  seat: number | null;
  words: string;
  seconds: number | null;
  even_pause: boolean;
}

export interface WinsAndLosses {
  name: string;
  wins: number;
  losses: number;
}

export type WorkState = "running" | "done" | "cancelled" | "failed";

export type Writing = Design | Rewording;
