#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/family.hpp"
#include "link/link.hpp"

namespace vidlicka {

// The author's own words for a game. Each is empty where the usual ones will do.
struct Captions {
  std::string title;
  std::string about;
  std::string question;
  // The first moves first.
  std::array<std::string, 2> players;

  // Reads `title`, `about`, `question` and `players`.
  static Result<Captions> read(const Link& link);
  [[nodiscard]] Link link() const;
};

// The value of a Text key, if it is good text of no more than so many letters.
Result<std::string> readText(const Link& link, const Key& key, int mostLetters);

using GamePtr = std::shared_ptr<const Game>;

struct Solution {
  Verdict verdict;
  // Empty in a finished game.
  std::string best;
  // These are as in Analysis. With StopReason::Fault, the obstacle is the error in the rules.
  StopReason stopped = StopReason::None;
  Message obstacle;
  Message basis;

  [[nodiscard]] bool rulesFail() const { return stopped == StopReason::Fault; }
};

// Values that are worked out when they are first needed. Each place that asks has its own.
class LazyValues {
 public:
  template <typename T, typename Make>
  const T& get(const Make& make) {
    static char typeTag = 0;
    for (const auto& [tag, value] : values_) {
      if (tag == &typeTag) return *static_cast<const T*>(value.get());
    }
    const auto made = std::make_shared<const T>(make());
    values_.emplace_back(&typeTag, made);
    return *made;
  }

 private:
  std::vector<std::pair<const void*, std::shared_ptr<const void>>> values_;
};

// One position with its rules, its look and its solver. It never changes. Screens see moves in their text
// form, so that ordinary play tests the notation.
class Game {
 public:
  // `link` has the keys that the variant was opened with.
  static Result<GamePtr> begin(const Family& family, Variant variant, Link link, Captions captions);

  [[nodiscard]] const Family& family() const;
  [[nodiscard]] const Variant& variant() const;
  [[nodiscard]] const Captions& captions() const;
  [[nodiscard]] const Traits& traits() const { return variant().rules->traits(); }
  [[nodiscard]] const State& state() const { return state_; }
  // The position that this one was played from, `ply` moves ago.
  [[nodiscard]] GamePtr start() const;
  [[nodiscard]] int ply() const { return ply_; }
  [[nodiscard]] std::vector<std::string> movesSinceStart() const;
  // This position with its captions: as a start where the family can write one, and else with `play`.
  [[nodiscard]] Link link() const;
  // Equal for positions of one game that are mirror images or rotations of each other.
  [[nodiscard]] std::string symmetryClass() const;

  // Rules.

  [[nodiscard]] Player toMove() const { return state_.toMove; }
  [[nodiscard]] Outcome outcome() const { return outcome_; }
  // In a scored game: what a player has gained so far, and the result once it is over. A game that a
  // repetition has ended has none.
  [[nodiscard]] Number gainsOf(Player player) const { return gains_[std::to_underlying(player)]; }
  [[nodiscard]] std::optional<Number> result() const { return result_; }
  [[nodiscard]] bool mayDraw() const { return !traits().decisive; }
  // Every legal turn, or a message if there are too many to list.
  [[nodiscard]] const Result<std::vector<Move>>& legalMoves() const;
  [[nodiscard]] Result<std::vector<std::string>> moves() const;
  [[nodiscard]] std::string nameOf(const Move& move) const { return look().nameOf(state_, move); }
  [[nodiscard]] Result<Move> parse(std::string_view move) const;
  // It also fails where an author's rules would fail in the next position.
  [[nodiscard]] Result<GamePtr> play(std::string_view move) const;
  [[nodiscard]] Result<GamePtr> play(const Move& legalMove) const;
  // The same position, with the game ended because it has come for the third time.
  [[nodiscard]] GamePtr endedByRepetition() const;

  struct Arrival {
    State from;
    Move move;
  };
  // Empty at the start.
  [[nodiscard]] const std::optional<Arrival>& arrival() const;
  // That one and those before it, the latest first. They last as long as this game does.
  [[nodiscard]] std::vector<const Arrival*> arrivals(size_t most) const;
  // In clean notation; empty at the start.
  [[nodiscard]] std::string lastMove() const;

  // Analysis.

