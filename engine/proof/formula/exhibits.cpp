#include "proof/formula/check.hpp"

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "link/keys.hpp"
#include "proof/formula/survey.hpp"

namespace vidlicka::proof {
namespace {

constexpr double kSecondsToExplain = 0.3;
constexpr size_t kMostMovesNamed = 6;
// More could not be drawn.
constexpr size_t kMostMovesShown = 60;

Message targetWords(const Game& game, const State& from, const Move& move) {
  return placeWords(game, game.variant().rules->after(from, move));
}

std::vector<Move> firstMovesOf(const Rules& rules, const State& state, size_t most) {
  std::vector<Move> moves;
  const Result<void> listed = rules.moves(state, [&](const Move& move) {
    moves.push_back(move);
    return moves.size() < most;
  });
  return listed ? moves : std::vector<Move>();
}

// Puts all the moves into the exhibit, and names where the first few lead.
Message showEveryMove(Exhibit& exhibit, const Game& game, const State& state) {
  std::vector<Message> targets;
  std::set<Numbers> reached;
  for (const Move& move : firstMovesOf(*game.variant().rules, state, kMostMovesShown)) {
    exhibit.moves.push_back(game.variant().look->nameOf(state, move));
    if (!reached.insert(game.variant().rules->after(state, move).numbers).second) continue;
    if (targets.size() == kMostMovesNamed) targets.push_back(Message::literal("…"));
    if (targets.size() < kMostMovesNamed) targets.push_back(targetWords(game, state, move));
  }
  return Message::list(targets);
}

Message showMove(Exhibit& exhibit, const Game& game, const State& state, const Move& move) {
  exhibit.moves.push_back(game.variant().look->nameOf(state, move));
  return targetWords(game, state, move);
}

Message whyNotLost(Exhibit& exhibit, const Game& game) {
  const Solution solution = game.solve({Deadline::after(kSecondsToExplain)});
  if (solution.verdict.value == Value::Draw) return "claim.why.drawn";
  const Result<Move> best = game.parse(solution.best);
  if (solution.verdict.value != Value::Win || !best) return "claim.why.notLost";
  const bool keepsTurn = game.variant().rules->after(game.state(), *best).toMove == game.toMove();
  return Message(keepsTurn ? "claim.why.winsAgain" : "claim.why.wins")
      .with("to", showMove(exhibit, game, game.state(), *best));
}

Message whyNotKept(Exhibit& exhibit, const Game& game, const FormulaClaim& invariant) {
  Budget budget({Deadline::after(kSecondsToExplain)});
  const std::optional<Move> escape = escapingMove(invariant, game.state(), budget).value_or(std::nullopt);
  if (!escape) return "claim.why.notKept";
  return Message("claim.why.escapes").with("to", showMove(exhibit, game, game.state(), *escape));
}

Message whyWrong(Exhibit& exhibit, const Game& game, FormulaMeaning argument, const FormulaClaim& claim,
                 bool isTrue) {
  if (const Outcome outcome = game.outcome())
    return Message("claim.why.over." + std::string(nameOf(*outcome)));
  if (argument == FormulaMeaning::Invariant) return whyNotKept(exhibit, game, claim);
  if (isTrue) return whyNotLost(exhibit, game);
  return Message(game.traits().alternates ? "claim.why.lost" : "claim.why.lostAnyway")
      .with("to", showEveryMove(exhibit, game, game.state()));
}

// An unfinished position that passes the test, with a few moves if there is such a one.
std::optional<State> goodExample(const Survey& survey, const Rules& rules, Budget& budget,
                                 const std::function<bool(const State&)>& test) {
  constexpr int kPatience = 60;
  std::optional<State> found;
  int passedOver = 0;
  for (Survey::Id index = 0; index < survey.size() && passedOver < kPatience && budget.step(); ++index) {
    if (found) ++passedOver;
    State state = survey.stateAt(index);
    if (rules.outcome(state).value_or(Value::Unknown)) continue;
    const size_t moves = firstMovesOf(rules, state, kMostMovesNamed + 1).size();
    const bool isClear = moves > 1 && moves <= kMostMovesNamed;
    if ((found && !isClear) || !test(state)) continue;
    found = std::move(state);
    if (isClear) break;
  }
  return found;
}

}  // namespace

// A piece's board is the same before and after a move.
Message placeWords(const Game& game, const State& state) {
  if (isOnePiece(game)) {
    const std::vector<Variable> numbers = numbersOf(*game.variant().rules, state);
    return shortWordsOf({numbers[0], numbers[1]});
  }
  return shortWordsOf(numbersOf(*game.variant().rules, state));
}

Link linkTo(const GamePtr& game, const State& state, const std::vector<Move>& line) {
  Link link = game->link().set(keys::kQuestion, "");
  if (std::optional<Link> written = game->variant().editor->write(state))
    return written->setAll(link.only({KeyRole::Caption}));
  std::string play = link.get(keys::kPlay);
  State reached = game->state();
  for (const Move& move : line) {
    play += (play.empty() ? "" : ",") + game->variant().look->nameOf(reached, move);
    reached = game->variant().rules->after(reached, move);
  }
  return link.set(keys::kPlay, play);
}

void explainFault(Exhibit& exhibit, FormulaMeaning argument, std::string_view formula, bool isEndless) {
  exhibit.words = argument == FormulaMeaning::Lost ? "claim.why.tooLarge" : "claim.why.notKept";
  const GamePtr game = exhibit.open();
  if (!game) {
    exhibit.link.clear();
    return;
  }
  const Result<FormulaClaim> claim = FormulaClaim::read(*game, formula);
  const Result<bool> isTrue =
      claim.and_then([&](const FormulaClaim& read) { return read.isTrueIn(game->state()); });
  if (!isTrue) return;
  Message said = *isTrue ? "claim.says.lost" : "claim.says.notLost";
  if (argument == FormulaMeaning::Invariant) said = "claim.says.true";
  exhibit.words = Message::sentences(
      {said, isEndless ? "claim.why.endless" : whyWrong(exhibit, *game, argument, *claim, *isTrue)});
}

std::vector<Exhibit> halvesOfProof(const GamePtr& game, FormulaMeaning argument, const FormulaClaim& claim) {
  constexpr int kMovesToLookAt = 2000;
  const Rules& rules = claim.rules();
  Survey survey(rules, {game->state()}, claim.readsPlayer());
  Budget budget({Deadline::after(kSecondsToExplain)});
  budget.setQuota(kMovesToLookAt);
  if (!survey.explore(budget)) return {};
  budget.setQuota(kMovesToLookAt * kMostMovesShown);

  const auto isTrue = [&](const State& state) { return claim.isTrueIn(state).value_or(false); };
  const auto answerIn = [&](const State& state) -> std::optional<Move> {
    const std::optional<Move> move = safeMove(claim, state, budget).value_or(std::nullopt);
    return move && !isTrue(state) && isTrue(rules.after(state, *move)) ? move : std::nullopt;
  };
  const std::string topic = argument == FormulaMeaning::Lost ? "claim.half." : "invariant.half.";
  std::vector<Exhibit> halves;
  const auto add = [&](const State& state, const char* half, const std::optional<Move>& move) {
    Exhibit& exhibit = halves.emplace_back(linkTo(game, state, survey.lineTo(state)).text());
    Message targets = move ? showMove(exhibit, *game, state, *move) : showEveryMove(exhibit, *game, state);
    exhibit.words =
        Message(topic + half).with("from", placeWords(*game, state)).with("to", std::move(targets));
  };
  if (const std::optional<State> state = goodExample(survey, rules, budget, isTrue)) add(*state, "every", {});
  const auto isAnswered = [&](const State& state) { return answerIn(state).has_value(); };
  if (const std::optional<State> state = goodExample(survey, rules, budget, isAnswered)) {
    budget.setQuota(kMovesToLookAt * kMostMovesShown);
    if (const std::optional<Move> answer = answerIn(*state)) add(*state, "some", answer);
  }
  return halves;
}

}  // namespace vidlicka::proof
