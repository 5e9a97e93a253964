#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "app/camera.hpp"
#include "app/paper.hpp"
#include "play/screen.hpp"
#include "scene/scene.hpp"

namespace vidlicka {

struct SceneChange {
  // Its places have nothing to do with those of the last scene.
  bool isNewBoard = false;
  // Something has just been played.
  bool moved = false;
  // Where something is shown that was not before, such as a hint.
  std::vector<Cell> fresh;
};

// Compares each scene with the one before it.
class SceneWatch {
 public:
  SceneChange see(const Scene& scene);
  void forget() { board_.clear(); }

 private:
  // A place, and enough about what is on it to tell one thing from another.
  using Sign = std::tuple<Cell, int, Tone, std::string>;

  std::string board_;
  std::vector<std::pair<Cell, Cell>> arrivals_;
  std::set<Sign> signs_;
};

// Draws the stage of the screen on show, and turns keys and the pointer into touches of that screen.
class StageController {
 public:
  using ButtonHandler = std::function<void(const std::string& action)>;

  struct Appearance {
    bool dark = false;
    bool animates = true;
  };

  // It follows the app's `screen` and `view` as they are replaced. `pressButton` gets taps on drawn buttons.
  StageController(Context& context, const ScreenPtr& screen, View& view, ButtonHandler pressButton);

  void beginScreen();
  // Asks the screen for its view, with the place that is pointed at.
  void viewScreen(Appearance appearance);
  void resize(float width, float height);
  void stopPointing();
  // At a button that may have a preview; an empty id for none.
  void pointAtButton(std::string id) { pointedButton_ = std::move(id); }
  // False if the action is not one of the camera's.
  bool pressCameraButton(std::string_view action);

  // The keyboard and the screen reader: stage_keys.cpp.
  void focusCell(std::string_view name, bool points);
  void activateCell(std::string_view name);
  bool press(std::string_view key);
  // Moves the keyboard's cursor into view. Empty if there is no place at all.
  std::optional<Cell> settleCursor();

  // The pointer, in the picture's coordinates: stage_pointer.cpp. A bool says that the view has to be
  // refreshed.
  bool hover(std::optional<Point> at);
  void tap(Point at, bool byFinger);
  // Points at a place without playing it.
  bool ask(Point at);
  bool drag(Point start, Point at, Point by, bool byFinger = false);
  void drop(Point start, Point at, bool byFinger = false);
  void endDrag();
  [[nodiscard]] bool hasPieceAt(Point at);
  void zoom(float factor, Point fixed);

  // Null on a screen with no stage.
  [[nodiscard]] const Picture* picture();
  [[nodiscard]] bool isAnimating() const;
  [[nodiscard]] Cell cursor() const { return cursor_; }
  [[nodiscard]] bool pointsAtSomething() const { return overControl_; }
  // The view must have a stage.
  [[nodiscard]] Paper::Sight sight();

 private:
  enum class Drag : std::uint8_t { Slides, Pans, Turns, Paints, Carries };

  void follow(const SceneChange& change);
  [[nodiscard]] std::optional<Touch> touchAt(Point at);
  [[nodiscard]] const Region* regionAt(Point at);
  [[nodiscard]] Drag dragFrom(Point start, bool byFinger);
  void choose(Touch touch);

  Context& context_;
  const ScreenPtr& screen_;
  View& view_;
  ButtonHandler pressButton_;

  Appearance appearance_;
  Viewport viewport_;
  Camera camera_;
  std::optional<Picture> picture_;

  SceneWatch watch_;
  double arrivalStart_ = 0;
  bool arriving_ = false;

  Cell cursor_ = 0;
  std::optional<Touch> pointer_;
  std::string pointedButton_;
  // Where the student has just played. It is not pointed at again until the pointer has left it.
  std::optional<Touch> played_;
  bool overControl_ = false;
  std::optional<Drag> drag_;
  bool dropped_ = false;
};

}  // namespace vidlicka
