#include "course/claims.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

struct MeasureList {
  std::span<const Measure> measures;
  bool (*suits)(const Game& game);
};

std::vector<MeasureList>& measureLists() {
  static std::vector<MeasureList> lists;
  return lists;
}

}  // namespace

void addMeasures(std::span<const Measure> measures, bool (*suits)(const Game& game)) {
  const auto isSame = [&](const MeasureList& list) { return list.measures.data() == measures.data(); };
  if (std::ranges::none_of(measureLists(), isSame)) measureLists().push_back({measures, suits});
}

Result<std::string> measure(const LessonClaim& claim, const Link& board, const SearchLimits& limits) {
  // Another game takes none of this one's keys.
  Link link = claim.keys.has(keys::kGame) ? Link() : board;
  Context context;
  const Result<Setup> setup = Setup::read(context, link.setAll(claim.keys));
  if (!setup) return failure(setup.error());
  std::vector<std::string> names;
  for (const auto& [measures, suits] : measureLists()) {
    for (const Measure& known : measures) {
      if (known.name == claim.measure && suits(setup->game()))
        return known.take({*setup, claim.argument, limits});
      names.emplace_back(known.name);
    }
  }
  const Result<std::string> name = choiceOf(claim.measure, join(names, ","));
  return failure(name ? Message("claim.unsuitable").with("value", *name) : name.error());
}

Result<Verdict> provedVerdict(const Game& game, const SearchLimits& limits) {
  const Verdict verdict = game.solve(limits).verdict;
  if (verdict.value == Value::Unknown) return failure("claim.unsettled");
  return verdict;
}

Result<std::string> decidesWhoLoses(const ClaimSubject& subject,
                                    const std::function<bool(const Game&)>& saysLost) {
  constexpr int kSamples = 300;
  Random random(1);
  for (int sample = 0; sample < kSamples; ++sample) {
    const Result<Record> record =
        sample == 0 ? subject.setup.start : Record::open(subject.game().similar(sample, random));
    if (!record) continue;
    const Result<Verdict> verdict = provedVerdict(*record->now(), subject.limits);
    if (!verdict) return failure(verdict.error());
    if (saysLost(*record->now()) != (verdict->value == Value::Loss)) return yesOrNo(false);
  }
  return yesOrNo(true);
}

std::string yesOrNo(bool answer) {
  return answer ? "yes" : "no";
}

std::string listOfPlaces(const Scene& scene, std::vector<Cell> places) {
  std::ranges::sort(places);
  std::vector<std::string> names;
  names.reserve(places.size());
  for (const Cell place : places) {
    names.push_back(scene.nameOf(place));
  }
  return names.empty() ? "none" : join(names, ",");
}

std::unexpected<Message> badArgument(const ClaimSubject& subject) {
  return failure(Message("claim.badArgument").with("value", excerpt(subject.argument)));
}

}  // namespace vidlicka
