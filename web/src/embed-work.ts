// Keeps a reader's work in an embed while the tab is open: through a reload, and through a link and Back.

/** The 1 is the format's version. A key goes on with the board's place and first link; its value is the link now. */
const prefixOf = (place: string): string => `vidlicka.work.1 ${place} #`;

/** The storage may be blocked or full. A board works without it. */
export function withTabStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export class SavedWork {
  readonly #key: string;

  /** `place` tells this board from others that start from the same link. */
  constructor(place: string, start: string) {
    this.#key = prefixOf(place) + start;
  }

  read(): string | undefined {
    return withTabStorage((storage) => storage.getItem(this.#key)) ?? undefined;
  }

  write(link: string): void {
    withTabStorage((storage) => storage.setItem(this.#key, link));
  }

  forget(): void {
    withTabStorage((storage) => storage.removeItem(this.#key));
  }
}

/** For a plain iframe, which has no embed.js to do it. */
export function keepWorkOfFrame(): void {
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
  const place = `frame ${siblings.indexOf(window)}`;
  const opened = location.hash.slice(1);
  // After Back, a browser opens a frame at its last address and not at its first.
  const saved = withTabStorage((storage) => Object.entries<string>(storage)) ?? [];
  const earlier = saved.find(([key, link]) => key.startsWith(prefixOf(place)) && link === opened)?.[0];
  const work = new SavedWork(place, earlier?.slice(prefixOf(place).length) ?? opened);

  const link = work.read();
  if (link) history.replaceState(history.state, "", `#${link}`);
  const save = (): void => work.write(location.hash.slice(1));
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
