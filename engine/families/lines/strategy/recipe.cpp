#include "families/lines/strategy/recipe.hpp"

#include <array>
#include <string>

namespace vidlicka::lines {

Message Recipe::title() const {
  return Message("recipe." + std::string(name) + ".title");
}

Message Recipe::note() const {
  return Message("recipe." + std::string(name) + ".note");
}

Position Recipe::start() const {
  return Position::empty(Board(std::vector<int>(dimensions, 3)), 3);
}

std::span<const Recipe> recipes() {
  using enum Rule;
  static const std::array<Recipe, 7> all{{
      {"square-published", 2, Stone::X, Goal::NotLose, {CornerAfterCentre, CentreAfterOther, Block}},
      {"square-mended", 2, Stone::X, Goal::NotLose, {CornerAfterCentre, CentreAfterOther, Win, Block, Guard}},
      {"cube-published", 3, Stone::O, Goal::Win, {Centre, NearestFace, EdgeBesideFace, Win}},
      {"cube-mended", 3, Stone::O, Goal::Win, {Centre, NearestFace, ForkingEdgeBesideFace, Win}},
      {"tesseract-published-near", 4, Stone::O, Goal::Win, {Centre, NearEdge, CornerBesideEdge, Win}},
      {"tesseract-published-far", 4, Stone::O, Goal::Win, {Centre, EdgeWithinTwo, CornerBesideEdge, Win}},
      {"tesseract-mended", 4, Stone::O, Goal::Win, {Centre, EdgeClearOfMark, CornerBesideEdge, Win}},
  }};
  return all;
}

const Recipe* findRecipe(std::string_view name) {
  for (const Recipe& recipe : recipes()) {
    if (recipe.name == name) return &recipe;
  }
  return nullptr;
}

}  // namespace vidlicka::lines
