#include "lines/solver/inquiry.hpp"

#include <algorithm>

namespace vidlicka::lines {

Inquiry::Inquiry(Position position, Search& search, Budget& budget)
    : position_(std::move(position)), search_(&search), budget_(&budget) {
  if (const std::optional<Value> outcome = position_.outcome()) {
    solution_.verdict.value = *outcome;
    if (*outcome != Value::Draw) solution_.verdict.plies = 0;
  }
}

void Inquiry::prove(Work work) {
  if (!hasValue() && moverMayWin_) askWhetherWins(position_.turn, work);
  if (!hasValue() && opponentMayWin_)
    askWhetherWins(opponentOf(position_.turn), moverMayWin_ ? work / 8 : work);
  if (!moverMayWin_ && !opponentMayWin_) solution_.verdict.value = Value::Draw;
}

void Inquiry::deepen(Work work, int mostPlies) {
  budget_->allow(work);
  const int freeCells = static_cast<int>(std::ranges::count(position_.cells, Stone::None));
  while (!isComplete() && quietPlies_ < mostPlies) {
    const int plies = quietPlies_ + 1;
    const bool moverIsLast = plies % 2 == 1;
    const Stone player = moverIsLast != position_.misere ? position_.turn : opponentOf(position_.turn);
    if (mayWin(player)) {
      const Answer answer = search_->winsWithin(position_, player, plies);
      if (!answer.wins) return;
      if (*answer.wins) {
        recordWin(player, answer);
        solution_.verdict.plies = plies;
        return;
      }
      if (player != position_.turn) solution_.best = answer.move;
    }
    quietPlies_ = plies;
    if (plies == freeCells) solution_.verdict.value = Value::Draw;
  }
}

void Inquiry::askWhetherWins(Stone player, Work work) {
  budget_->allow(work);
  const Answer answer = search_->wins(position_, player);
  if (!answer.wins) return;
  if (*answer.wins) {
    recordWin(player, answer);
  } else if (player == position_.turn) {
    moverMayWin_ = false;
  } else {
    opponentMayWin_ = false;
    solution_.best = answer.move;
  }
}

bool Inquiry::mayWin(Stone player) const {
  return player == position_.turn ? moverMayWin_ : opponentMayWin_;
}

void Inquiry::recordWin(Stone player, const Answer& answer) {
  if (player == position_.turn) {
    solution_ = {{Value::Win}, answer.move};
    opponentMayWin_ = false;
  } else {
    solution_.verdict.value = Value::Loss;
    moverMayWin_ = false;
  }
}

}  // namespace vidlicka::lines
