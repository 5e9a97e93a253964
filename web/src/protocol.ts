// What passes between the shell and the engine; engine/app/protocol.cpp is the other side.

export interface Widget {
  kind: string;
  id?: string;
  label?: string;
  detail?: string;
  value?: string;
  role?: string;
  icon?: string;
  labelHidden?: boolean;
  reportsTyping?: boolean;
  /** A number that may be negative. */
  signed?: boolean;
  /** A rule text or a program whose editor has been downloaded. */
  hasEditor?: boolean;
  error?: string;
  /** Line and column, from 1. Column 0 means the whole line. */
  errorAt?: [number, number];
  symbol?: string;
  on?: boolean;
  disabled?: boolean;
  most?: number;
  strong?: string;
  soft?: string;
  link?: string;
  svg?: string;
  children?: Widget[];
}

export interface Term {
  word: string;
  category: string;
  code: string;
  meaning: string;
}

/** About a rule text and a caret in it; engine/language/advice.hpp says what each part is. */
export interface Advice {
  colours: [from: number, to: number, category: string][];
  word: [from: number, to: number];
  help?: Term;
  completions: Term[];
  phrases: Record<string, string>;
}

/** Left, top, width and height, in hundredths of a pixel. */
export type Box = [number, number, number, number];

export interface StageCell {
  cell: string;
  label: string;
  box: Box;
}

export interface StageButton {
  id: string;
  label: string;
  box: Box;
  expanded?: boolean;
  disabled?: boolean;
}

export interface StageState {
  height: number;
  zoomable: boolean;
  /** It has a tree, a graph of positions or a view in space, and takes all the room that it can get. */
  isDetailed?: boolean;
  /** What a finger can drag: pieces, the view in space, and a board that is zoomed in, in these directions. */
  pieces: Box[];
  space?: Box;
  pans?: { box: Box; left: boolean; right: boolean; up: boolean; down: boolean };
  pointing: boolean;
  /** The rest has changed, but has to be asked for. */
  elementsFollow?: true;
  // The rest is left out when it has not changed.
  label?: string;
  cursor?: string;
  rows?: StageCell[][];
  buttons?: StageButton[];
}

export interface Effect {
  kind: string;
  name: string;
  value: string;
}

export interface Page {
  /** Missing after a bad link, which stays in the address. */
  link?: string;
  navigated: boolean;
  language: string;
  dark: boolean;
  embedded: boolean;
  title: string;
  status: Widget;
  /** Of a finished game. The status begins with the headline, and the last moves are only read out. */
  finale?: { headline: string; lastMoves: string; isStudentsWin: boolean };
  alert: string;
  header: Widget[];
  dialog: Widget[];
  intro: Widget[];
  messages: Widget[];
  actions: Widget[];
  /** The label of the button that gives the panel more room. */
  more: string;
  controls: Widget[];
  panel: Widget[];
  stage?: StageState;
  jobs: string[];
  resources: string[];
  wakeAt?: number;
  keyUsed: boolean;
  effects: Effect[];
}

export interface Environment {
  languages: readonly string[];
  dark: boolean;
  address: string;
  workers: number;
  seed: number;
  stored: Record<string, string>;
  framed: boolean;
  inSite: boolean;
}

export type AppEvent =
  | { type: "link"; link: string; returning: boolean }
  | { type: "act"; id: string; value: string }
  | { type: "resize"; width: number; height: number }
  | { type: "key"; key: string }
  | { type: "focus"; cell: string; points: boolean }
  | { type: "activate"; cell: string }
  | { type: "point"; id: string }
  | { type: "blur" }
  | { type: "stored"; key: string; value: string }
  | { type: "unsaved"; keys: string[] }
  | { type: "system"; dark: boolean; animates: boolean }
  | { type: "reports"; job: string; reports: string[]; done: boolean }
  | { type: "unavailable"; resource: string }
  | { type: "failed"; job: string }
  | { type: "elements" }
  | { type: "tick" };

export type Send = (event: AppEvent) => Page;
