#include "proof/finding/features.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>
#include <span>
#include <unordered_map>
#include <utility>

#include "core/text.hpp"

namespace vidlicka::finding {
namespace {

using Binding = FeatureText::Binding;
using ClueKind = Clue::Kind;
using Amount = std::int32_t;
using Observables = std::vector<Observable>;

constexpr std::uint64_t kHashFactor = 0x9E3779B97F4A7C15;

// The shortest description of a line as a beginning and then a period that comes twice at least. 0 if none.
int periodOf(const std::vector<char>& line) {
  constexpr int kLongestPeriod = 500;
  constexpr int kLeastRepeated = 4;
  const auto length = static_cast<int>(line.size());
  int best = 0;
  int bestLength = length;
  for (int period = 1; period <= std::min(length / 2, kLongestPeriod) && period < bestLength; ++period) {
    int begin = length - period;
    while (begin > 0 && line[begin - 1] == line[begin - 1 + period])
      --begin;
    const bool repeats = length - begin - period >= std::max(period, kLeastRepeated) && 2 * begin <= length;
    if (!repeats || begin + period >= bestLength) continue;
    best = period;
    bestLength = begin + period;
  }
  return best;
}

Amount rootOfNumber(Number number) {
  return static_cast<Amount>(std::sqrt(static_cast<double>(std::max<Number>(number, 0))));
}

bool isPrimeNumber(Amount number) {
  for (Amount divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) return false;
  }
  return number >= 2;
}

bool isPowerOfBase(Amount base, Amount number) {
  while (number > 1 && number % base == 0)
    number /= base;
  return number == 1;
}

Amount floorRemainder(Amount number, Amount divisor) {
  const Amount rest = number % divisor;
  return rest < 0 ? rest + divisor : rest;
}

template <typename Operation>
Observable derived(const Observable& one, const Observable& other, std::string text, Binding binding,
                   int cost, const Operation& operation) {
  Observable made{{std::move(text), binding, one.cost + cost}, std::vector<Amount>(one.values.size())};
  std::ranges::transform(one.values, other.values, made.values.begin(), operation);
  made.clues = one.clues;
  made.isProvable = one.isProvable && other.isProvable;
  if (&one == &other) return made;
  made.cost += other.cost;
  made.clues.append_range(other.clues);
  return made;
}

template <typename Operation>
Observable mapped(const Observable& one, std::string text, Binding binding, int cost,
                  const Operation& operation) {
  return derived(one, one, std::move(text), binding, cost,
                 [&](Amount value, Amount /*same*/) { return static_cast<Amount>(operation(value)); });
}

Observable hinting(Observable observable, ClueKind kind, std::string of, Number number = 0) {
  observable.clues.insert(observable.clues.begin(), {kind, std::move(of), number});
  return observable;
}

Observable shifted(const Observable& one, Amount offset) {
  if (offset == 0) return one;
  return mapped(one, one.plus(offset), Binding::Sum, 2, [=](Amount value) { return value + offset; });
}

Observable scaled(const Observable& one, Amount factor) {
  return mapped(one, std::to_string(factor) + " * " + one.at(Binding::Whole), Binding::Product, 2 + factor,
                [=](Amount value) { return value * factor; });
}

Observable halved(const Observable& one) {
  return mapped(one, one.at(Binding::Whole) + " div 2", Binding::Product, 3,
                [](Amount value) { return value >> 1; });
}

Observable differenceOf(const Observable& one, const Observable& other) {
  Observable made = derived(one, other, one.at(Binding::Sum) + " - " + other.at(Binding::Product),
                            Binding::Sum, 2, std::minus<>());
  made.beginsWithConstant = one.beginsWithConstant;
  made.left = one.at(Binding::Sum);
  made.right = other.at(Binding::Sum);
  made.clues.push_back({ClueKind::Difference, made.text});
  return made;
}

Observable remainderBy(const Observable& one, Number divisor) {
  const auto modulus = static_cast<Amount>(divisor);
  Observable made = mapped(one, one.at(Binding::Whole) + " mod " + std::to_string(divisor), Binding::Product,
                           1 + std::bit_width(static_cast<unsigned>(divisor)) / 2,
                           [=](Amount value) { return floorRemainder(value, modulus); });
  made.left = one.text;
  made.divisor = divisor;
  return hinting(std::move(made), divisor == 2 ? ClueKind::Parity : ClueKind::Remainder, one.text, divisor);
}

// How two or more observables become one.
enum class Fold : std::uint8_t { Sum, Xor, Min, Max };

Observable folded(Fold fold, std::span<const Observable> parts) {
  const auto operation = [fold](Amount one, Amount other) {
    if (fold == Fold::Sum) return one + other;
    if (fold == Fold::Xor) return one ^ other;
    return fold == Fold::Min ? std::min(one, other) : std::max(one, other);
  };
  const bool isCall = fold == Fold::Min || fold == Fold::Max;
  Observable made = parts.front();
  std::vector<std::string> texts;
  int dearest = 0;
  for (const Observable& part : parts) {
    if (!texts.empty()) made = derived(made, part, "", Binding::Whole, 0, operation);
    texts.push_back(isCall ? part.text : part.at(Binding::Product));
    dearest = std::max(dearest, part.cost);
  }
  // The same thing said of each number is read once, but it is harder to take in than the numbers alone.
  made.cost = (fold == Fold::Xor ? 5 : 3) +
              (dearest > 0 ? dearest + (fold == Fold::Xor ? 4 : 11 * static_cast<int>(parts.size() - 1)) : 0);
  if (isCall) {
    made.text = (fold == Fold::Min ? "min(" : "max(") + join(texts, ", ") + ")";
  } else {
    made.text = join(texts, fold == Fold::Sum ? " + " : " xor ");
    made.binding = fold == Fold::Sum ? Binding::Sum : Binding::Xor;
  }
  const ClueKind kind = fold == Fold::Sum ? ClueKind::Sum : ClueKind::Xor;
  made.clues.push_back({isCall ? ClueKind::Order : kind, made.text});
  return made;
}

Observable folded(Fold fold, const Observable& one, const Observable& other) {
  return folded(fold, Observables{one, other});
}

Observable unprovable(Observable observable) {
  observable.isProvable = false;
  return observable;
}

class FeatureLister {
 public:
  FeatureLister(const Samples& samples, const Numbers& divisors, Repertoire repertoire,
                const std::function<void(const Observable&)>& sink)
      : divisors_(divisors), repertoire_(repertoire), sink_(sink) {
    for (size_t place = 0; place < samples.coordinates.size(); ++place) {
      const Coordinate& coordinate = samples.coordinates[place];
      Observable own{{.text = coordinate.text, .isCoordinate = true}};
      own.beginsWithConstant = coordinate.role == Coordinate::Role::Constant;
      own.values.reserve(samples.all.size());
      for (const SolvedPosition& sample : samples.all) {
        own.values.push_back(static_cast<Amount>(sample.point[place]));
      }
      sink_(own);
      if (coordinate.role == Coordinate::Role::Player) player_.push_back(own);
      if (coordinate.role == Coordinate::Role::Player ||
          std::ranges::min(own.values) == std::ranges::max(own.values))
        continue;
      (coordinate.role == Coordinate::Role::Changes ? changing_ : constants_).push_back(std::move(own));
    }
  }

