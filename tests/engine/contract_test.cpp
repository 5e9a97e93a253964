#include <algorithm>
#include <map>
#include <set>

#include "game/registry.hpp"
#include "picture/picture.hpp"
#include "picture/words.hpp"
#include "positions.hpp"
#include "search/general_solver.hpp"

using namespace vidlicka;

// What the layers above rely on, for every game, along seeded random play.
namespace {

// A game with cycles need not end.
constexpr int kMostPlies = 40;

bool agree(const Verdict& found, const Verdict& exact) {
  return found.value == exact.value && (!found.plies || found.plies == exact.plies);
}

// False if the position is too large for plain search.
bool checkAgainstGeneralSolver(const Game& game, const GeneralSolver& general) {
  constexpr int kMostMoves = 4000;
  const std::optional<Analysis> exact = general.solveIfSmall(game.state(), kMostMoves);
  if (!exact) return false;
  const auto exactValueOf = [&](std::string_view move) {
    const GamePtr next = game.play(move).value();
    return verdictOfMove(game.state(), next->state(), general.verdictOf(next->state(), {}));
  };
  const Solution solution = game.solve({});
  CHECK(agree(solution.verdict, exact->verdict));
  CHECK(agree(solution.verdict, exactValueOf(solution.best)));
  if (game.traits().hasGrundyNumbers() && game.traits().finite)
    CHECK(game.grundy({}) == general.grundy(game.state(), {}));
  if (!game.ratesMoves()) return true;
  std::map<std::string, Verdict> latest;
  game.rateMoves({}, {}, [&](const RatedMove& rated) { latest[rated.move] = rated.verdict; });
  for (const auto& [move, verdict] : latest) {
    CHECK_MESSAGE(agree(verdict, exactValueOf(move)), move);
  }
  return true;
}

void checkAnalysis(const Game& game, const std::vector<std::string>& moves, Random& random) {
  const Solution solution = game.solve({});
  REQUIRE(solution.verdict.value != Value::Unknown);
  const GamePtr afterBest = game.play(solution.best).value();
  const Verdict ofBest = verdictOfMove(game.state(), afterBest->state(), afterBest->solve({}).verdict);
  CHECK(ofBest.value == solution.verdict.value);
  if (ofBest.plies && solution.verdict.plies) CHECK(ofBest.plies == solution.verdict.plies);
  CHECK(say(game.idea(solution), english()) != "");

  for (const Level level : {Level::Easy, Level::Medium, Level::Perfect, Level::Random}) {
    CHECK(game.play(game.chooseMove(level, random, {})).has_value());
  }
  if (!game.ratesMoves()) return;
  std::set<std::string> rated;
  game.rateMoves({}, {}, [&](const RatedMove& move) {
    rated.insert(move.move);
    CHECK(move.verdict.value <= solution.verdict.value);
  });
  CHECK(rated == std::set(moves.begin(), moves.end()));
}

void checkPicture(const Game& game, Random& random) {
  const Overlay overlay = random.pick(game.overlays());
  INFO(overlay.name);
  Display display{.overlays = {overlay.name}, .draft = Draft{}, .step = random.between(0, overlay.lastStep)};
  const std::vector<Cell> places = game.scene(display).places();
  if (places.empty()) return;
  const Cell pointer = random.pick(places);
  display.pointer = pointer;
  const Scene scene = game.scene(display);
  CHECK(scene.parsePlace(scene.nameOf(pointer)) == pointer);
  const Picture picture = drawStage({scene}, {.width = 296, .pointer = Touch{pointer}, .figure = true});
  if (scene.isGrid()) CHECK(picture.board->cellAt(picture.board->boxOf(pointer).centre()) == pointer);
  CHECK(picture.board->bounds().right() <= 296.5F);
  for (const Language& language : languages()) {
    CHECK(say(SceneWords(scene).about(pointer), language) != "");
    CHECK(say(Message::sentences({game.title(), game.rules(), game.prompt({})}), language) != "");
  }
}

Result<Draft> actAtRandom(const Game& game, const Draft& draft, Random& random) {
  const Choices choices = game.choices(draft);
  const std::vector<Cell> places = game.scene({.draft = draft}).places();
  const bool chooses = places.empty() || random.chance(50);
  if (chooses && !choices.amounts.empty() && (choices.options.empty() || random.chance(50))) {
    const Choices::Amount amount = random.pick(choices.amounts);
    return amount.pick(std::min(amount.highest, amount.lowest + random.below(9)));
  }
  if (chooses && !choices.options.empty()) return random.pick(choices.options).draft;
  return game.touch(draft, {random.pick(places)});
}

// Taps and chooses at random until that makes a turn.
std::string moveByHand(const Game& game, Random& random) {
  constexpr int kMostActions = 20000;
  Draft draft;
  for (int action = 0; !draft.complete && (draft.steps.empty() || random.chance(90)); ++action) {
    REQUIRE(action < kMostActions);
    draft = actAtRandom(game, draft, random).value_or(draft);
  }
  return draft.move();
}

void checkTraits(const Game& game) {
  const Traits& traits = game.traits();
  if (traits.alternates && game.arrival()) CHECK(game.toMove() != game.arrival()->from.toMove);
  if (traits.decisive) CHECK(game.outcome() != Value::Draw);
  if (traits.normalPlay && game.outcome()) CHECK(game.outcome() == Value::Loss);
}

}  // namespace