  [[nodiscard]] Effort effort() const;
  [[nodiscard]] Solution solve(const SearchLimits& limits) const;
  [[nodiscard]] std::optional<Number> grundy(const SearchLimits& limits) const;
  // False where the moves are too many to rate one by one.
  [[nodiscard]] bool ratesMoves() const;
  // Reports the moves as they are proved; one that is never reported is unknown.
  void rateMoves(const SearchLimits& limits, Shard shard,
                 const std::function<void(const RatedMove&)>& report) const;
  [[nodiscard]] std::string chooseMove(Level level, Random& random, const SearchLimits& limits) const;
  // Students read the winner's own moves, which plies do not give where a player may move twice in a row.
  [[nodiscard]] Verdict forStudents(Verdict verdict) const;
  // Null unless this is a game of one or two numbers.
  [[nodiscard]] TabulationPtr tabulation() const;

  // Words, picture and pointer. Look says what each means.

  [[nodiscard]] Message title() const;
  [[nodiscard]] Message rules() const;
  [[nodiscard]] Message twist() const { return look().twist(*this); }
  [[nodiscard]] Message nameOf(Player player) const;
  [[nodiscard]] Message moverName() const { return nameOf(toMove()); }
  [[nodiscard]] Message waiterName() const { return nameOf(opponentOf(toMove())); }
  [[nodiscard]] Message lastMoveLabel() const;
  // `unnamed` stands for a mover whom the author gave no name; if it is empty, that is the reader.
  [[nodiscard]] Message lastMoveTold(const Message& unnamed) const;
  [[nodiscard]] Message prompt(const Draft& draft) const;
  [[nodiscard]] Message idea(const Solution& solution) const { return look().idea(*this, solution); }
  [[nodiscard]] Message flawOf(std::string_view move, const Solution& afterIt) const;
  [[nodiscard]] std::vector<Overlay> overlays() const;
  [[nodiscard]] Scene scene(const Display& display) const;
  void drawMove(Scene& scene, std::string_view move, Tone tone) const;
  [[nodiscard]] bool hasLongTurns() const { return look().hasLongTurns(*this); }
  [[nodiscard]] Result<Draft> touch(const Draft& draft, const Touch& touch) const;
  [[nodiscard]] Choices choices(const Draft& draft) const;

  // Editor says what each means. These links keep the captions.

  [[nodiscard]] std::vector<Setting> settings() const { return editor().settings(*this); }
  [[nodiscard]] Result<Link> withSetting(std::string_view key, std::string_view value) const;
  [[nodiscard]] std::vector<std::string> brushes() const { return editor().brushes(*this); }
  [[nodiscard]] Link painted(std::string_view brush, const Touch& touch) const;
  [[nodiscard]] Link cleared() const;
  [[nodiscard]] Link similar(int attempt, Random& random) const;

  // What `make` gives, worked out once for this position. Each place that calls this has its own value.
  template <typename T, typename Make>
  const T& cached(const Make& make) const {
    return cache_.get<T>(make);
  }
  // The same, once for all the positions that are played from one start. It must not hold a Game.
  template <typename T, typename Make>
  const T& cachedForAll(const Make& make) const {
    return sharedCache().get<T>(make);
  }

 private:
  struct Shared;
  struct Line;

  [[nodiscard]] const Look& look() const { return *variant().look; }
  [[nodiscard]] const Solver& solver() const { return *variant().solver; }
  [[nodiscard]] const Editor& editor() const { return *variant().editor; }
  [[nodiscard]] LazyValues& sharedCache() const;
  [[nodiscard]] Result<void> findOutcome();
  [[nodiscard]] Verdict withEarlierGains(Verdict verdict) const;
  [[nodiscard]] Message faultAfter(const std::vector<Move>& line, Message cause) const;
  [[nodiscard]] Link withCaptions(Link link) const;
  [[nodiscard]] Scene tableScene(const TabulationPtr& table, const Display& display) const;

  std::shared_ptr<Shared> shared_;
  State state_;
  Outcome outcome_;
  std::array<Number, 2> gains_{};
  std::optional<Number> result_;
  bool repeated_ = false;
  int ply_ = 0;
  std::shared_ptr<Line> line_;
  mutable LazyValues cache_;
};

}  // namespace vidlicka
