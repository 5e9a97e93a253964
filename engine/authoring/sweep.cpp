#include "authoring/sweep.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "language/lexer.hpp"
#include "link/keys.hpp"

namespace vidlicka::authoring {
namespace {

constexpr Number kLargestValue = 1'000'000'000'000'000'000;

Number lengthOf(const Interval& range) {
  return range.last - range.first + 1;
}

Result<GamePtr> openPosition(const Link& link) {
  return JobPosition{link.text()}.open();
}

std::string namesOf(const std::vector<Parameter>& parameters) {
  std::vector<std::string> names;
  names.reserve(parameters.size());
  for (const Parameter& parameter : parameters) {
    names.push_back(parameter.name);
  }
  return join(names, ",");
}

// A start value of 0 or 1 is mostly a counter, such as a running total or product, and not the size of the
// game.
std::vector<Sweep::Axis> usualAxes(const Sweep& sweep) {
  std::vector<Parameter> chosen = sweep.parameters();
  const auto isSize = [](const Parameter& parameter) {
    return parameter.value > (parameter.kind == Parameter::Kind::StartValue ? 1 : 0);
  };
  if (std::ranges::any_of(chosen, isSize)) std::erase_if(chosen, std::not_fn(isSize));
  chosen.resize(std::min<size_t>(chosen.size(), 2));
  std::vector<Sweep::Axis> axes;
  axes.reserve(chosen.size());
  for (const Parameter& parameter : chosen) {
    axes.push_back(sweep.usualAxis(parameter, chosen.size()));
  }
  return axes;
}

Result<void> runSweep(const SweepRequest& request, const SearchLimits& limits,
                      const Reporter<Sweep::Answer>& report) {
  const Result<Sweep> sweep = Link::parse(request.link).and_then(Sweep::open);
  if (!sweep) return failure(sweep.error());
  std::vector<Cell> open(sweep->board().cellCount());
  std::iota(open.begin(), open.end(), 0);
  std::erase_if(open, [&](Cell cell) { return std::ranges::binary_search(request.settled, cell); });
  // Turns that grow, so that one hard game does not hold up the easy ones.
  for (const double seconds : {0.05, 0.5, 5.0, 50.0}) {
    std::erase_if(open, [&](Cell cell) {
      if (limits.deadline.passed()) return false;
      const Sweep::Answer answer = sweep->solve(cell, limits.within(seconds));
      const bool needsTime = answer.winner == Winner::Unknown && answer.cause.empty();
      if (!needsTime) report(answer);
      return !needsTime;
    });
  }
  return {};
}

// Both are in the order of `Winner`.
constexpr std::array kWinnerSymbols{"", "?", "1", "2", "=", "·", "!"};
constexpr std::array kWinnerNames{"unknown", "unknown", "first", "second", "draw", "none", "error"};

constexpr double kSecondsToSweep = 120;

// As everywhere, the colour is the value for the player to move.
Tone winnerTone(Winner winner, bool starterMoves) {
  if (winner == Winner::First || winner == Winner::Second)
    return (winner == Winner::First) == starterMoves ? Tone::Win : Tone::Loss;
  if (winner == Winner::Draw) return Tone::Draw;
  if (winner == Winner::Fault) return Tone::Notice;
  return winner == Winner::NoGame ? Tone::Muted : Tone::Plain;
}

}  // namespace

const JobKind<SweepRequest, Sweep::Answer> kSweepJob{"sweep", runSweep};

Result<Sweep> Sweep::open(const Link& link) {
  Sweep sweep;
  sweep.position_ = link.only({KeyRole::Position, KeyRole::Caption}).set(keys::kPlay, link.get(keys::kPlay));
  Result<GamePtr> game = openPosition(link);
  if (!game) return failure(game.error());
  sweep.game_ = std::move(*game);
  sweep.parameters_ = parametersOf(*sweep.game_);
  if (sweep.parameters_.empty()) return failure("sweep.nothingVaries");
  if (const Result<void> read = sweep.readAxes(link.get(kVary)); !read) return faultIn(kVary, read.error());
  if (sweep.axes_.empty()) sweep.axes_ = usualAxes(sweep);

  const Number rows = sweep.axes_.size() == 1 ? 1 : lengthOf(sweep.axes_.front().range);
  const Number columns = lengthOf(sweep.axes_.back().range);
  if (rows > kMostGames / columns) return faultIn(kVary, Message("sweep.tooMany").with("limit", kMostGames));
  sweep.board_ = Board({static_cast<int>(rows), static_cast<int>(columns)});
  return sweep;
}

Result<void> Sweep::readAxes(std::string_view text) {
  for (const std::string_view entry : split(text, ',')) {
    const size_t colon = entry.find_first_of(":=");
    if (colon == std::string_view::npos) return failure(Message("sweep.form").with("value", excerpt(entry)));
    const Result<std::string> name =
        choiceOf(language::foldCase(trim(entry.substr(0, colon))), namesOf(parameters_));
    if (!name) return failure(name.error());
    const Result<std::vector<Interval>> range = parseRanges(entry.substr(colon + 1), kLargestValue, 2);
    if (!range) return failure(range.error());
    if (range->size() > 1) return failure(Message("sweep.form").with("value", excerpt(entry)));
    if (axes_.size() == 2 || (!axes_.empty() && axes_.front().parameter.name == *name))
      return failure("sweep.oneOrTwo");
    axes_.push_back({*std::ranges::find(parameters_, *name, &Parameter::name), range->front()});
  }
  return {};
}

std::string Sweep::textOf(const std::vector<Axis>& axes) {
  std::vector<std::string> entries;
  entries.reserve(axes.size());
  for (const Axis& axis : axes) {
    entries.push_back(axis.parameter.name + ":" + writeRanges({axis.range}));
  }
  return join(entries, ",");
}

// A small value may well be the side of a board, where twice as much is far too hard.
Sweep::Axis Sweep::usualAxis(const Parameter& parameter, size_t axisCount) const {
  constexpr Number kShortest = 6;
  const Number longest = axisCount == 1 ? 40 : 12;
  const bool isOfBoard =
      parameter.kind == Parameter::Kind::Side || parameter.kind == Parameter::Kind::Setting;
  if (isOfBoard) return {parameter, {1, kShortest}};
  const Number wanted = axisCount == 1 && parameter.value >= 10 ? longest : parameter.value;
  Parameter zero = parameter;
  zero.value = 0;
  const bool hasZero = withParameters(position_, *game_, {zero}).and_then(openPosition).has_value();
  const Number first = hasZero ? 0 : 1;
  return {parameter, {first, std::clamp(wanted, kShortest, first + longest - 1)}};
}

Scene Sweep::emptyScene() const {
  Scene scene{board_};
  if (axes_.size() == 1) {
    scene.layout = StripLayout{axes_.front().range.first, board_.columns()};
    scene.notes.emplace_back(Message("sweep.strip").with("name", axes_.front().parameter.name));
    return scene;
  }
  scene.layout = GridLayout{axes_.front().range.first, axes_.back().range.first};
  const auto wordsFor = [](const Parameter& parameter) {
    return parameter.kind == Parameter::Kind::Side ? Message("say.name." + parameter.name)
                                                   : Message::literal(parameter.name);
  };
  scene.notes.emplace_back(Message("sweep.grid")
                               .with("rows", wordsFor(axes_.front().parameter))
                               .with("columns", wordsFor(axes_.back().parameter)));
  return scene;
}

std::vector<Parameter> Sweep::valuesAt(Cell cell) const {
  std::vector<Parameter> values;
  values.reserve(axes_.size());
  for (const Axis& axis : axes_) {
    values.push_back(axis.parameter);
    values.back().value =
        axis.range.first + (&axis == &axes_.back() ? board_.columnOf(cell) : board_.rowOf(cell));
  }
  return values;
}

Result<Link> Sweep::linkAt(Cell cell) const {
  return withParameters(position_, *game_, valuesAt(cell));
}

Sweep::Answer Sweep::solve(Cell cell, const SearchLimits& limits) const {
  const Result<GamePtr> game = linkAt(cell).and_then(openPosition);
  if (!game) return {cell, Winner::NoGame, game.error()};
  const Solution solution = (*game)->solve(limits);
  const Value value = solution.verdict.value;
  if (solution.rulesFail()) return {cell, Winner::Fault, solution.obstacle};
  if (solution.verdict.score) return {cell, Winner::Score, {}, *solution.verdict.score};
  if (value == Value::Unknown) return {cell, Winner::Unknown, solution.obstacle};
  if (value == Value::Draw) return {cell, Winner::Draw};
  const bool starterMoves = (*game)->toMove() == (*game)->start()->toMove();
  return {cell, (value == Value::Win) == starterMoves ? Winner::First : Winner::Second};
}

std::string symbolOf(const Sweep::Answer& answer) {
  if (answer.winner == Winner::Score) return std::to_string(answer.score);
  return kWinnerSymbols.at(std::to_underlying(answer.winner));
}

std::string Sweep::labelOf(Cell cell) const {
  std::vector<std::string> values;
  for (const Parameter& parameter : valuesAt(cell)) {
    values.push_back(parameter.name + "\u00A0=\u00A0" + std::to_string(parameter.value));
  }
  return join(values, ", ");
}

Message Sweep::wordsOf(const Answer& answer) const {
  switch (answer.winner) {
    case Winner::Pending:
    case Winner::Unknown: return "sweep.unknown";
    case Winner::First: return Message("sweep.first").with("player", game_->start()->moverName());
    case Winner::Second: return Message("sweep.second").with("player", game_->start()->waiterName());
    case Winner::Draw: return "sweep.draw";
    case Winner::NoGame: return "sweep.noGame";
    case Winner::Fault: return "sweep.fault";
    case Winner::Score: return Message("score.sweep").with("score", answer.score);
  }
  std::unreachable();
}

// A name has only letters, digits and _, so it needs no quotes and cannot be a spreadsheet's formula.
std::string Sweep::csvHeader() const {
  std::string line;
  for (const Axis& axis : axes_) {
    line += axis.parameter.name + ",";
  }
  return line + (game_->traits().isScored() ? "score\n" : "winner\n");
}

std::string Sweep::csvLine(Cell cell, const Answer& answer) const {
  std::string line;
  for (const Parameter& parameter : valuesAt(cell)) {
    line += std::to_string(parameter.value) + ",";
  }
  if (answer.winner == Winner::Score) return line + symbolOf(answer) + "\n";
  return line + kWinnerNames.at(std::to_underlying(answer.winner)) + "\n";
}

std::optional<int> apparentPeriod(const std::vector<Winner>& row) {
  constexpr int kFewestRepeats = 3;
  constexpr int kLongestPeriod = 100;
  const auto isProved = [](Winner winner) {
    return winner == Winner::First || winner == Winner::Second || winner == Winner::Draw;
  };
  const auto begin = row.begin() + std::ssize(row) / 3;
  if (!std::all_of(begin, row.end(), isProved)) return std::nullopt;
  for (int period = 1; period <= kLongestPeriod && period * kFewestRepeats <= row.end() - begin; ++period) {
    if (std::equal(begin + period, row.end(), begin)) return period;
  }
  return std::nullopt;
}

SweepRun::SweepRun(Sweep sweep)
    : results_(std::make_shared<Results>(std::move(sweep))),
      job_(kSweepJob.job({results_->sweep.link().text()}, kSecondsToSweep)) {
  results_->answers.resize(results_->sweep.board().cellCount(), {.winner = Winner::Pending});
}

void SweepRun::update(Oracle& oracle) {
  if (!isRunning()) return;
  const JobProgress& progress = oracle.ask(job_, false);
  if (progress.reports.size() < reportsRead_) reportsRead_ = 0;
  for (; reportsRead_ < progress.reports.size(); ++reportsRead_) {
    const auto answer = parseJson(progress.reports[reportsRead_]).get<Sweep::Answer>();
    results_->answers[answer.cell] = answer;
  }
  results_->isRunning = !progress.done;
}

void SweepRun::resume(Oracle& oracle) {
  SweepRequest request{sweep().link().text()};
  for (Cell cell = 0; cell < sweep().board().cellCount(); ++cell) {
    if (results_->answers[cell].winner != Winner::Pending) request.settled.push_back(cell);
  }
  job_ = kSweepJob.job(request, kSecondsToSweep);
  oracle.forget(job_);
  reportsRead_ = 0;
  results_->isRunning = true;
}

int SweepRun::settledCount() const {
  const auto pending = std::ranges::count(results_->answers, Winner::Pending, &Sweep::Answer::winner);
  return sweep().board().cellCount() - static_cast<int>(pending);
}

Sweep::Answer SweepRun::Results::answerAt(Cell cell) const {
  return answers[cell].winner == Winner::Pending && !isRunning ? Sweep::Answer{cell} : answers[cell];
}

Message SweepRun::Results::wordsAt(Cell cell) const {
  Message result = sweep.wordsOf(answerAt(cell));
  if (const Message& cause = answers[cell].cause; !cause.empty())
    result = Message("sweep.because").with("result", result).with("cause", cause);
  return Message("sweep.at").with("values", sweep.labelOf(cell)).with("result", result);
}

std::vector<Winner> SweepRun::winners() const {
  std::vector<Winner> all(results_->answers.size());
  for (Cell cell = 0; cell < std::ssize(all); ++cell) {
    all[cell] = winnerAt(cell);
  }
  return all;
}

Scene SweepRun::scene() const {
  const std::vector<Winner> all = winners();
  Scene scene = sweep().emptyScene();
  const int period = apparentPeriod(all).value_or(0);
  if (auto* strip = std::get_if<StripLayout>(&scene.layout); strip != nullptr && period > 1) {
    *strip = {strip->first, scene.board.columns(), period};
    scene.notes.emplace_back(Message("sweep.period").with("n", period));
  }

  const bool starterMoves = sweep().game()->toMove() == sweep().game()->start()->toMove();
  const std::shared_ptr<const Results> results = results_;
  scene.layer = CellLayer{
      "sweep " + std::to_string(settledCount()) + " " + sweep().link().text(),
      [=](Cell cell) { return winnerTone(results->answerAt(cell).winner, starterMoves); },
      [=](Cell cell) { return symbolOf(results->answerAt(cell)); },
      [=](Cell cell) { return results->wordsAt(cell); },
  };
  for (const Winner winner :
       {Winner::First, Winner::Second, Winner::Draw, Winner::Unknown, Winner::NoGame, Winner::Fault}) {
    if (!std::ranges::contains(all, winner)) continue;
    scene.legend.push_back({{winnerTone(winner, starterMoves), symbolOf({.winner = winner})},
                            sweep().wordsOf({.winner = winner})});
  }
  if (sweep().game()->traits().isScored()) scene.notes.emplace_back("score.sweep.note");
  return scene;
}

std::string SweepRun::csv() const {
  std::string text = sweep().csvHeader();
  for (Cell cell = 0; cell < sweep().board().cellCount(); ++cell) {
    text += sweep().csvLine(cell, results_->answerAt(cell));
  }
  return text;
}

}  // namespace vidlicka::authoring