  void list() {
    constexpr size_t kMostInTriples = 4;
    Observables all = constants_;
    all.append_range(changing_);
    for (size_t first = 0; first < all.size(); ++first) {
      listSingle(all[first]);
      for (size_t second = first + 1; second < all.size(); ++second) {
        listPair(all[first], all[second], first >= constants_.size() && changing_.size() <= kMostInTriples);
      }
    }
    if (changing_.size() > 1) listWhole();
    if (changing_.size() > 2 && changing_.size() <= kMostInTriples) listTriples();
    if (repertoire_ == Repertoire::Any) listUnprovable(all);
  }

 private:
  void offerRemainders(const Observable& observable) {
    for (const Number divisor : divisors_) {
      Observable rest = remainderBy(observable, divisor);
      // The parity of a sum is the usual way to say it.
      if (divisor == 2 && !observable.right.empty()) rest.cost += 2;
      sink_(rest);
      const bool shifts = repertoire_ == Repertoire::Amounts && observable.cost <= 3;
      for (Amount offset = 1; shifts && offset <= std::min<Number>(divisor - 1, 3); ++offset) {
        sink_(remainderBy(shifted(observable, -offset), divisor));
      }
    }
  }

  void offerWithRemainders(const Observable& observable) {
    sink_(observable);
    offerRemainders(observable);
  }

