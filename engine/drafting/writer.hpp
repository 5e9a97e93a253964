#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "drafting/draft.hpp"
#include "drafting/manuscript.hpp"
#include "exercises/solution/small_cases.hpp"
#include "proof/formula/cases.hpp"
#include "proof/reply/plan.hpp"
#include "proof/written/script.hpp"

namespace vidlicka::drafting {

// For `inVoice`: what a screen says to a student, as a solution says it to its reader.
constexpr std::string_view kDraftVoice = "draft";

// wording.cpp: conditions and moves as a printed solution says them.

// The operands of a run of `or`, or the condition itself.
std::vector<const language::Expression*> alternativesOf(const language::Expression& condition);
// As the read-back, but a comparison stays in signs. Both of these are for `Notation::mathIn`.
Message printedCondition(const language::Expression& condition);
Message stepInDraft(const proof::GeneralStep& step, bool isOneHeap);
// Cases with the same step become one, where that is still short to say.
std::vector<proof::ProofByCases::Case> joinedCases(const proof::ProofByCases& proof);
// What one line of a written strategy plays. Empty if it has no words.
Message lineMoveWords(const Game& game, const written::Dialect& dialect, const written::ScriptLine& line,
                      const Notation& notation);

// "For which sizes?", and the answer that was found.
struct SizesAnswer {
  authoring::Sweep sweep;
  // True where the second player wins.
  std::string when;
  // Empty for a guess.
  std::optional<proof::Scope> scope;
};

// One draft while it is being written.
class DraftWriter {
 public:
  DraftWriter(GamePtr game, finding::Explanation found, const Language& language, const SearchLimits& limits);

  Manuscript write(const std::optional<SizesAnswer>& sizes) &&;

 private:
  // A formula, with what is known of it.
  struct Argument {
    proof::FormulaMeaning meaning;
    std::string formula;
    // Empty for a guess.
    std::optional<proof::Scope> scope;
    std::optional<proof::ProofByCases> cases;

    [[nodiscard]] bool isExact() const { return meaning == proof::FormulaMeaning::Lost; }
  };

  // draft.cpp: what every draft has, and the drafts that need no formula.
  void add(Passage::Kind kind, Message words);
  void paragraph(const std::vector<Message>& sentences);
  void board(const Link& link, const char* shows);
  void writeOpening();
  void writeSizesRule(const SizesAnswer& sizes);
  [[nodiscard]] proof::Finding checkRule(const SizesAnswer& sizes,
                                         const std::vector<authoring::Sweep::Axis>& axes) const;
  void writeAnswer(bool followsRule);
  // The first so many values of one number, or of each of two. Empty if one of those games is too hard.
  [[nodiscard]] std::optional<Link> smallSizesOf(const authoring::Sweep& sizes, Number ofOne,
                                                 Number ofTwo) const;
  void writeSmallSizes(const std::optional<Link>& sweep);
  void showTree();
  [[nodiscard]] bool isTabulated() const { return small_ && small_->table && small_->game == game_; }
  void readReply();
  void writeReply();
  void writeExercise();
  [[nodiscard]] Message endingOfAnyGame() const;

  // formula_draft.cpp
  void writeFormulas();
  void writeSmallCases(const SmallCases& small);
  void writeClaim(const Argument& argument, const char* title);
  void writeCases(const Argument& argument);
  void writeMachineProof(const Argument& argument);
  void writeStrategy();
  void writeRealSize(const Argument& argument);
  // `lead` has the condition as its `words`. A long one follows it as a list.
  void stateCondition(const char* lead, const std::string& formula);
  [[nodiscard]] Argument argumentOf(proof::FormulaMeaning meaning, const std::string& formula) const;
  [[nodiscard]] Message namesOfNumbers() const;
  [[nodiscard]] Message wordsOfCondition(const language::Expression& condition) const;
  [[nodiscard]] Message wordsOfCondition(const std::string& condition) const;
  [[nodiscard]] Message place(const Game& game, const State& state) const;
  // "by the move … to (3, 4)"
  [[nodiscard]] Message moveWords(const Game& game, const State& from, const Move& move) const;
  [[nodiscard]] std::vector<Message> examplesOfTerms(const SmallCases& small) const;
  // The move that the proof prescribes in this case. Empty if the position is not in it.
  [[nodiscard]] std::optional<Move> moveInCase(const Argument& argument, const proof::ProofByCases::Case& one,
                                               const Game& game, const State& from) const;
  [[nodiscard]] Message exampleOf(const Argument& argument, const proof::ProofByCases::Case& one) const;

  GamePtr game_;
  finding::Explanation found_;
  const Language& language_;
  SearchLimits limits_;
  Notation notation_;
  // Of the game itself. Its value is the finder's where the solver has none.
  Solution solution_;
  std::optional<SmallCases> small_;
  // For a mirror, pairs or a parity, with its check.
  std::optional<reply::Plan> plan_;
  proof::Report planReport_;
  // Empty unless the question is for which sizes each player wins.
  std::string sizesRule_;
  // The reader has been told what the letters stand for.
  bool hasNamedNumbers_ = false;
  Manuscript manuscript_;
};

}  // namespace vidlicka::drafting
