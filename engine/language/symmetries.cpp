#include <algorithm>
#include <numeric>

#include "language/cases.hpp"

namespace vidlicka::language {
namespace {

std::uint64_t mixedWith(std::uint64_t hash, std::uint64_t number) {
  constexpr std::uint64_t kMultiplier = 0x9E3779B97F4A7C15;
  hash = (hash + number + 1) * kMultiplier;
  return hash ^ hash >> 29;
}

// Gives each word a place in turn. The hashes only rule places out: a symmetry is proved on the cases
// themselves.
class SymmetryFinder {
 public:
  SymmetryFinder(std::span<const RuleCases> lists, std::span<const WordRange> ranges, size_t most)
      : lists_(lists.begin(), lists.end()),
        ranges_(ranges),
        most_(most),
        words_(static_cast<int>(ranges.size())),
        ties_(ranges.size() * ranges.size()),
        places_(words_),
        isTaken_(words_) {
    for (size_t list = 0; list < lists_.size(); ++list) {
      RuleCases& cases = lists_[list];
      std::ranges::sort(cases);
      cases.erase(std::ranges::unique(cases).begin(), cases.end());
      for (const RuleCase& each : cases) {
        addTies(each, mixedWith(mixedWith(list, each.result), each.parts.size()));
      }
    }
  }

  // Those that leave the first words in place form a group, however many those words are.
  std::vector<std::vector<int>> run() {
    std::iota(places_.begin(), places_.end(), 0);
    std::ranges::fill(isTaken_, 1);
    // Word 0 is the player.
    for (int word = words_ - 1; word > 0; --word) {
      const size_t group = found_.size();
      isTaken_[word] = 0;
      for (int place = word + 1; place < words_; ++place) {
        tryPlace(word, place);
      }
      if (!isOver()) continue;
      found_.resize(group);
      break;
    }
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool isOver() const { return found_.size() >= most_ || stepsLeft_ < 0; }
  std::uint64_t& tie(int one, int other) { return ties_[one * words_ + other]; }

  void addTies(const RuleCase& each, std::uint64_t hash) {
    for (const RuleCase::Part& one : each.parts) {
      const std::uint64_t ofOne = mixedWith(mixedWith(hash, one.allowed), one.written);
      for (const RuleCase::Part& other : each.parts) {
        tie(one.word, other.word) += mixedWith(mixedWith(ofOne, other.allowed), other.written);
      }
    }
  }

  void tryPlace(int word, int place) {
    // A word that no case names stays where it is.
    if (isTaken_[place] || tie(word, word) != tie(place, place) || ranges_[word] != ranges_[place] ||
        (tie(word, word) == 0 && place != word) || isOver())
      return;
    stepsLeft_ -= words_;
    for (int earlier = 0; earlier < word; ++earlier) {
      if (tie(word, earlier) != tie(place, places_[earlier])) return;
    }
    places_[word] = place;
    isTaken_[place] = 1;
    if (word + 1 == words_ && keepsCases()) found_.push_back(places_);
    for (int next = 1; word + 1 < words_ && next < words_; ++next) {
      tryPlace(word + 1, next);
    }
    isTaken_[place] = 0;
  }

  bool keepsCases() {
    RuleCase image;
    for (const RuleCases& cases : lists_) {
      for (const RuleCase& each : cases) {
        image = each;
        for (RuleCase::Part& part : image.parts) {
          part.word = places_[part.word];
        }
        std::ranges::sort(image.parts);
        stepsLeft_ -= std::ssize(image.parts);
        if (!std::ranges::binary_search(cases, image)) return false;
      }
    }
    return true;
  }

  std::vector<RuleCases> lists_;
  std::span<const WordRange> ranges_;
  size_t most_;
  int words_;
  // For each two words, a hash of the cases that name both.
  std::vector<std::uint64_t> ties_;
  std::vector<int> places_;
  std::vector<int> isTaken_;
  std::vector<std::vector<int>> found_;
  std::int64_t stepsLeft_ = 1'000'000;
};

}  // namespace

std::vector<std::vector<int>> symmetriesOf(std::span<const RuleCases> lists,
                                           std::span<const WordRange> ranges, size_t most) {
  return SymmetryFinder(lists, ranges, most).run();
}

}  // namespace vidlicka::language