  // A condition reads it from the side where it is positive. A move may need either.
  void offerDifference(const Observable& one, const Observable& other) {
    const bool isNeverLarger = std::ranges::equal(one.values, other.values, std::less_equal<>());
    if (!isNeverLarger) offerWithRemainders(differenceOf(one, other));
    if (isNeverLarger || repertoire_ == Repertoire::Amounts) offerWithRemainders(differenceOf(other, one));
  }

  void offerPower(const Observable& one, Amount base, int cost = 6) {
    Observable test =
        mapped(one, "power_of(" + std::to_string(base) + ", " + one.text + ")", Binding::Condition, cost,
               [=](Amount value) { return isPowerOfBase(base, value); });
    test.isProvable = std::has_single_bit(static_cast<unsigned>(base));
    sink_(hinting(std::move(test), ClueKind::Power, one.text, base));
  }

  // All the ones from the lowest one of the number down.
  static Observable lowestOnes(const Observable& one) {
    Observable ones = folded(Fold::Xor, one, shifted(one, -1));
    ones.cost = 9;
    ones.clues = {{ClueKind::Power, one.text, 2}};
    return ones;
  }

  void listSingle(const Observable& one) {
    offerRemainders(one);
    if (repertoire_ == Repertoire::Amounts) return sink_(halved(one));
    for (const Amount offset : {0, 1, -1, 2}) {
      offerPower(shifted(one, offset), 2);
    }
    offerPower(shifted(lowestOnes(one), 1), 4);
  }

  void listPair(const Observable& one, const Observable& other, bool isRich) {
    offerDifference(one, other);
    if (!isRich) return;
    for (const Amount factor : {2, 3}) {
      sink_(differenceOf(one, scaled(other, factor)));
      sink_(differenceOf(other, scaled(one, factor)));
    }
    if (changing_.size() > 2) {
      offerWithRemainders(folded(Fold::Sum, one, other));
      for (const Fold fold : {Fold::Xor, Fold::Min, Fold::Max}) {
        sink_(folded(fold, one, other));
      }
    }
    for (const Number divisor : divisors_) {
      if (divisor == 2) continue;
      sink_(differenceOf(remainderBy(one, divisor), remainderBy(other, divisor)));
      if (repertoire_ == Repertoire::Amounts)
        sink_(differenceOf(remainderBy(other, divisor), remainderBy(one, divisor)));
    }
    if (repertoire_ == Repertoire::Amounts) return;
    offerWithRemainders(differenceOf(halved(one), halved(other)));
    sink_(differenceOf(halved(shifted(one, 1)), halved(shifted(other, 1))));
    sink_(differenceOf(lowestOnes(one), lowestOnes(other)));
    if (changing_.size() > 2) return;
    offerRemainders(folded(Fold::Sum, one, scaled(other, 2)));
    offerRemainders(folded(Fold::Sum, scaled(one, 2), other));
    offerWithRemainders(distanceOf(one, other));
  }

  static Observable distanceOf(const Observable& one, const Observable& other) {
    const Observable apart = differenceOf(one, other);
    return mapped(apart, "abs(" + apart.text + ")", Binding::Whole, 2,
                  [](Amount value) { return std::abs(value); });
  }

  Observables eachChanging(const std::function<Observable(const Observable&)>& change) const {
    Observables changed(changing_.size());
    std::ranges::transform(changing_, changed.begin(), change);
    return changed;
  }

  // What the XOR of the others asks of each part.
  void offerShares(const Observables& parts) {
    for (size_t index = 0; index < parts.size() && parts.size() > 2; ++index) {
      Observables others = parts;
      others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
      sink_(differenceOf(parts[index], folded(Fold::Xor, others)));
    }
  }

