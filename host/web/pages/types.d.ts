// What the host sends (see snapshot.py), and what the pages keep beside it.

interface Card {
  holder: string;
  number: number;
  item: string;
  played: boolean;
  rank: number | null;
}

interface Hand {
  round: number;
  holder: string;
  writer: string;
  author: string; // who made the answers, if the writer's seat has changed hands since
  theme: string | null;
  ready: boolean;
  cards: Card[];
}

interface Trick {
  number: number;
  plays: Card[];
  winner: string | null;
  winningSeat: string | null; // not the winner's any more, if they have left it
  reason: string | null;
  thrownOut: boolean;
}

interface Seat {
  name: string;
  taken: boolean;
  standIn?: boolean;
}

interface Player extends Seat {
  score: number;
  playing: boolean;
}

interface Standing {
  name: string;
  score: number;
  place: number; // shared by those who tie
  told: boolean; // by the host, which goes from last to first
}

interface Writer {
  name: string;
  lists: { theme: string; cards: Card[] }[];
}

interface Finale {
  standings: Standing[];
  told: boolean;
  findings: string[];
  writers: Writer[];
  spotlight: { name: string | null; caption: number }; // whose lists the host last spoke of, and when
}

interface Game {
  moment: number;
  phase: "seating" | "writing" | "reading" | "playing" | "revealing" | "talking" | "finished";
  ask: string;
  confirming: boolean;
  question: string | null; // one that comes before the game's own
  zero: string;
  round: number;
  tricksPerRound: number;
  players: Player[];
  waiting: Seat[];
  unfinished: Seat[];
  leader: string | null;
  nextLeader: string | null;
  turn: string | null;
  practising: boolean;
  dictating: string | null;
  rankWanted: string | null;
  rankDue: { holder: string; number: number } | null;
  winners: string[];
  hands: Hand[];
  trick: Trick | null;
  listed: Writer | null; // whose lists the host has just read, before the end of the game
  finale: Finale | null;
}

interface Action {
  name: string;
  purpose: "answer" | "own_hand" | "request";
  about: string | number | null;
  affects: string | null;
  unlikely: boolean;
}

interface Caption {
  number: number;
  reply: number;
  text: string;
}

interface You {
  name: string;
  ideas: string[];
  examples: string[];
}

interface State {
  address: string;
  code: string;
  limits: { name: number; theme: number; item: number };
  closed: boolean;
  game: Game;
  actions: Action[];
  you: You | null;
  left: string | null; // this phone's player, who has left the table
  teaming: string | null; // or who waits to hear whether they can share a seat
  refusal: (Reply & { number: number }) | null; // of a request that had seemed fine
  captions: Caption[];
  beat: string | null;
}

interface Link {
  state: State | null;
  needsCode: boolean;
  online: boolean;
}

type Control = "code" | "seats" | "name" | "ideas" | "theme" | "buttons" | "page" | "menu" | "rename" | "leave";

interface Fault {
  control: Control;
  text: string;
}

interface Reply {
  error?: string;
  text?: string; // in the host's own words
  row?: number;
}

interface Draft {
  writer: string;
  round: number;
  theme: string | null;
  items: string[];
  sending?: boolean;
  shuffled?: boolean; // made from the public hand, since the ranking was typed on another phone
}

interface AnswerForm {
  draft: Draft | null;
  stalled: boolean;
  refusal: Reply;
  dragged: number | null;
  moved: number | null; // where a row has just been put
}

interface ThemeForm {
  ideas: string[];
  typed: string;
}

// All that a phone's views are given beside the state: what to show, and what a touch may do.
interface Phone {
  selected: number | null;
  settling: boolean;
  answers: Readonly<AnswerForm>;
  theme: Readonly<ThemeForm>;
  editAnswers: typeof import("./answers.js").edit;
  editTheme: typeof import("./theme.js").edit;
  fault: Readonly<Fault>;
  keepsake: Readonly<{ href: string }>;
  claim(control: Control, name: string): void;
  leave(): void;
  rename(name: string): void;
  select(number: number): void;
  press(control: Control, action: Action): void;
  open(dialog: string): void;
}

type ShowLists = (name: string | null) => void;

interface Described {
  tag: string;
  key: string;
  attributes: Attributes;
  children: Content[];
}
type Attributes = { key?: unknown; is?: Record<string, unknown>; [name: string]: unknown };
type Content = Described | string | number | false | null | undefined | Content[];
