#include "exercises/table_trial.hpp"

#include <algorithm>
#include <string>

#include "exercises/task.hpp"

namespace vidlicka::teach {

TableTrial::TableTrial(Context& context, const StudentTable& table)
    : context_(&context),
      squares_(table.trialGame()),
      tableStarts_(table.at(squares_.front()) == TableMark::One),
      opening_(Message(tableStarts_ ? "trial.starts" : "trial.waits")
                   .with("cell", table.truth().labelOf(squares_.front()))),
      begunAt_(context.now) {
  const bool tableIsStuck = (squares_.size() % 2 == 1) == tableStarts_;
  tableWins_ = tableIsStuck == table.truth().isWinning(squares_.back());
}

void TableTrial::update() {
  constexpr double kLongestPause = 1200;
  constexpr double kLongestGame = 20000;
  const double pause = std::min(kLongestPause, kLongestGame / static_cast<double>(squares_.size()));
  while (movesShown_ + 1 < squares_.size() && context_->waitUntil(begunAt_ + pause * (movesShown_ + 1))) {
    ++movesShown_;
  }
}

void TableTrial::show(View& view) const {
  Scene& scene = view.stage->scene;
  for (int ply = 0; ply < movesShown_; ++ply) {
    const bool byTable = (ply % 2 == 0) == tableStarts_;
    scene.arrows.push_back({squares_[ply], squares_[ply + 1], byTable ? Tone::Focus : Tone::Plain,
                            std::to_string(ply + 1), byTable ? "trial.table" : "trial.rival"});
  }
  scene.marks.push_back({squares_[movesShown_], Figure::Frame, Tone::Plain, "trial.here"});
  scene.legend.insert(scene.legend.begin(),
                      {{{Tone::Focus, "→"}, "trial.table"}, {{Tone::Plain, "→"}, "trial.rival"}});
  view.status = opening_;
  if (movesShown_ + 1 < squares_.size()) return;
  setStatus(view, Message::sentences({opening_, tableWins_ ? "trial.won" : "trial.lost"}),
            tableWins_ ? Tone::Win : Tone::Loss);
}

}  // namespace vidlicka::teach