  void listWhole() {
    const Observable sum = folded(Fold::Sum, changing_);
    const Observable least = folded(Fold::Min, changing_);
    const Observable most = folded(Fold::Max, changing_);
    for (const Observable* observable : {&least, &most, &sum}) {
      offerWithRemainders(*observable);
    }
    offerDifference(most, least);
    for (const Amount offset : {0, -1, 1}) {
      sink_(folded(Fold::Xor, eachChanging([=](const Observable& one) { return shifted(one, offset); })));
    }
    sink_(folded(Fold::Xor, eachChanging(halved)));
    for (const Number divisor : divisors_) {
      const Observables rests =
          eachChanging([=](const Observable& one) { return remainderBy(one, divisor); });
      for (const Fold fold : {Fold::Xor, Fold::Sum, Fold::Max}) {
        sink_(folded(fold, rests));
      }
      if (repertoire_ == Repertoire::Amounts) offerShares(rests);
    }
    if (repertoire_ == Repertoire::Amounts) offerShares(changing_);
    for (size_t first = 0; first < 2 && changing_.size() > 3; ++first) {
      Observables alternate;
      for (size_t index = first; index < changing_.size(); index += 2) {
        alternate.push_back(changing_[index]);
      }
      sink_(folded(Fold::Xor, alternate));
      offerWithRemainders(folded(Fold::Sum, alternate));
    }
    if (!player_.empty()) sink_(remainderBy(folded(Fold::Sum, sum, player_.front()), 2));
  }

  void listTriples() {
    for (const Observable& single : changing_) {
      for (const Observable& one : changing_) {
        for (const Observable& other : changing_) {
          if (&one >= &other || &one == &single || &other == &single) continue;
          const Observable sum = folded(Fold::Sum, one, other);
          offerDifference(sum, single);
          sink_(differenceOf(sum, scaled(single, 2)));
          sink_(differenceOf(single, folded(Fold::Min, one, other)));
          sink_(differenceOf(single, folded(Fold::Max, one, other)));
        }
      }
    }
  }

  void listUnprovable(const Observables& all) {
    for (const Observable& plain : all) {
      for (const Amount offset : {0, 1, -1}) {
        const Observable one = shifted(plain, offset);
        sink_(
            hinting(unprovable(mapped(one, "prime(" + one.text + ")", Binding::Condition, 6, isPrimeNumber)),
                    ClueKind::Prime, one.text));
        offerPower(one, 3, 8);
      }
      const Observable square =
          mapped(plain, "sqrt(" + plain.text + ")^2", Binding::Product, 5,
                 [](Amount value) { return rootOfNumber(value) * rootOfNumber(value); });
      Observable excess = unprovable(differenceOf(plain, square));
      excess.clues = {{ClueKind::Square, plain.text}};
      sink_(excess);
      for (const Observable& other : all) {
        if (&other != &plain) listUnprovablePair(plain, other);
      }
    }
  }

  void listUnprovablePair(const Observable& one, const Observable& other) {
    for (const Amount offset : {0, 1}) {
      const Observable divisor = shifted(other, offset);
      if (std::ranges::min(divisor.values) <= 0) continue;
      sink_(hinting(unprovable(derived(one, divisor, one.text + " mod " + divisor.at(Binding::Whole),
                                       Binding::Product, 5, floorRemainder)),
                    ClueKind::Remainder, one.text));
    }
    const auto divides = [](Amount part, Amount whole) { return part == 0 ? whole == 0 : whole % part == 0; };
    sink_(unprovable(derived(one, other, one.text + " | " + other.text, Binding::Condition, 6, divides)));
    if (&one > &other) return;
    sink_(unprovable(derived(one, other, "gcd(" + one.text + ", " + other.text + ")", Binding::Whole, 6,
                             [](Amount first, Amount second) { return std::gcd(first, second); })));
    // The golden ratio times the distance, rounded down.
    const Observable apart = distanceOf(one, other);
    const Observable golden =
        mapped(apart, "(" + apart.text + " + sqrt(5 * (" + one.text + " - " + other.text + ")^2)) div 2",
               Binding::Product, 6,
               [](Amount value) { return (value + rootOfNumber(Number{5} * value * value)) / 2; });
    sink_(unprovable(differenceOf(folded(Fold::Min, one, other), golden)));
  }

  const Numbers& divisors_;
  Repertoire repertoire_;
  const std::function<void(const Observable&)>& sink_;
  Observables changing_;
  Observables constants_;
  // Empty in an impartial game.
  Observables player_;
};

}  // namespace

