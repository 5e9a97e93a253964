// Shares the screen out. The replies, the actions and what needs.ts asks for take their room first, and the board
// gives way: it shrinks, and then scrolls away. styles/frame.css lays them out.
import { byId } from "./dom.ts";
import { isAnswerControl, leastOf, needsAfter, question, remarksHeight, type Span, typedField } from "./needs.ts";
import { Presses } from "./presses.ts";
import type { Page } from "./protocol.ts";
import { reveal, scrollToSpan } from "./reveal.ts";

export interface Room {
  width: number;
  height: number;
}

/** The board gets this small only beside a question. */
const smallestBoard = 184;
/** And this much smaller again, where a long reply would otherwise cover the question. */
const lastResort = 32;
/** A screen opens with at least this much of its board in view, so that the student knows of it. */
const boardsEdge = 70;
/** In a game it keeps this much: a chessboard's squares can still be tapped. */
const smallBoard = 232;
/** Controls that are not needed leave it this much. */
const fairBoard = 288;
/** An embed is a figure in somebody's text. */
const largestEmbeddedBoard = 372;
/** Three lines, kept free so that the first answer moves nothing. */
const replyReserve = 76;
/** A control or two, and enough to swipe on. */
const smallestSide = 76;
/** Enough to see that there are some. */
const startOfRemarks = 38;
const widestSide = 460;
/** A keyboard that leaves less than this leaves no room for a board. */
const roomyScreen = 448;

const heightOf = (id: string): number => byId(id).offsetHeight;

const describe = (span: Span | undefined): string => `${byId("replies").scrollHeight} ${Math.round(span?.top ?? 0)} ${Math.round(span?.height ?? 0)}`;

/** What a keyboard leaves of the window. Pinching changes nothing. */
export const visibleHeight = (): number => Math.round(visualViewport ? visualViewport.height * visualViewport.scale : innerHeight);

export class Frame {
  readonly #onRoom: (room: Room) => void;
  /** Of the window, or for an embed, of the window of the page round it. */
  readonly #screenHeight: () => number;
  readonly #presses = new Presses();
  #page: Page | undefined;
  #room: Room | undefined;
  #panelRaised = false;
  /** The size that the frame was arranged for, and what it then had to hold. */
  #arrangedFor = "";
  #fittedFor = "";

  constructor(screenHeight: () => number, onRoom: (room: Room) => void) {
    this.#screenHeight = screenHeight;
    this.#onRoom = onRoom;
    byId("more").addEventListener("click", () => this.#raisePanel(!this.#panelRaised));
    // A fold that opens needs more than a strip.
    byId("side").addEventListener("click", ({ target }) => {
      const opens = (target as Element).closest("details:not([open]) > summary");
      if (opens && !byId("more").hidden && heightOf("side") < 2 * smallestSide) this.#raisePanel(true);
    });
    const resize = (): void => this.resize();
    visualViewport?.addEventListener("resize", resize);
    visualViewport?.addEventListener("scroll", followKeyboard);
    byId("main").addEventListener("focusin", () => typedField() && resize());
    new ResizeObserver(() => requestAnimationFrame(resize)).observe(byId("app"));
  }

  get hasRoom(): boolean {
    return this.#room !== undefined;
  }

  /** `changed` is what the page has added or reworded, in answer to `used` if that is given. */
  show(page: Page, isNewScreen: boolean, changed: Element[], used: Element | undefined): void {
    const isNewPicture = page.stage?.isDetailed !== this.#page?.stage?.isDetailed;
    const isNewPosition = page.link !== this.#page?.link;
    this.#page = page;
    if (isNewScreen || isNewPicture) this.#panelRaised = false;
    if (isNewScreen) {
      this.#presses.forget();
      for (const area of ["main", "board", "side", "replies"]) byId(area).scrollTop = 0;
      return this.#arrange();
    }
    this.#presses.afterwards(() => {
      const span = isNewPicture ? void this.#arrange() : this.#fit(false);
      reveal(changed, used);
      // A card of the tree, far under the board, may have led to it.
      if (isNewPosition && page.stage?.isDetailed) byId("board").scrollTop = 0;
      // Until something else is needed, the side stays where the student has scrolled it.
      const isNews = !used?.closest("#side") || (question() !== null && isAnswerControl(used));
      if (span && isNews && (this.#fittedFor !== describe(span) || (used && question()))) scrollToSpan(span);
      this.#fittedFor = describe(span);
    });
  }

  /** An embed's own height follows its content, so only its width and its window's height lead to a new layout. */
  resize(): void {
    this.#presses.afterwards(() => {
      const meetsKeyboard = this.#isCramped() && !byId("app").matches(".cramped");
      if (this.#size() !== this.#arrangedFor || meetsKeyboard) this.#arrange();
    });
  }