TEST_CASE("every game keeps the contract, and its solver agrees with the general one") {
  Random random(3);
  for (const std::string& start : kSampleGames) {
    GamePtr game = gameOf(start);
    const GeneralSolver general(game->variant().rules);
    int compared = 0;
    for (int ply = 0; ply < kMostPlies; ++ply) {
      INFO(start, " after ", ply, ": ", game->link().text());
      const GamePtr reopened = gameOf(game->link().text());
      CHECK(reopened->link().text() == game->link().text());
      CHECK(reopened->symmetryClass() == game->symmetryClass());
      checkTraits(*game);
      checkPicture(*game, random);

      const std::vector<std::string> moves = game->moves().value();
      REQUIRE(moves.empty() == game->outcome().has_value());
      if (game->outcome()) {
        CHECK(game->solve({}).verdict == finalVerdict(*game->outcome()));
        CHECK(game->solve({}).best == "");
        break;
      }
      checkAnalysis(*game, moves, random);
      compared += checkAgainstGeneralSolver(*game, general);
      const std::string move = random.chance(50) ? random.pick(moves) : moveByHand(*game, random);
      game = game->play(move).value();
      CHECK(game->lastMove() == move);
    }
    // Games on the cube and the tesseract end while most cells are free.
    CHECK_MESSAGE((compared > 0 || start.contains("3x3x3")), start);
  }
}

TEST_CASE("an editor's change gives a position or a message, and its own values change nothing") {
  Random random(4);
  for (const std::string& start : kSampleGames) {
    GamePtr game = gameOf(start);
    for (int stroke = 0; stroke < 20; ++stroke) {
      INFO(game->link().text());
      const Setting setting = random.pick(game->settings());
      if (setting.key.name != "board") {
        const GamePtr same = game->withSetting(setting.key.name, setting.value).and_then(openStart).value();
        CHECK(same->link().text() == game->link().text());
      }
      if (game->brushes().empty()) continue;
      const Link painted =
          game->painted(random.pick(game->brushes()), {random.pick(game->scene({}).places())});
      const Result<GamePtr> next = openStart(painted);
      if (!next) CHECK(say(next.error(), english()).contains(": "));
      game = next.value_or(game);
    }
  }
}

TEST_CASE("an author's words travel with the position, and each player keeps their name") {
  const GamePtr game =
      gameOf("game=heaps&heaps=5&title=Cukr%C3%ADky%20%26%20spol&players=Kika,Andrej&play=take.1.1");
  CHECK(say(game->title(), english()) == "Cukríky & spol");
  CHECK(say(game->moverName(), english()) == "Andrej");
  CHECK(say(gameOf(game->link().text())->moverName(), english()) == "Andrej");
  CHECK(faultOf("game=knight&players=Kika").contains("two different names"));
  CHECK(faultOf("game=knight&title=%E8").contains("UTF-8"));
  CHECK(faultOf("game=knight&title=" + std::string(121, 'a')).contains("limit of 120"));
}
