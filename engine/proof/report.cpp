#include "proof/report.hpp"

#include <array>
#include <utility>

#include "core/text.hpp"
#include "game/record.hpp"

namespace vidlicka::proof {

GamePtr Exhibit::open() const {
  const Result<Record> record = Record::open(link);
  if (!record) return nullptr;
  const GamePtr& game = record->now();
  if (!secondMoves) return game;
  Variant variant = game->variant();
  variant.start.toMove = Player::Second;
  return Game::begin(game->family(), std::move(variant), game->link(), game->captions()).value_or(nullptr);
}

Json jsonOf(const Report& report, const std::vector<std::string>& before) {
  // In the order of Scope.
  constexpr std::array kScopes{"game", "sizes", "all", "all"};
  if (report.holds()) return {{"holds", true}, {"scope", kScopes[std::to_underlying(report.scope)]}};
  if (!report.fails()) {
    if (!report.upTo) return {{"holds", nullptr}};
    return {{"holds", nullptr}, {"scope", "checked"}, {"up_to", *report.upTo}};
  }
  Json answer{{"holds", false}};
  if (report.exhibits.empty()) {
    std::vector<std::string> moves = before;
    moves.append_range(report.counterexample);
    answer["counterexample"] = join(moves, ",");
    if (!report.isSmallest) answer["shortest"] = false;
    if (report.isEndless) answer["endless"] = true;
    return answer;
  }
  answer["at"] = Json::object();
  for (const Variable& variable : report.at) {
    answer["at"][variable.name] = variable.isList ? Json(variable.numbers) : Json(variable.numbers.front());
  }
  if (report.toMove == Player::Second) answer["player"] = 2;
  if (!report.isSmallest) answer["smallest"] = false;
  const Exhibit& exhibit = report.exhibits.front();
  if (!exhibit.link.empty() && !exhibit.secondMoves) answer["position"] = exhibit.link;
  return answer;
}

Json jsonOf(std::optional<Player> winner) {
  return winner ? Json(winner == Player::First ? "first" : "second") : Json();
}

Message endWords(const Game& end, Player side) {
  if (!end.arrival()) return "strategy.why.over";
  if (const std::optional<Number> result = end.result())
    return Message("score.goal.missed").with("move", end.lastMoveLabel()).with("score", *result);
  if (end.outcome() == Value::Draw) return Message("strategy.why.drawn").with("move", end.lastMoveLabel());
  return Message("strategy.why.lost")
      .with("move", end.lastMoveLabel())
      .with("player", end.nameOf(opponentOf(side)));
}

std::vector<Message> Report::lines() const {
  std::vector<Message> all{verdict};
  for (const Exhibit& exhibit : exhibits) {
    all.push_back(exhibit.words);
  }
  all.insert(all.end(), remarks.begin(), remarks.end());
  if (!shortfall.empty()) all.push_back(shortfall);
  return all;
}

}  // namespace vidlicka::proof
