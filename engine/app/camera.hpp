#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "picture/picture.hpp"

namespace vidlicka {

// How the student looks at the stage: the lens on a large board, and the turn of the view in space.
class Camera {
 public:
  // In cells.
  static constexpr float kRoomForAJump = 2.5F;

  void aim(Viewport& viewport) const;
  // Whether the student has chosen the lens.
  [[nodiscard]] bool wasSteered() const { return steered_; }
  void reset();

  void pan(const Arrangement& board, Point by);
  // The point `fixed` stays over the same part of the board.
  void zoom(const Arrangement& board, float factor, Point fixed);
  void turn(Point by);
  // `focus` is the place that zooming in goes towards.
  void press(CameraButton button, const Arrangement& board, Cell focus);

  // Moves the lens, if need be, so that this place and `margin` cells round it are in view.
  void keepInView(const Arrangement& board, Cell cell, float margin);
  // Shows all of these places if they are a few, stepping back if it must. Of many, it shows at least one.
  void reveal(const Arrangement& board, const std::vector<Cell>& cells);
  // Whether the room has changed since the last call, which may have hidden what was last brought into view.
  bool noticeRoom(Point room) { return std::exchange(room_, room) != room; }
  // What that was. Empty once the student has looked elsewhere.
  [[nodiscard]] const std::vector<Cell>& subject() const { return subject_; }

 private:
  void steer(const Zoom& lens);

  std::optional<Zoom> lens_;
  bool steered_ = false;
  Orbit orbit_;
  Point room_;
  std::vector<Cell> subject_;
};

}  // namespace vidlicka