std::string FeatureText::plus(Number offset) const {
  if (offset == 0) return text;
  return at(Binding::Sum) + (offset < 0 ? " - " : " + ") + std::to_string(std::abs(offset));
}

// A point's key is linear in its numbers, so a step in one direction always adds the same.
Numbers likelyDivisors(const Samples& samples) {
  constexpr size_t kMostPeriods = 7;
  constexpr size_t kMostWithDiagonals = 4;
  std::vector<std::uint64_t> steps(samples.coordinates.size());
  std::uint64_t factor = 1;
  std::ranges::generate(steps, [&] { return factor = (factor ^ factor >> 29) * kHashFactor; });
  std::unordered_map<std::uint64_t, bool> lost;
  for (const SolvedPosition& sample : samples.all) {
    // All the totals past a race's goal are alike, and would hide the period before it.
    if (steps.size() == 1 && sample.isOver()) continue;
    std::uint64_t key = 0;
    for (size_t axis = 0; axis < steps.size(); ++axis) {
      key += static_cast<std::uint64_t>(sample.point[axis]) * steps[axis];
    }
    lost[key] = sample.isLost();
  }
  const size_t axes = steps.size();
  for (size_t first = 0; first < axes && axes <= kMostWithDiagonals; ++first) {
    for (size_t second = first + 1; second < axes; ++second) {
      steps.push_back(steps[first] + steps[second]);
    }
  }
  std::map<Number, size_t> votes;
  std::vector<char> line;
  for (const std::uint64_t step : steps) {
    for (const auto& [key, isLost] : lost) {
      if (lost.contains(key - step)) continue;
      line.clear();
      for (auto next = lost.find(key); next != lost.end(); next = lost.find(next->first + step)) {
        line.push_back(next->second ? 1 : 0);
      }
      if (const int period = periodOf(line); period > 4) votes[period] += line.size();
    }
  }
  Numbers periods;
  periods.reserve(votes.size());
  for (const auto& [period, count] : votes) {
    periods.push_back(period);
  }
  std::ranges::stable_sort(periods, std::greater<>(), [&](Number period) { return votes[period]; });
  periods.resize(std::min(periods.size(), kMostPeriods));
  periods.insert(periods.begin(), {2, 3, 4});
  return periods;
}

void forEachObservable(const Samples& samples, const Numbers& divisors, Repertoire repertoire,
                       const std::function<void(const Observable&)>& sink) {
  if (!samples.all.empty()) FeatureLister(samples, divisors, repertoire, sink).list();
}

Feature::Feature(const Observable& observable, Number reach)
    : FeatureText(observable), levels(observable.values.size()) {
  const auto [least, most] = std::ranges::minmax(observable.values);
  const auto edge = static_cast<Amount>(std::max(reach + 1, divisor));
  const Amount low = std::clamp(least, -edge, edge);
  const Amount high = std::clamp(most, -edge, edge);
  lowest = low;
  levelCount = high - low + 1;
  firstNamed = low == -edge ? 1 : 0;
  lastNamed = levelCount - (high == edge ? 2 : 1);
  std::ranges::transform(observable.values, levels.begin(), [=](Amount value) {
    return static_cast<std::uint16_t>(std::clamp(value, low, high) - low);
  });
}

std::vector<Feature> featuresOf(const Samples& samples, const Numbers& divisors, Repertoire repertoire) {
  std::vector<Feature> features;
  std::unordered_map<size_t, size_t> byLevels;
  forEachObservable(samples, divisors, repertoire, [&](const Observable& observable) {
    Feature feature(observable, samples.reach);
    if (feature.levelCount < 2) return;
    const std::string_view bytes(reinterpret_cast<const char*>(feature.levels.data()),
                                 feature.levels.size() * sizeof(std::uint16_t));
    const auto [entry, isNew] = byLevels.try_emplace(std::hash<std::string_view>()(bytes), features.size());
    if (isNew) {
      features.push_back(std::move(feature));
    } else if (feature.cost < features[entry->second].cost) {
      features[entry->second] = std::move(feature);
    }
  });
  std::ranges::stable_sort(features, {}, &Feature::cost);
  return features;
}

}  // namespace vidlicka::finding
