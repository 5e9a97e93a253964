#pragma once

#include <string_view>

#include "core/language.hpp"
#include "families/lines/strategy/strategy.hpp"
#include "game/record.hpp"
#include "rule_texts.hpp"

namespace vidlicka {

// Any text must give either a message, or something whose own text reads back the same.

inline bool isMessage(const Message& fault) {
  return !say(fault, english()).empty();
}

inline bool readsAsPosition(std::string_view text) {
  const Result<Record> record = Record::open(text);
  if (!record) return isMessage(record.error());
  const Result<Record> again = Record::open(record->link().text());
  return again && again->link().text() == record->link().text() &&
         Record::open(record->now()->link().text()).has_value();
}

inline bool readsAsMove(std::string_view text) {
  for (const char* link :
       {"game=knight&at=5.5,6.7,6.7", "game=rook&board=1x9&at=1.5,1.5", "game=lines&board=3x3x3"}) {
    const GamePtr game = Record::open(link)->now();
    const Result<GamePtr> next = game->play(text);
    if (!next && !isMessage(next.error())) return false;
    if (!next) continue;
    const Result<GamePtr> again = game->play((*next)->lastMove());
    if (!again || (*again)->link().text() != (*next)->link().text()) return false;
  }
  return true;
}

inline bool readsAsRules(std::string_view text) {
  const Result<lines::LineStrategy> strategy = lines::LineStrategy::parse(text);
  if (!strategy) return isMessage(strategy.error());
  const Result<lines::LineStrategy> again = lines::LineStrategy::parse(strategy->text());
  return again && again->rules() == strategy->rules();
}

inline bool parsersCope(std::string_view text) {
  return readsAsPosition(text) && readsAsMove(text) && readsAsRules(text) && playsAsRuleText(text);
}

}  // namespace vidlicka
