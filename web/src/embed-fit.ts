// In a frame of fixed height the board gives way to the words, so that the frame has nothing to scroll.
import { byId } from "./dom.ts";

/** A chessboard's squares can still be tapped. */
const smallestRoom = 232;

/** The board only shrinks, until the frame is resized: otherwise it would change its size with every sentence. */
export function fitInFrame(measureRoom: () => void): () => void {
  const room = byId("room");
  let fitting = false;

  function fit(): void {
    if (fitting) return;
    fitting = true;
    for (let height = room.offsetHeight; height > smallestRoom && byId("app").offsetHeight > innerHeight; ) {
      const excess = Math.max(4, byId("app").offsetHeight - innerHeight);
      height = Math.max(smallestRoom, Math.min(height, byId("stage").offsetHeight) - excess);
      room.style.height = `${height}px`;
      measureRoom();
    }
    fitting = false;
  }

  addEventListener("resize", () => {
    room.style.height = "";
    measureRoom();
    fit();
  });
  return fit;
}
