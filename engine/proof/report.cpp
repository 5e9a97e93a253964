#include "proof/report.hpp"

#include <utility>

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

Json Report::json(bool withWinner) const {
  Json answer{{"holds", standing == Standing::Checked ? Json() : Json(holds())}};
  if (holds()) answer["scope"] = standing == Standing::TrueForAll ? "all" : "game";
  if (standing == Standing::Checked) {
    answer["scope"] = "checked";
    answer["up_to"] = upTo;
  }
  if (standing == Standing::Wrong) {
    answer["at"] = Json::object();
    for (const Variable& variable : at) {
      answer["at"][variable.name] = variable.isList ? Json(variable.numbers) : Json(variable.numbers.front());
    }
    if (toMove == Player::Second) answer["player"] = 2;
    if (!isSmallest) answer["smallest"] = false;
    const Exhibit& exhibit = exhibits.front();
    if (!exhibit.link.empty() && !exhibit.secondMoves) answer["position"] = exhibit.link;
  }
  if (withWinner) answer["winner"] = winner ? Json(winner == Player::First ? "first" : "second") : Json();
  return answer;
}

std::vector<Message> Report::lines() const {
  std::vector<Message> all{verdict};
  for (const Exhibit& exhibit : exhibits) {
    all.push_back(exhibit.words);
  }
  all.insert(all.end(), remarks.begin(), remarks.end());
  return all;
}

}  // namespace vidlicka::proof
