#pragma once

#include <optional>
#include <span>
#include <vector>

#include "proof/finding/features.hpp"

// Tells some samples from others by a short formula: a few alternatives, each of which is a few tests.
namespace vidlicka::finding {

// Places among the samples, in rising order.
using Picks = std::vector<int>;

struct FeatureTest {
  enum class Form : std::uint8_t { Between, Among, Except };

  const Feature* feature = nullptr;
  Form form = Form::Between;
  // In rising order. For `Between`, the first and the last.
  std::vector<int> levels;

  [[nodiscard]] int cost() const;
  // Those that pass.
  [[nodiscard]] Picks among(const Picks& picks) const;
};

struct Conjunction {
  std::vector<FeatureTest> tests;
  // It names one position, and is written in a list of such.
  bool isListed = false;

  [[nodiscard]] int cost() const;
  [[nodiscard]] Picks among(Picks picks) const;
};

using Alternatives = std::vector<Conjunction>;
int costOf(const Alternatives& alternatives);

// A short conjunction that the seed passes, with many of `wanted` and none of `banned`. The seed is wanted.
std::optional<Conjunction> conjunctionThrough(int seed, const Picks& wanted, const Picks& banned,
                                              std::span<const Feature> features, Budget& budget);

// Each of `wanted` passes one of them, and none of `banned` does. The most general come first.
std::optional<Alternatives> coverOf(const Picks& wanted, const Picks& banned,
                                    const std::vector<Feature>& features, int mostCost, Budget& budget);

}  // namespace vidlicka::finding
