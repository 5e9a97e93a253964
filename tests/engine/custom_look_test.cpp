#include <algorithm>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "core/language.hpp"
#include "core/resource.hpp"
#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "link/keys.hpp"
#include "picture/picture.hpp"
#include "picture/words.hpp"
#include "positions.hpp"

using namespace vidlicka;

namespace {

GamePtr gameOfText(std::string_view text, const std::string& play = "") {
  return gameOf(Link().set(keys::kGame, "custom").set(custom::kText, text).set(keys::kPlay, play).text());
}

GamePtr exampleGame(const std::string& name, const std::string& play = "") {
  return gameOfText(askResource("library/" + name).value(), play);
}

// Whether tapping a move's gesture, and then choosing, makes that move.
bool canBeMadeByHand(const Game& game, const Move& move) {
  const Scene scene = game.scene({.draft = Draft{}});
  Draft draft;
  for (const Cell place : game.variant().look->gesture(game.state(), move).places) {
    const Result<Draft> next =
        scene.hasPlace(place) && !draft.complete ? game.touch(draft, {place}) : failure({});
    if (!next) return false;
    draft = *next;
  }
  const auto isIt = [&](const Result<Draft>& turn) { return turn && turn->move() == game.nameOf(move); };
  if (draft.complete) return isIt(draft);
  const Choices choices = game.choices(draft);
  const auto offersIt = [&](const Choices::Amount& amount) { return isIt(amount.pick(move.numbers.back())); };
  return std::ranges::any_of(choices.options, isIt, &Choices::Option::draft) ||
         std::ranges::any_of(choices.amounts, offersIt);
}

// The move that these taps make, or else the buttons that are then on offer.
std::string afterTaps(const GamePtr& game, const std::vector<std::string>& places) {
  Draft draft;
  for (const std::string& place : places) {
    INFO(place);
    draft = game->touch(draft, {game->scene({.draft = draft}).parsePlace(place).value()}).value();
  }
  if (draft.complete) return draft.move();
  const Choices choices = game->choices(draft);
  std::vector<std::string> labels;
  labels.reserve(choices.options.size() + choices.amounts.size());
  for (const Choices::Option& option : choices.options) {
    labels.push_back(say(option.label, english()));
  }
  for (const Choices::Amount& amount : choices.amounts) {
    labels.push_back(say(amount.label, english()) + " " + std::to_string(amount.lowest) + ".." +
                     std::to_string(amount.highest));
  }
  return "[" + replaceAll(join(labels, "|"), "\u00A0", " ") + "]";
}

void playByHand(GamePtr game, Random& random) {
  constexpr int kMostPlies = 6;
  constexpr int kMovesTried = 6;
  for (int ply = 0; ply < kMostPlies && !game->outcome(); ++ply) {
    INFO(join(game->movesSinceStart(), ","));
    Scene scene = game->scene({.overlays = {"values"}, .draft = Draft{}});
    Move move;
    for (int tried = 0; tried < kMovesTried; ++tried) {
      move = random.pick(game->legalMoves().value());
      CHECK_MESSAGE(canBeMadeByHand(*game, move), game->nameOf(move));
    }
    game->drawMove(scene, game->nameOf(move), Tone::Focus);
    CHECK(drawStage({scene}, {.width = 336}).board->bounds().right() <= 336.5F);
    CHECK(say(Message::sentences({SceneWords(scene).summary(), game->prompt({})}), english()) != "");
    const GamePtr next = game->play(move).value();
    // As on a card of the strategy tree.
    Scene card = next->scene({});
    game->drawMove(card, game->nameOf(move), Tone::Win);
    CHECK(!drawThumbnail(card, {0, 0, 120, 90}, false).shapes.empty());
    game = next;
  }
}

}  // namespace

TEST_CASE("every move of every example text can be made by taps and buttons") {
  Random random(31);
  std::set<std::filesystem::path> files;
  for (const auto& file : std::filesystem::directory_iterator(PROJECT_ROOT "/web/library")) {
    if (file.path().extension() == ".game") files.insert(file.path());
  }
  REQUIRE(files.size() >= 29);
  for (const std::filesystem::path& file : files) {
    INFO(file.stem().string());
    playByHand(exampleGame(file.stem().string()), random);
  }
}

