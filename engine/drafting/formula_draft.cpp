// The sections of a draft whose argument is a formula or an invariant.
#include <algorithm>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "drafting/writer.hpp"
#include "families/custom/family.hpp"
#include "language/parser.hpp"
#include "link/keys.hpp"
#include "play/advice.hpp"
#include "proof/formula/check.hpp"
#include "proof/formula/sizes.hpp"
#include "proof/formula/survey.hpp"

namespace vidlicka::drafting {
namespace {

using language::Expression;
using language::ExpressionKind;
using proof::FormulaClaim;
using proof::FormulaMeaning;
using proof::Scope;

struct MoveWithTarget {
  Move move;
  State target;
};

// None in a finished game, and only the first of very many.
std::vector<MoveWithTarget> movesWithTargets(const Rules& rules, const State& state) {
  constexpr size_t kMostMoves = 200;
  std::vector<MoveWithTarget> all;
  if (rules.outcome(state).value_or(Value::Unknown)) return all;
  const Result<void> listed = rules.successors(state, [&](const Move& move, const State& next) {
    all.push_back({move, next});
    return all.size() < kMostMoves;
  });
  return listed ? all : std::vector<MoveWithTarget>();
}

std::vector<State> distinctTargetsOf(const std::vector<MoveWithTarget>& moves) {
  std::vector<State> targets;
  for (const MoveWithTarget& each : moves) {
    if (!std::ranges::contains(targets, each.target)) targets.push_back(each.target);
  }
  return targets;
}

// By a name as `NumberChange` has it.
Number numberNamed(const std::string& name, const Rules& rules, const State& state) {
  for (const Variable& variable : proof::numbersOf(rules, state)) {
    for (size_t index = 0; index < variable.numbers.size(); ++index) {
      if (name == variable.name + (variable.isList ? "[" + std::to_string(index + 1) + "]" : ""))
        return variable.numbers[index];
    }
  }
  return 0;
}

}  // namespace

Message DraftWriter::wordsOfCondition(const Expression& condition) const {
  return notation_.mathIn(printedCondition(condition));
}

Message DraftWriter::wordsOfCondition(const std::string& condition) const {
  return wordsOfCondition(language::parseExpression(condition).value());
}

Message DraftWriter::place(const Game& game, const State& state) const {
  return notation_.mathIn(proof::placeWords(game, state));
}

// A ready game's name for a move would only repeat the two positions.
Message DraftWriter::moveWords(const Game& game, const State& from, const Move& move) const {
  return Message(custom::rulesOf(game) != nullptr ? "draft.move.named" : "draft.move.to")
      .with("move", game.variant().look->labelOf(from, move))
      .with("to", place(game, game.variant().rules->after(from, move)));
}

Message DraftWriter::namesOfNumbers() const {
  const std::vector<Variable> numbers = proof::numbersOf(*game_->variant().rules, game_->state());
  std::vector<std::string> names;
  names.reserve(numbers.size());
  for (const Variable& variable : numbers) {
    names.push_back(variable.name);
  }
  Message board = Message("draft.names.board")
                      .with("rows", notation_.math("rows"))
                      .with("columns", notation_.math("columns"));
  if (proof::isOnePiece(*game_)) {
    const std::string formulas = found_.lost + found_.invariant + sizesRule_;
    const bool readsBoard = formulas.contains("rows") || formulas.contains("columns");
    return Message::sentences({Message("draft.names.square")
                                   .with("square", notation_.math("(row, column)"))
                                   .with("row", notation_.math("row"))
                                   .with("column", notation_.math("column")),
                               readsBoard ? board : Message()});
  }
  if (custom::rulesOf(*game_) == nullptr && game_->family().games != "heaps") return board;
  const Message written = notation_.math(names.size() == 1 ? names.front() : "(" + join(names, ", ") + ")");
  if (custom::rulesOf(*game_) == nullptr)
    return Message(names == std::vector<std::string>{"n"} ? "draft.names.heap" : "draft.names.heaps")
        .with("names", written);
  const std::optional<proof::Sizes> sizes = proof::Sizes::of(game_);
  std::vector<Variable> start = numbers;
  for (const int index : sizes ? sizes->freeNumbers() : std::vector<int>()) {
    const language::Declaration& declared = sizes->source().names.declarations[index];
    if (!declared.changes) start.push_back({declared.name.spelling, {sizes->startValues()[index].number}});
  }
  return Message("draft.names.own")
      .with("names", written)
      .with("values", notation_.mathIn(proof::wordsOf(start)));
}

void DraftWriter::stateCondition(const char* lead, const std::string& formula) {
  constexpr size_t kLongestInSentence = 40;
  const Expression condition = language::parseExpression(formula).value();
  const std::vector<const Expression*> alternatives = alternativesOf(condition);
  const bool isList = alternatives.size() > 1 && formula.size() > kLongestInSentence;
  const Message sentence =
      Message(lead).with("words", isList ? "draft.oneOfThese" : wordsOfCondition(condition));
  add(Passage::Kind::Paragraph, Message(isList ? "draft.colon" : "draft.stop").with("words", sentence));
  for (size_t index = 0; isList && index < alternatives.size(); ++index) {
    add(Passage::Kind::Item, Message(index + 1 < alternatives.size() ? "draft.comma" : "draft.stop")
                                 .with("words", wordsOfCondition(*alternatives[index])));
  }
  std::vector<Message> signs;
  for (const char* sign : {"xor", "div"}) {
    if (formula.contains(std::string(" ") + sign + " ") || formula.contains(std::string(sign) + "("))
      signs.emplace_back(std::string("draft.sign.") + sign);
  }
  const auto isPlayer = [](const Expression& part) { return part.kind == ExpressionKind::Player; };
  if (language::contains(condition, isPlayer)) {
    signs.push_back(Message("draft.sign.player")
                        .with("name", notation_.math("player"))
                        .with("first", game_->nameOf(Player::First))
                        .with("second", game_->nameOf(Player::Second)));
  }
  paragraph(signs);
}

// The first position to which each of the three rules applies, working back from the ends, so that no example
// rests on a later one.
std::vector<Message> DraftWriter::examplesOfTerms(const SmallCases& small) const {
  constexpr size_t kMostTargetsNamed = 6;
  constexpr int kMostRounds = 4;
  const Game& game = *small.game;
  std::vector<Message> examples;
  std::array<bool, 3> isShown{};
  std::set<Numbers> settled;
  const auto isSettled = [&](const MoveWithTarget& each) { return settled.contains(each.target.numbers); };
  const auto leadsToLost = [&](const MoveWithTarget& each) {
    return isSettled(each) && small.valueOf(each.target) == Value::Loss;
  };
  for (int round = 0; round < kMostRounds && std::ranges::contains(isShown, false); ++round) {
    std::set<Numbers> next = settled;
    for (const auto& [state, value] : small.positions) {
      if (settled.contains(state.numbers) || value == Value::Draw) continue;
      const std::vector<MoveWithTarget> moves = movesWithTargets(*game.variant().rules, state);
      const auto toLost = std::ranges::find_if(moves, leadsToLost);
      if (toLost == moves.end() && !std::ranges::all_of(moves, isSettled)) continue;
      next.insert(state.numbers);
      const size_t rule = moves.empty() ? 0 : toLost != moves.end() ? 1 : 2;
      if (std::exchange(isShown[rule], true)) continue;
      Message words = value == Value::Loss ? "draft.small.overLost" : "draft.small.overWon";
      if (rule == 1) words = Message("draft.small.won").with("to", moveWords(game, state, toLost->move));
      if (rule == 2) {
        std::vector<Message> targets;
        for (const State& target : distinctTargetsOf(moves)) {
          targets.push_back(place(game, target));
        }
        words = targets.size() > kMostTargetsNamed
                    ? "draft.small.lostAll"
                    : Message("draft.small.lost").with("to", Message::alternatives(std::move(targets)));
      }
      examples.push_back(std::move(words).with("from", place(game, state)));
    }
    settled = std::move(next);
  }
  return examples;
}

void DraftWriter::writeSmallCases(const SmallCases& small) {
  const Game& game = *small.game;
  const Rules& rules = *game.variant().rules;
  add(Passage::Kind::Heading, "draft.small.title");
  paragraph({hasNamedNumbers_ ? Message() : namesOfNumbers(), "draft.small.terms"});
  hasNamedNumbers_ = true;
  add(Passage::Kind::Item, game.traits().normalPlay ? "draft.small.stuck" : "draft.small.over");
  add(Passage::Kind::Item, "draft.small.some");
  add(Passage::Kind::Item, "draft.small.every");

  std::vector<Message> examples = examplesOfTerms(small);
  if (!small.otherConstants.empty()) {
    const Message values = notation_.mathIn(proof::wordsOf(small.otherConstants));
    examples.insert(examples.begin(), Message("draft.small.setting").with("values", values));
  }
  paragraph(examples);

  std::vector<Message> lost;
  for (const State& state : small.firstLost()) {
    lost.push_back(place(game, state));
  }
  const bool isGrid = small.table && small.table->board().rows() > 1;
  const std::vector<Variable> axes = proof::numbersOf(rules, game.state());
  Message layout;
  if (proof::isOnePiece(game)) {
    layout = Message("draft.small.order").with("sum", notation_.math("row + column"));
  } else if (isGrid && axes.size() == 2) {
    layout = Message("draft.small.axes")
                 .with("rows", notation_.math(axes[0].name))
                 .with("columns", notation_.math(axes[1].name));
  }
  paragraph({small.table ? "draft.small.table" : Message(), layout,
             isGrid || lost.empty() ? Message()
                                    : Message("draft.small.list").with("positions", Message::list(lost))});
  if (small.table)
    board(game.link().set(keys::kShow, "table").set(keys::kOpponent, "none"), "draft.figure.table");
  const Result<authoring::Sweep> sweep = authoring::Sweep::open(game.link());
  if (small.table || !sizesRule_.empty() || !sweep || sweep->parameters().size() > 2 || game.ply() > 0)
    return;
  if (const std::optional<Link> sizes = smallSizesOf(*sweep, 24, 9)) {
    paragraph({"draft.small.sweep"});
    board(*sizes, "draft.figure.sizes");
  }
}

DraftWriter::Argument DraftWriter::argumentOf(FormulaMeaning meaning, const std::string& formula) const {
  Argument argument{meaning, formula, found_.scope};
  // A guess about all sizes may still be proved of this game.
  if (!argument.scope && proof::check(game_, meaning, formula, Scope::Game, limits_.within(2))
                             .value_or(proof::Report())
                             .solvesGame())
    argument.scope = Scope::Game;
  if (argument.scope == Scope::AllSizes)
    argument.cases = proof::proveByCases(game_, meaning, formula, Scope::AllSizes, limits_.within(3));
  if (argument.scope && !argument.cases)
    argument.cases = proof::proveByCases(game_, meaning, formula, Scope::Game, limits_.within(3));
  return argument;
}

// A short invariant comes before a long formula, unless that one can be proved by cases.
void DraftWriter::writeFormulas() {
  std::optional<Argument> exact;
  if (!found_.lost.empty()) exact = argumentOf(FormulaMeaning::Lost, found_.lost);
  const bool isExactEnough = exact && (exact->cases || found_.invariant.empty());
  const Argument main = isExactEnough ? *exact : argumentOf(FormulaMeaning::Invariant, found_.invariant);
  writeClaim(main, main.scope ? "draft.claim.title" : "draft.guess.title");
  if (main.cases) {
    writeCases(main);
  } else if (main.scope) {
    writeMachineProof(main);
    // The finder's strategy keeps the exact formula where there is one.
    if (main.isExact() || !exact) writeStrategy();
  }
  writeRealSize(main);
  showTree();
  if (!exact || isExactEnough) return;
  writeClaim(*exact, "draft.claim.exact");
  if (exact->scope) paragraph({exact->scope == Scope::AllSizes ? "draft.machine.all" : "draft.machine.game"});
  writeStrategy();
}

void DraftWriter::writeClaim(const Argument& argument, const char* title) {
  add(Passage::Kind::Heading, title);
  if (!std::exchange(hasNamedNumbers_, true)) paragraph({namesOfNumbers()});
  const char* exact = argument.scope == Scope::AllSizes ? "draft.claim.all" : "draft.claim.game";
  // A number that the rules spell out stays as it is.
  if (argument.scope == Scope::AllSizes && custom::rulesOf(*game_) != nullptr) exact = "draft.claim.anyStart";
  if (!argument.scope) exact = "draft.claim.guess";
  stateCondition(argument.isExact() ? exact : "draft.claim.keep", argument.formula);
  if (!argument.scope) paragraph({"draft.unproved"});
  if (argument.scope && !found_.scope) paragraph({"draft.claim.beyond"});
}

std::optional<Move> DraftWriter::moveInCase(const Argument& argument, const proof::ProofByCases::Case& one,
                                            const Game& game, const State& from) const {
  const Rules& rules = *game.variant().rules;
  const auto truthOf = [&](const std::string& condition, const State& state) {
    return FormulaClaim::read(game, condition).and_then([&](const FormulaClaim& claim) {
      return claim.isTrueIn(state);
    });
  };
  if (truthOf(one.condition, from) != true || truthOf(argument.formula, from) != false) return std::nullopt;
  for (const MoveWithTarget& each : movesWithTargets(rules, from)) {
    const auto isMade = [&](const proof::NumberChange& change) {
      const Number reached = numberNamed(change.name, rules, each.target);
      return truthOf("(" + change.value() + ") = " + std::to_string(reached), from) == true;
    };
    if (std::ranges::all_of(argument.cases->stepFor(one), isMade) &&
        truthOf(argument.formula, each.target) == true)
      return each.move;
  }
  return std::nullopt;
}

// From the largest small position that suits, since the end of the game may be special.
Message DraftWriter::exampleOf(const Argument& argument, const proof::ProofByCases::Case& one) const {
  const bool usesSmall = small_ && small_->otherConstants.empty();
  const Game& game = usesSmall ? *small_->game : *game_;
  const Rules& rules = *game.variant().rules;
  std::vector<State> positions;
  if (usesSmall) {
    std::ranges::transform(small_->positions | std::views::reverse, std::back_inserter(positions),
                           &SmallCases::Solved::state);
  } else {
    positions = {game.state()};
    std::ranges::transform(movesWithTargets(rules, game.state()), std::back_inserter(positions),
                           &MoveWithTarget::target);
  }
  for (const State& from : positions) {
    if (const std::optional<Move> move = moveInCase(argument, one, game, from))
      return Message("draft.cases.example")
          .with("from", place(game, from))
          .with("to", moveWords(game, from, *move));
  }
  return {};
}

void DraftWriter::writeCases(const Argument& argument) {
  const proof::ProofByCases& proof = *argument.cases;
  const bool isExact = argument.isExact();
  add(Passage::Kind::Heading, "draft.proof.title");
  paragraph({"draft.cases.plan", proof.isGeneral ? "draft.cases.allSizes" : "draft.cases.thisGame"});

  add(Passage::Kind::Subheading, isExact ? "draft.cases.spoils.title" : "draft.cases.moves.title");
  paragraph({"draft.cases.opponent"});
  for (const auto& [from, to] : proof.departures) {
    add(Passage::Kind::Item, Message("cases.proof.departure")
                                 .with("from", wordsOfCondition(from))
                                 .with("to", wordsOfCondition(to)));
  }
  paragraph({isExact ? "draft.cases.spoils" : Message(),
             game_->traits().normalPlay ? Message() : "cases.proof.cannotWin"});

  add(Passage::Kind::Subheading, "draft.cases.restores.title");
  paragraph({isExact ? "draft.cases.ours" : "draft.cases.answers"});
  for (const proof::ProofByCases::Case& one : joinedCases(proof)) {
    const Message step = notation_.mathIn(stepInDraft(proof.stepFor(one), proof.isOneHeap));
    const Message answer =
        Message("cases.answer").with("case", wordsOfCondition(one.condition)).with("step", step);
    add(Passage::Kind::Item, Message::sentences({answer, exampleOf(argument, one)}));
  }
  paragraph({isExact ? "draft.cases.restores" : "draft.cases.restoresOrWins"});

  add(Passage::Kind::Subheading, "draft.ends.title");
  const char* ending = isExact ? "draft.wins.exact" : "draft.wins.kept";
  paragraph({notation_.mathIn(Message::sentences(proof.ending)),
             game_->traits().normalPlay ? "draft.wins.stuck" : ending});
  const bool isPartial = !proof.isGeneral && argument.scope == Scope::AllSizes;
  paragraph({isExact ? "draft.cases.converse" : Message(),
             isPartial ? "draft.cases.ownProved" : "draft.cases.proved"});
}

void DraftWriter::writeMachineProof(const Argument& argument) {
  const bool isGeneral = argument.scope == Scope::AllSizes;
  const Result<FormulaClaim> claim = FormulaClaim::read(*game_, argument.formula);
  if (!claim) return;
  add(Passage::Kind::Heading, "draft.machine.title");
  // Where a player may move twice, the two halves are not these.
  const std::vector<proof::Exhibit> halves = game_->traits().alternates
                                                 ? proof::halvesOfProof(game_, argument.meaning, *claim)
                                                 : std::vector<proof::Exhibit>();
  paragraph({"draft.machine.none", isGeneral ? "draft.machine.all" : "draft.machine.game",
             halves.size() == 2 ? "draft.machine.halves" : Message()});
  for (size_t index = 0; halves.size() == 2 && index < halves.size(); ++index) {
    add(Passage::Kind::Item, notation_.mathIn(inVoice(halves[index].words, kDraftVoice)));
  }
  const std::optional<proof::Sizes> sizes = proof::Sizes::of(game_);
  const automata::Proof proof = sizes ? sizes->prove(argument.meaning, *claim, isGeneral) : automata::Proof();
  const bool hasQuantity = proof.finding == automata::ProverFinding::Proved &&
                           (isGeneral || proof.coversStart) && !proof.quantities.empty();
  Message ending = endingOfAnyGame();
  if (hasQuantity) ending = notation_.mathIn(Message::sentences(proof::endingWords(proof.quantities)));
  paragraph({ending.empty() && halves.size() == 2 ? "draft.machine.ending" : ending});
}

void DraftWriter::writeStrategy() {
  constexpr size_t kMostLines = 12;
  const written::Dialect dialect = written::dialectOf(*game_);
  const written::Script script =
      written::Script::parse(found_.strategy, dialect.forms).value_or(written::Script());
  std::vector<Message> lines;
  bool isSayable = found_.isProved() && script.helpers.empty() && script.lines.size() <= kMostLines;
  for (const written::ScriptLine& line : script.lines) {
    const Message move = lineMoveWords(*game_, dialect, line, notation_);
    const std::vector<language::Clause>& clauses = line.moves.clauses;
    const bool hasOneIf = clauses.size() == 1 && clauses.front().kind == language::ClauseKind::If;
    isSayable = isSayable && line.kind == written::ScriptLine::Kind::Play && !move.empty() &&
                (clauses.empty() || hasOneIf);
    if (!isSayable) break;
    lines.push_back(
        hasOneIf
            ? Message("cases.answer").with("case", wordsOfCondition(clauses.front().value)).with("step", move)
            : Message(lines.empty() ? "draft.line.always" : "draft.line.otherwise").with("step", move));
  }
  if (!isSayable || lines.empty()) return;
  add(Passage::Kind::Subheading, "draft.strategy.title");
  paragraph({"draft.strategy.lines"});
  for (Message& line : lines) {
    add(Passage::Kind::Item, std::move(line));
  }
  paragraph({script.lines.back().moves.clauses.empty() ? Message() : "draft.strategy.rest",
             "draft.strategy.checked"});
}

void DraftWriter::writeRealSize(const Argument& argument) {
  const Value value = solution_.verdict.value;
  if (!solution_.verdict.isProved()) return;
  const Rules& rules = *game_->variant().rules;
  const State& start = game_->state();
  const Result<FormulaClaim> claim = FormulaClaim::read(*game_, argument.formula);
  const bool isUsable = claim && argument.scope && game_->traits().alternates;

  add(Passage::Kind::Heading, "draft.real.title");
  Message reason;
  if (isUsable && value == Value::Loss && claim->isTrueIn(start) == true) {
    reason =
        Message("draft.real.second").with("start", place(*game_, start)).with("player", game_->moverName());
  } else if (isUsable && value == Value::Win && claim->isTrueIn(start) == false) {
    const auto keepsIt = [&](const Move& move) { return claim->isTrueIn(rules.after(start, move)) == true; };
    std::optional<Move> opening;
    for (size_t index = 0; !opening && argument.cases && index < argument.cases->cases.size(); ++index) {
      opening = moveInCase(argument, argument.cases->cases[index], *game_, start);
    }
    // The solver's move before a search, since a huge heap has too many to try.
    if (const Result<Move> best = game_->parse(solution_.best); !opening && best && keepsIt(*best))
      opening = *best;
    Budget budget(limits_.within(1));
    if (!opening) opening = proof::safeMove(*claim, start, budget).value_or(std::nullopt);
    if (opening && keepsIt(*opening)) {
      reason = Message("draft.real.first")
                   .with("start", place(*game_, start))
                   .with("player", game_->moverName())
                   .with("to", moveWords(*game_, start, *opening));
    }
  }
  if (reason.empty())
    return paragraph(
        {isTabulated() ? "draft.real.table" : "draft.none.solved", verdictWords(*game_, {value})});
  paragraph(
      {reason,
       Message("draft.winner").with("player", value == Value::Win ? game_->moverName() : game_->waiterName()),
       isTabulated() && !argument.cases ? "draft.real.table" : Message()});
}

}  // namespace vidlicka::drafting
