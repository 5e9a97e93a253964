#include "exercises/another.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <string>

#include "exercises/strategy/strategy.hpp"
#include "exercises/task_kind.hpp"
#include "link/keys.hpp"
#include "link/numbers.hpp"
#include "play/job_kind.hpp"

namespace vidlicka {
namespace {

struct AnotherRequest {
  std::string exercise;
  std::uint32_t seed = 0;
};
JOB_FIELDS(AnotherRequest, exercise, seed)

constexpr std::string_view kAmounts = "take";

// Equal for an exercise and its mirror image.
std::string identityOf(const Link& exercise, const Game& game) {
  std::string identity = exercise.only({KeyRole::Task}).text() + " " + game.symmetryClass();
  const Link position = game.link();
  for (const std::string_view key : {keys::kGame.name, keys::kBoard.name, keys::kBlocked.name, kAmounts}) {
    identity += " " + position.get(key);
  }
  return identity;
}

// Most random positions are won for the mover, which would give "Who wins?" away. So the answer that the coin
// chose counts for more than a move of difference.
int gapBetween(const Difficulty& found, int wantedSize, bool moverShouldWin) {
  constexpr int kForTheOtherAnswer = 2;
  const int gap = std::abs(found.size - wantedSize);
  if (!found.moverWins) return gap;
  return std::max(0, gap - 1) + (found.moverWins == moverShouldWin ? 0 : kForTheOtherAnswer);
}

std::optional<Link> closestVariation(const TaskKind& kind, const Link& exercise, const Game& original,
                                     Random random, const SearchLimits& limits) {
  constexpr int kMostAttempts = 2000;
  constexpr double kSecondsToSolve = 0.3;
  int attempt = 0;
  const auto candidate = [&](const Link& link, const Game& game) {
    return Candidate{link, game, random, attempt, limits.within(kSecondsToSolve)};
  };
  const Variation& variation = *kind.variation;
  const int wantedSize = variation.difficulty(candidate(exercise, original)).value_or(Difficulty{}).size;
  const bool moverShouldWin = random.chance(50);
  const std::string identity = identityOf(exercise, original);

  std::optional<Link> best;
  int bestGap = std::numeric_limits<int>::max();
  for (; attempt < kMostAttempts && bestGap > 0 && !limits.deadline.passed(); ++attempt) {
    const Link link = variation.vary(candidate(exercise, original));
    const Result<Record> record = Record::open(link);
    if (!record) continue;
    const GamePtr game = record->now();
    if (identityOf(link, *game) == identity || !kind.obstacle(*game).empty()) continue;
    const std::optional<Difficulty> difficulty = variation.difficulty(candidate(link, *game));
    const int gap = difficulty ? gapBetween(*difficulty, wantedSize, moverShouldWin) : bestGap;
    if (gap >= bestGap) continue;
    if (variation.isWorthSetting != nullptr && !variation.isWorthSetting(candidate(link, *game))) continue;
    best = link;
    bestGap = gap;
  }
  return best;
}

Result<void> findAnother(const AnotherRequest& request, const SearchLimits& limits,
                         const Reporter<std::string>& report) {
  const Result<Link> exercise = Link::parse(request.exercise);
  if (!exercise) return failure(exercise.error());
  const Result<const TaskKind*> kind = taskKindOf(*exercise);
  if (!kind) return failure(kind.error());
  const Result<Record> record = Record::open(*exercise);
  if (!record) return failure(record.error());
  const std::optional<Link> found =
      closestVariation(**kind, *exercise, *record->now(), Random(request.seed), limits);
  if (found) report(found->text());
  return {};
}

constexpr JobKind<AnotherRequest, std::string> kAnother{"another", findAnother};

std::optional<Difficulty> strategyDifficulty(const Candidate& candidate) {
  Context context;
  const Result<StrategyPtr> strategy = Setup::read(context, candidate.link).and_then([](const Setup& setup) {
    return setup.kind->readStrategy(setup);
  });
  const Verdict verdict = candidate.game.solve(candidate.limits).verdict;
  if (!strategy || verdict.value == Value::Unknown) return std::nullopt;
  const Value value =
      (*strategy)->side() == candidate.game.toMove() ? verdict.value : opposite(verdict.value);
  if (!meets((*strategy)->goal(), value)) return std::nullopt;
  return Difficulty{lengthOf(candidate.game, verdict)};
}

}  // namespace

const Variation kStrategyVariation{strategyDifficulty};

std::optional<Link> withOtherAmounts(const Link& position, Random& random) {
  constexpr int kLargestAmount = 6;
  if (position.get(keys::kGame) != "heaps") return std::nullopt;
  while (true) {
    Numbers amounts;
    for (int amount = 1; amount <= kLargestAmount; ++amount) {
      if (random.chance(amount == 1 ? 80 : 40)) amounts.push_back(amount);
    }
    const Link other = position.only({KeyRole::Position}).set(kAmounts, writeNumbers(amounts));
    const Result<Record> record = Record::open(other);
    if (!record) return std::nullopt;
    if (amounts.size() > 1 && record->now()->link().get(kAmounts) != position.get(kAmounts))
      return record->now()->link();
  }
}

Link underOtherRules(Link position, const Link& exercise) {
  return position.setAll(exercise.without({KeyRole::Position, KeyRole::Work, KeyRole::Caption}));
}

Link onPosition(Link position, const Link& exercise) {
  return position.setAll(exercise.without({KeyRole::Position, KeyRole::Work}));
}

Link onSimilarPosition(const Candidate& original) {
  return onPosition(original.game.similar(original.attempt, original.random), original.link);
}

int lengthOf(const Game& game, const Verdict& verdict) {
  if (const std::optional<int> moves = verdict.winnersMoves()) return *moves;
  const Result<std::vector<Move>>& choice = game.legalMoves();
  return choice ? static_cast<int>(choice->size() + 1) / 2 : 0;
}

void addAnotherJob() {
  addJobKind(kAnother);
}

Job anotherJob(const Link& exercise, std::uint32_t seed) {
  constexpr double kSeconds = 3;
  return kAnother.job({exercise.text(), seed}, kSeconds);
}

std::optional<Link> readAnother(const JobProgress& progress) {
  const std::optional<std::string> found = kAnother.lastReport(progress);
  if (!found) return std::nullopt;
  const Result<Link> link = Link::parse(*found);
  return link ? std::optional(*link) : std::nullopt;
}

}  // namespace vidlicka