TEST_CASE("a move is made by touching the thing") {
  CHECK(afterTaps(exampleGame("stairs"), {"4.2"}) == "down.4.2");
  CHECK(afterTaps(exampleGame("wythoff"), {"1.3"}) == "[left 3]");
  CHECK(afterTaps(exampleGame("wythoff"), {"2.3", "1.3"}) == "both.3");
  CHECK(afterTaps(exampleGame("eat-and-split"), {"2.5"}) == "eat_left.5");
  CHECK(afterTaps(exampleGame("union"), {"3.1"}) == "take.3");
  CHECK(afterTaps(exampleGame("half"), {}) == "[take 1..50]");
  CHECK(afterTaps(exampleGame("target"), {"4"}) == "add.4");
  CHECK(afterTaps(exampleGame("garden"), {"1.c7"}) == "columns.1");
  CHECK(afterTaps(exampleGame("chocolate", "across.1.1"), {"2.c3"}) == "down.2.3");
  CHECK(afterTaps(exampleGame("fifteen"), {"5"}) == "pick.5");
  CHECK(afterTaps(exampleGame("erase", "erase.1"), {"1"}) == "erase.1");
  CHECK(afterTaps(exampleGame("fraction"), {"2"}) == "[1|2|3|4|5|6|7|8|9]");
  CHECK(afterTaps(exampleGame("daisy"), {"4"}) == "[one 4]");
  CHECK(afterTaps(exampleGame("daisy"), {"1", "13"}) == "two.13");
  CHECK(afterTaps(exampleGame("chomp"), {"2.3"}) == "bite.2.3");
  CHECK(afterTaps(exampleGame("gravity"), {"2.1"}) == "drop.1");
  CHECK(afterTaps(exampleGame("hexapawn"), {"1.2", "2.2"}) == "go.1.2.2.2");
  CHECK(afterTaps(exampleGame("triangle"), {"4", "2"}) == "join.2.4");
  CHECK(afterTaps(exampleGame("pursuit"), {"4"}) == "chase.4");
  CHECK(afterTaps(exampleGame("tetrahedron", "vertex.1"), {"3", "2"}) == "edge.2.3");
}

TEST_CASE("heaps are of matches, or of counters if the text gives them a sign") {
  const auto thingOf = [](const std::string& sign) {
    const GamePtr game = gameOfText("n = 3\nmove take for k in 1..n: n -= k\nshow n as heaps" + sign);
    return std::get<HeapsLayout>(game->variant().look->draw(*game, {}).layout).thing;
  };
  CHECK(thingOf("") == HeapsLayout::Thing::Match);
  CHECK(thingOf(" with 1: \"●\"") == HeapsLayout::Thing::Counter);
}

TEST_CASE("a position that the author's picture cannot show still has one, and every move") {
  Random random(32);
  for (const char* text : {
           "n = 2\nshow n as heaps\nmove take for k in 1..3: n -= k\nwin if n < -5",
           "r = 5\nc = 6\nshow r, c as board\nmove down for k in 1..r-1: r -= k\nmove left for k in 1..c-1: "
           "c -= k",
           "xs = [3, 1, 8]\nshow xs as track\nmove go for i in places(xs) for k in 1..2: xs[i] += k\nwin if "
           "max(xs) > 12",
           "n = 1\nshow n as track\nmove times for k in 2..3: n = n * k\nwin if n > 10^9",
           "xs = []\nshow xs as bar\nmove add for k in 0..2 if len(xs) < 5: xs += [k]",
           "e = [(1, 2), (2, 3), (3, 1)]\nshow e as graph\nmove cut for a, b in e: remove a, b",
           "n = 3\nshow n as graph\nmove take: n -= 1\nwin if n = 0",
           "n = 3\nshow n as ring\nmove take: n -= 1\nwin if n = 0",
           "g = [[[1], [2]]]\nshow g as board\nmove grow if g[1][1][1] < 4: g[1][1][1] += 1",
           "g = grid(3, 3)\nmove flat for r, c in cells(g) if c < 3 and g[r, c] + g[r, c + 1] = 0: g[r, c] = "
           "1; g[r, c + 1] = 1\n"
           "move tall for r, c in cells(g) if r < 3 and g[r, c] + g[r + 1, c] = 0: g[r, c] = 1; g[r + 1, c] "
           "= 1",
       }) {
    INFO(text);
    playByHand(gameOfText(text), random);
  }
  const GamePtr twoNumbers =
      gameOfText("n = 0\nmove add for a in 1..30 for b in 1..30 if n = 0: n = 100a + b");
  CHECK(afterTaps(twoNumbers, {}) == "[Move number 1..900]");
}

TEST_CASE("a common English label is said in the reader's language, and any other as it was written") {
  const auto labelIn = [](const std::string& label, std::string_view language) {
    const GamePtr game = gameOfText("n = 2\nmove " + label + " for k in 2..n: n -= k");
    const Move move = game->legalMoves().value().front();
    return say(game->variant().look->labelOf(game->state(), move), *findLanguage(language));
  };
  CHECK(labelIn("take", "en") == "take\u00A02");
  CHECK(labelIn("take", "sk") == "vziať\u00A02");
  CHECK(labelIn("Take", "sk") == "Take\u00A02");
  CHECK(labelIn("zober_si", "cs") == "zober si\u00A02");
}
