#include "proof/sizes.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "families/custom/family.hpp"

namespace vidlicka::arguments {

using formula::Declaration;
using formula::Expression;
using formula::Kind;

Sizes::Sizes(GamePtr game, std::string text, std::shared_ptr<const custom::CustomRules> rules)
    : game_(std::move(game)),
      text_(std::move(text)),
      rules_(std::move(rules)),
      free_(automata::freeNumbers(source().text, source().names)),
      start_(rules_->values(rules_->start())) {}

std::optional<Sizes> Sizes::of(const GamePtr& game) {
  if (const custom::CustomRules* own = custom::rulesOf(*game))
    return Sizes(game, game->link().get(custom::kText), {game->variant().rules, own});
  const std::optional<std::string> text = game->variant().editor->writeAsRules(game->state());
  if (!text) return std::nullopt;
  Result<custom::Source> source = custom::Source::read(*text);
  if (!source) return std::nullopt;
  return Sizes(game, *text, std::make_shared<const custom::CustomRules>(std::move(*source)));
}

bool Sizes::hasNoLists() const {
  return std::ranges::all_of(source().names.declarations, [](const Declaration& declaration) {
    return !declaration.changes || declaration.type == formula::kNumber;
  });
}

std::vector<Variable> Sizes::named(const Numbers& numbers) const {
  std::vector<Variable> all;
  all.reserve(free_.size());
  for (const int index : free_) {
    all.push_back({source().names.declarations[index].name.spelling, {numbers[all.size()]}});
  }
  return all;
}

bool Sizes::isOwnGame(const Numbers& numbers) const {
  for (size_t place = 0; place < free_.size(); ++place) {
    const int index = free_[place];
    if (!source().names.declarations[index].changes && numbers[place] != start_[index].number) return false;
  }
  return true;
}

// A family may also offer its numbers as one list, which its text has no name for.
Expression Sizes::translated(const Claim& claim) const {
  const std::vector<Variable> offered = claim.rules().variables(game_->state());
  if (offered.size() == numbersOf(claim.rules(), game_->state()).size()) return claim.tree();
  Expression list{.kind = Kind::List};
  for (const Declaration& declaration : source().names.declarations) {
    list.operands.push_back({.kind = Kind::Name, .name = declaration.name});
  }
  const std::string& name = offered.back().name;
  const Expression withList{.kind = Kind::Comprehension,
                            .operands = {claim.tree()},
                            .clauses = {{formula::ClauseKind::Let, {{name, name}}, std::move(list)}}};
  return {.kind = Kind::Call, .operands = {withList}, .name = {"all", "all"}};
}

automata::Proof Sizes::prove(Argument argument, const Claim& claim, bool allSizes) const {
  return automata::prove({source().text, source().names, start_, allSizes}, argument, translated(claim));
}

std::optional<SizedPosition> Sizes::refutationIn(const automata::Proof& proof) const {
  if (proof.finding != automata::Finding::Refuted || !hasNoLists()) return std::nullopt;
  SizedPosition position{{}, proof.player == 1 ? Player::First : Player::Second};
  for (const int index : free_) {
    const std::string& name = source().names.declarations[index].name.spelling;
    const auto found = std::ranges::find(proof.at, name, &automata::Proof::Named::name);
    position.numbers.push_back(found != proof.at.end() ? found->value : start_[index].number);
  }
  return position;
}

std::string Sizes::setText(const Numbers& numbers) const {
  std::vector<std::string> entries;
  entries.reserve(free_.size());
  for (const int index : free_) {
    entries.push_back(source().names.declarations[index].name.id + ":" +
                      std::to_string(numbers[entries.size()]));
  }
  return join(entries, ",");
}

Result<custom::Source> Sizes::sourceWith(const Numbers& numbers) const {
  return custom::Source::read(text_, setText(numbers));
}

std::optional<Link> Sizes::linkWith(const Numbers& numbers) const {
  if (custom::rulesOf(*game_) == nullptr) return game_->variant().editor->withNumbers(numbers);
  return game_->link().only({KeyRole::Position}).set(custom::kSet, setText(numbers));
}

}  // namespace vidlicka::arguments