  #size(): string {
    return `${byId("app").offsetWidth} ${this.#screenHeight()}`;
  }

  /** On its side a phone is low even without a keyboard. */
  #isCramped(): boolean {
    const isColumnBeside = byId("app").offsetWidth >= 520 && this.#screenHeight() >= 300;
    return typedField() !== undefined && this.#screenHeight() < roomyScreen && !isColumnBeside;
  }

  #arrange(): void {
    const app = byId("app");
    const [width, height] = [app.offsetWidth, this.#screenHeight()];
    this.#arrangedFor = this.#size();
    if (!this.#page?.stage || width === 0) return;
    const isCramped = this.#isCramped();
    const isWide = !isCramped && (width >= 880 || (width >= 520 && height <= 500 && width > height));
    app.className = `${isWide ? "wide" : "stacked"}${isCramped ? " cramped" : ""}`;
    if (isWide) app.style.removeProperty("--covered");
    // Each is set where it is used, and only when it changes, since all that inherits it is styled anew.
    app.style.setProperty("--screen-height", `${height}px`);
    app.style.removeProperty("--side-width");
    byId("board").style.removeProperty("--board-height");
    const hasMore = this.#page.panel.length > 0 || heightOf("at-hand") > height / 2;
    byId("more").hidden = isWide || !hasMore;
    byId("more").ariaExpanded = String(this.#panelRaised);
    const span = this.#fit(true);
    if (span) scrollToSpan(span);
    this.#fittedFor = describe(span);
    app.classList.toggle("grows", this.#mayGrow());
    followKeyboard();
    // The page round an embed has scrolled to where the field was before the embed shrank.
    if (isCramped && document.body.matches(".hosted")) app.scrollIntoView({ block: "nearest" });
  }

  /**
   * Returns what the side has room to show. Only a fresh fit lets the board grow: otherwise it would change its size
   * with every sentence.
   */
  #fit(isFresh: boolean): Span | undefined {
    if (!this.#page?.stage || !byId("app").className || byId("app").offsetWidth === 0) return undefined;
    const span = byId("app").matches(".wide") ? this.#fitSideBySide() : this.#fitStacked(isFresh);
    // The keyboard can scroll only what it can reach.
    for (const area of ["side", "replies"].map(byId)) {
      if (area.scrollHeight > area.clientHeight + 1) area.tabIndex = 0;
      else area.removeAttribute("tabindex");
    }
    return span;
  }

  #fitStacked(isFresh: boolean): Span | undefined {
    const app = byId("app");
    const { spans, answersBeside } = needsAfter(this.#presses.used);
    const free = this.#sharedHeight() - this.#repliesHeight();
    const mostFree = this.#sharedHeight() - this.#repliesHeight(true);
    if (app.matches(".cramped")) {
      if (!this.#room) this.#setBoardHeight(smallBoard);
      return this.#keepForSide(spans, mostFree);
    }
    const isCrowded = question() !== null && (spans.at(-1)?.height ?? 0) + smallestBoard > mostFree;
    const least = question() ? smallestBoard - (isCrowded && !typedField() ? lastResort : 0) : smallBoard;
    // Even what an action has put on the board gives way to the question at last.
    const boardMayLeave = answersBeside || (isCrowded && this.#presses.used !== byId("board") && this.#presses.used !== undefined);
    const leaving = this.#presses.used ? 0 : boardsEdge;
    const boardsShare = Math.min(boardMayLeave ? leaving : least, this.#page?.stage?.height ?? least);
    const wanted = boardMayLeave && !answersBeside ? spans.slice(-1) : spans;
    const span = this.#keepForSide(this.#panelRaised ? [] : wanted, mostFree - boardsShare);
    const left = Math.max(least, free - Number.parseFloat(byId("side").style.minHeight));
    if (isFresh) this.#setBoardHeight(this.#panelRaised ? least : Math.max(least, this.#firstBoardHeight(free, span)));
    else if (left < heightOf("board")) this.#setBoardHeight(left);

    const scrolls = boardMayLeave && span !== undefined && heightOf("board") + span.height > mostFree + 1;
    app.classList.toggle("scrolls", scrolls);
    if (scrolls) app.classList.remove("grows");
    byId("replies").style.setProperty("--kept", byId("side").style.minHeight);
    byId("replies").style.setProperty("--bar-height", `${heightOf("bar")}px`);
    app.style.setProperty("--covered", `${scrolls ? heightOf("bar") + heightOf("replies") : 0}px`);
    return span;
  }

  /** Chooses the first span that fits. The replies may cover all the rest of the side, but not the control in use. */
  #keepForSide(spans: Span[], room: number): Span | undefined {
    const fitting = spans.find(({ height }) => height <= room);
    const isInUse = typedField() !== undefined || this.#presses.used?.closest("#side");
    const last = isInUse ? spans.at(-1) : undefined;
    // The side must not close with no button to open it again, nor while a game's panel is in use.
    const staysOpen = byId("more").hidden || (isInUse && !question() && !this.#page?.stage?.isDetailed);
    const handle = staysOpen && !byId("app").matches(".wide") ? smallestSide : 0;
    const least = Math.min(this.#panelRaised ? 2 * smallestSide : handle, heightOf("at-hand") + heightOf("panel"));
    const kept = fitting?.height ?? (last ? leastOf(last) : 0);
    byId("side").style.minHeight = `${Math.max(least, kept)}px`;
    return fitting ?? last;
  }

  /** Controls, a tree and a view in space matter more than the remarks among the replies, which may be cut short. */
  #repliesHeight(cutsRemarks = this.#page?.stage?.isDetailed): number {
    const remarks = cutsRemarks ? remarksHeight() : 0;
    const shown = this.#screenHeight() < roomyScreen ? 0 : startOfRemarks;
    return byId("replies").scrollHeight + 1 - Math.max(0, remarks - shown);
  }

  /** What the board, the side and the replies have between them. */
  #sharedHeight(): number {
    const whole = this.#page?.embedded ? this.#screenHeight() : heightOf("app");
    return whole - heightOf("top") - heightOf("bar");
  }

  #firstBoardHeight(free: number, span: Span | undefined): number {
    const room = free - Math.max(0, replyReserve - this.#repliesHeight());
    // A game's rules give way to its board and its replies, but nothing above a question does.
    const rules = this.#page?.stage?.isDetailed ? 0 : Math.min(smallestSide, heightOf("at-hand"));
    const needed = question() ? room - (span?.bottom ?? 0) : free - Math.max(rules, Number.parseFloat(byId("side").style.minHeight));
    const fair = this.#page?.stage?.isDetailed ? Infinity : fairBoard;
    const height = Math.max(room - heightOf("at-hand"), Math.min(fair, needed));
    return this.#page?.embedded ? Math.min(height, largestEmbeddedBoard) : height;
  }

  /** An embed of embed.js is only as tall as its content, if that leaves room for a few messages. */
  #mayGrow(): boolean {
    if (!document.body.matches(".hosted") || !byId("app").matches(".stacked:not(.cramped, .scrolls)")) return false;
    return heightOf("board") + heightOf("at-hand") + byId("replies").scrollHeight + 1.5 * replyReserve <= this.#sharedHeight();
  }

  #setBoardHeight(height: number): void {
    byId("board").style.setProperty("--board-height", `${Math.floor(height)}px`);
    this.#setRoom(byId("board").clientWidth, height);
  }

  /** The column beside the board widens, until it holds the replies, a question and what answers it. */
  #fitSideBySide(): Span | undefined {
    const [app, board, side] = [byId("app"), byId("board"), byId("side")];
    const spans = (): Span[] => needsAfter(this.#presses.used).spans;
    const free = (): number => heightOf("side") + heightOf("replies") - this.#repliesHeight(true);
    side.style.minHeight = "";
    // A game's board gives only the width that it does not use.
    const kept = question() ? smallestBoard : board.offsetHeight * (this.#page?.stage?.isDetailed ? 2 : 1);
    const widest = Math.min(widestSide, side.offsetWidth + board.offsetWidth - kept);
    const fits = (): boolean => ((question() && spans()[0]?.height) ?? 0) <= free();
    for (let width = side.offsetWidth; width < widest && !fits(); ) {
      width = Math.min(widest, width + 20);
      app.style.setProperty("--side-width", `${width}px`);
    }
    this.#setRoom(board.clientWidth, board.clientHeight);
    return this.#keepForSide(spans(), free());
  }

  #setRoom(width: number, height: number): void {
    const room = { width: Math.floor(width), height: Math.floor(height) };
    if (room.width === this.#room?.width && room.height === this.#room.height) return;
    this.#room = room;
    byId("stage").style.width = `${room.width}px`;
    this.#onRoom(room);
  }

  #raisePanel(raised: boolean): void {
    const side = byId("side");
    const firstUnseen = Math.min(heightOf("at-hand"), side.scrollTop + side.clientHeight - smallestSide);
    this.#panelRaised = raised;
    this.#presses.forget();
    side.scrollTop = 0;
    this.#arrange();
    if (raised) side.scrollTop = firstUnseen;
  }
}

/** An iPhone slides the window up for its keyboard, and the frame has to go with what is left of it. */
function followKeyboard(): void {
  const isSlid = visualViewport?.scale === 1 && visibleHeight() < document.documentElement.clientHeight - 1;
  byId("app").style.top = isSlid && byId("app").className ? `${visualViewport?.offsetTop}px` : "";
}
