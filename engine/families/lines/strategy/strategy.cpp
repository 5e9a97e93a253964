#include "families/lines/strategy/strategy.hpp"

#include "core/text.hpp"
#include "families/lines/strategy/playbook.hpp"

namespace vidlicka::lines {
namespace {

constexpr size_t kMaxTextBytes = 1000;

std::string namesOf(std::span<const Rule> rules, std::string_view separator) {
  std::vector<std::string> names;
  for (const Rule rule : rules) {
    names.emplace_back(nameOf(rule));
  }
  return join(names, separator);
}

Message unknownRule(std::string_view word) {
  std::vector<std::string> recipeNames;
  for (const Recipe& recipe : recipes()) {
    recipeNames.emplace_back(recipe.name);
  }
  return Message("error.unknownRule")
      .with("value", excerpt(word))
      .with("rules", namesOf(kListRules, ", "))
      .with("recipes", join(recipeNames, ", "));
}

Result<Rule> parseRule(std::string_view word) {
  const std::string name = lowerCase(word);
  if (name == "center") return Rule::Centre;
  for (const Rule rule : kListRules) {
    if (nameOf(rule) == name) return rule;
  }
  if (findRecipe(name) != nullptr) return failure(Message("error.recipeInList").with("value", word));
  return failure(unknownRule(word));
}

// No name holds a space, so spaces separate names as commas do.
std::string withCommas(std::string_view text) {
  std::string separated(text);
  for (const std::string_view separator : {" ", "\u00A0", "\t", "\n", ";"}) {
    separated = replaceAll(separated, separator, ",");
  }
  return separated;
}

}  // namespace

Result<LineStrategy> LineStrategy::parse(std::string_view text) {
  if (text.size() > kMaxTextBytes) return failure(Message("error.rulesTooLong").with("limit", kMaxTextBytes));
  const std::string separated = withCommas(text);
  std::vector<std::string_view> words = split(separated, ',');
  std::erase(words, std::string_view());
  if (words.size() == 1) {
    if (const Recipe* recipe = findRecipe(lowerCase(words.front()))) return LineStrategy(*recipe);
  }
  std::vector<Rule> rules;
  for (const std::string_view word : words) {
    const Result<Rule> rule = parseRule(word);
    if (!rule) return failure(rule.error());
    rules.push_back(*rule);
  }
  if (rules.size() > kMaxRules) return failure(Message("error.tooManyRules").with("limit", kMaxRules));
  return LineStrategy(std::move(rules));
}

std::string LineStrategy::text() const {
  return recipe_ != nullptr ? std::string(recipe_->name) : namesOf(rules_, ",");
}

Result<void> LineStrategy::suits(const LinePosition& position, Stone side, std::optional<Goal> goal) const {
  if (recipe_ == nullptr) return {};
  const auto fault = [&](Message message) {
    return failure(std::move(message).with("recipe", recipe_->name));
  };
  const LinePosition start = recipe_->start();
  const bool sameLines = position.board() == start.board() && position.geometry->k() == start.geometry->k();
  if (!sameLines || position.misere || !position.cellsWith(Stone::Blocked).empty()) {
    return fault(Message("error.recipeBoard").with("board", start.board().label()));
  }
  if (side != recipe_->side)
    return fault(recipe_->side == Stone::O ? "error.recipeForO" : "error.recipeForX");
  if (goal && *goal != recipe_->goal) {
    return fault(recipe_->goal == Goal::Win ? "error.recipeToWin" : "error.recipeNotToLose");
  }
  return {};
}

Offer LineStrategy::offer(const LinePosition& position, const std::vector<Cell>& moves) const {
  checking::SearchBoard board(position);
  auto [cells, step] = checking::Playbook(rules_, *position.geometry).choose(board, moves);
  Offer offer{.step = step, .reason = step ? labelOf(rules_[*step]) : Message("rule.any")};
  for (const Cell cell : cells) {
    offer.cells.push_back(cell);
  }
  return offer;
}

}  // namespace vidlicka::lines
