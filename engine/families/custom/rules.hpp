#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "families/custom/source.hpp"
#include "language/machine/evaluator.hpp"
#include "rules/rules.hpp"

namespace vidlicka::custom {

// The moves that one position has given so far, to find two that are written alike. It reuses its memory.
class SeenMoves {
 public:
  enum class Sighting : std::uint8_t { New, Repeated, Conflicting };

  void clear();
  Sighting add(const Move& move, const State& next);

 private:
  // A move's numbers in `numbers_`, followed by those of the position that it leads to.
  struct Entry {
    std::uint32_t start;
    std::uint32_t moveSize;
    std::uint32_t nextSize;
    Player toMove;
  };

  [[nodiscard]] std::span<const Number> moveOf(const Entry& entry) const {
    return std::span(numbers_).subspan(entry.start, entry.moveSize);
  }
  [[nodiscard]] const Entry* find(const Move& move) const;

  Numbers numbers_;
  // Sorted runs whose lengths are the powers of two in their total, as in a binary counter. Unlike a hash
  // table, this has no input that makes it slow.
  std::vector<Entry> entries_;
  // While moves come in rising order, as they mostly do, none can be a repeat.
  bool rising_ = true;
};

// Which of a text's moves and endings have come up so far, in play or in a search. After a search of the
// whole game, one that has not is a move that is never legal, or an ending that never happens.
struct Usage {
  std::vector<bool> moves;
  std::vector<bool> endings;
  // The work that they have taken.
  std::int64_t steps = 0;
};

// The rules of an author's text. A state is a position as language::Program describes it. A move is the
// number of its `move` statement, followed by the numbers that it is written with.
class CustomRules : public Rules {
 public:
  explicit CustomRules(Source source);

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] State start() const { return {source_.program->start}; }
  [[nodiscard]] const Usage& usage() const { return usage_; }

  Result<void> moves(const State& state, const MoveSink& sink) const override;
  Result<void> successors(const State& state, const SuccessorSink& sink) const override;
  Result<void> gains(const State& state, const GainSink& sink) const override;
  [[nodiscard]] Result<Number> finalScore(const State& finished) const override;
  [[nodiscard]] State after(const State& state, const Move& move) const override;
  [[nodiscard]] Result<Outcome> outcome(const State& state) const override;
  [[nodiscard]] Result<void> verify(const State& state) const override;
  void canonicalize(State& state) const override;
  void parts(const State& state, const PartSink& sink) const override;
  [[nodiscard]] std::unique_ptr<KeyedRules> keyed() const override;
  // The names that moves change. A grid is given row after row.
  [[nodiscard]] std::vector<Variable> variables(const State& state) const override;

  // "bite.2.5"
  [[nodiscard]] std::string nameOf(const Move& move) const;
  // The move with this name, legal or not.
  [[nodiscard]] std::optional<Move> moveNamed(std::string_view name) const;
  [[nodiscard]] const language::MoveRule& ruleOf(const Move& move) const {
    return source_.text.moves[move.numbers[0]];
  }

  // The ending that holds. Null while the game goes on, and where only the final `win if stuck` holds.
  [[nodiscard]] Result<const language::Ending*> endingOf(const State& state) const;
  // One for each of Names::declarations, constants too.
  [[nodiscard]] std::vector<language::Datum> values(const State& state) const;
  // The values of some of the program's queries, which share one bound on the work.
  [[nodiscard]] Result<std::vector<language::Datum>> answers(const State& state,
                                                             const std::vector<int>& queries) const;
  // For each `show`, the texts that stand for values.
  [[nodiscard]] Result<std::vector<std::map<Number, std::string>>> symbols(const State& state) const;

 private:
  // All that one call needs. A sink may call the rules again, so there is one for each level of calls.
  struct Workspace {
    language::Evaluator evaluator;
    Move move;
    State next;
    SeenMoves seen;
  };

  // A workspace that is taken, with a position loaded, for as long as this lives.
  class Visit {
   public:
    Visit(const CustomRules& rules, const State& state);
    Visit(const Visit&) = delete;
    ~Visit() {
      --rules_.workspacesInUse_;
      rules_.usage_.steps += workspace_->evaluator.workDone();
    }

    Workspace* operator->() const { return workspace_; }

   private:
    const CustomRules& rules_;
    Workspace* workspace_;
  };

  template <typename Sink>
  Result<void> forEachMove(const State& state, const Sink& sink) const;
  [[nodiscard]] Result<int> endingNumber(const State& state) const;
  [[nodiscard]] Message faultOf(const language::Evaluator& evaluator, const State& state) const;
  [[nodiscard]] Message conflictAt(const Move& move) const;
  void sortItems(std::span<Number> list, int depth) const;

  Source source_;
  // For each list that changes its shape.
  std::vector<bool> unordered_;
  // For each `move`, whether two of its combinations can be written alike.
  std::vector<bool> mayRepeat_;
  mutable Usage usage_;
  mutable std::vector<std::unique_ptr<Workspace>> workspaces_;
  mutable size_t workspacesInUse_ = 0;
  // A caller that asks about many moves of one position should not pay for finding each among all the others.
  mutable std::optional<State> lastAsked_;
  mutable std::map<Move, State> afterLastAsked_;
  mutable std::vector<std::span<const Number>> items_;
  mutable Numbers unsorted_;
};

}  // namespace vidlicka::custom
