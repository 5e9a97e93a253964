#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/language.hpp"
#include "core/resource.hpp"
#include "core/text.hpp"
#include "families/custom/depictions/composition.hpp"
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

std::string drawn(const GamePtr& game) {
  return drawInText(game->scene({}));
}

std::string wordsAt(const GamePtr& game, const std::string& place) {
  const Scene scene = game->scene({});
  return say(SceneWords(scene).about(scene.parsePlace(place).value()), english());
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
  for (const char* folder : {PROJECT_ROOT "/web/library", PROJECT_ROOT "/web/problems"}) {
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
      if (file.path().extension() == ".game") files.insert(file.path());
    }
  }
  REQUIRE(files.size() >= 51);
  for (const std::filesystem::path& file : files) {
    INFO(file.stem().string());
    std::ifstream source(file);
    const GamePtr game = gameOfText(std::string(std::istreambuf_iterator<char>(source), {}));
    CHECK(say(custom::Composition::chosenFor(*custom::rulesOf(*game)).fault(), english()) == "");
    playByHand(game, random);
  }
}

TEST_CASE("a move is made by touching the thing") {
  CHECK(afterTaps(exampleGame("stairs"), {"4.2"}) == "down.4.2");
  CHECK(afterTaps(exampleGame("wythoff"), {"1.3"}) == "[take 3 from a]");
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
  CHECK(afterTaps(exampleGame("daisy"), {"4"}) == "[pluck 4]");
  CHECK(afterTaps(exampleGame("daisy"), {"1", "13"}) == "two.13");
  CHECK(afterTaps(exampleGame("chomp"), {"2.3"}) == "bite.2.3");
  CHECK(afterTaps(exampleGame("gravity"), {"2.1"}) == "drop.1");
  CHECK(afterTaps(exampleGame("hexapawn"), {"1.2", "2.2"}) == "go.1.2.2.2");
  CHECK(afterTaps(exampleGame("triangle"), {"4", "2"}) == "join.2.4");
  CHECK(afterTaps(exampleGame("pursuit"), {"4"}) == "chase.4");
  CHECK(afterTaps(exampleGame("tetrahedron", "vertex.1"), {"3", "2"}) == "edge.2.3");
}

TEST_CASE("the prompt speaks of what is in the picture") {
  const auto promptOf = [](const std::string& name) { return say(exampleGame(name)->prompt({}), english()); };
  CHECK(promptOf("stairs").starts_with("Tap a ball"));
  CHECK(promptOf("fraction") == "Tap an empty box.");
  CHECK(promptOf("union").contains("A heap’s number"));
  CHECK(promptOf("marienbad").starts_with("Choose a match"));
}

TEST_CASE("heaps are of counters, unless the rules speak of matches") {
  const auto thingOf = [](const std::string& sign) {
    const GamePtr game = gameOfText("n = 3\nmove take for k in 1..n: n -= k\nshow n as heaps" + sign);
    return std::get<HeapsLayout>(game->variant().look->draw(*game, {}).layout).thing;
  };
  CHECK(thingOf("") == HeapsLayout::Thing::Counter);
  CHECK(thingOf("\nabout \"Berte zápalky.\"") == HeapsLayout::Thing::Match);
  CHECK(thingOf(" with 1: \"●\"\ntitle \"Matches\"") == HeapsLayout::Thing::Counter);
}

TEST_CASE("the last match is burnt only where taking it loses") {
  const auto isBurnt = [](const std::string& keys) {
    return std::get<HeapsLayout>(gameOf("game=heaps&" + keys)->scene({}).layout).lastIsBurnt;
  };
  CHECK(isBurnt("heaps=21&take=1..3&misere=1"));
  for (const char* keys : {"heaps=21&take=1..3", "heaps=21&take=2,3&misere=1", "heaps=3,5&misere=1"}) {
    CHECK_FALSE(isBurnt(keys));
  }
}

TEST_CASE("heaps and pieces of a bar stay where they are when others go or break") {
  const auto traysOf = [](const GamePtr& game) {
    std::map<int, Number> sizes;
    for (const HeapsLayout::Heap& heap : std::get<HeapsLayout>(game->scene({}).layout).heaps) {
      sizes[heap.tray.value()] = heap.size;
    }
    return sizes;
  };
  CHECK(traysOf(exampleGame("union", "join.1.3")) == std::map<int, Number>{{1, 3}, {2, 6}});
  CHECK(traysOf(exampleGame("union", "take.1,clear.1")) == std::map<int, Number>{{1, 3}, {2, 4}});
  CHECK(traysOf(exampleGame("unequal", "split.1.5,split.1.2")) ==
        std::map<int, Number>{{0, 2}, {1, 7}, {2, 3}});

  // The pieces always tile the bar that they came from.
  Random random(35);
  for (int round = 0; round < 8; ++round) {
    for (GamePtr game = exampleGame("chocolate"); !game->outcome();) {
      game = game->play(random.pick(game->legalMoves().value())).value();
      std::set<std::pair<int, int>> squares;
      for (const BarLayout::Bar& bar : std::get<BarLayout>(game->scene({}).layout).bars) {
        for (int square = 0; square < bar.rows * bar.columns; ++square) {
          squares.emplace(bar.corner.rows + square / bar.columns, bar.corner.columns + square % bar.columns);
        }
      }
      CHECK(squares.size() == 12);
      CHECK(std::ranges::all_of(squares, [](auto square) { return square.first < 3 && square.second < 4; }));
    }
  }
}

TEST_CASE("gains are points, walls have their builders' colours, and names have languages") {
  const std::string gains = "n = 5\nshow n as heaps\nmove take for k in 1..min(n, 3): n -= k; gain 2k";
  const Scene points =
      gameOfText(gains, "take.1")->scene({.pointer = HeapsLayout::taking(0, 3), .draft = Draft{}});
  CHECK(drawInText(points).starts_with("2 : 0\n"));
  CHECK(points.readouts[1].next == "6");

  std::vector<Tone> tones;
  for (const Mark& mark : exampleGame("walls", "wall.1,wall.5")->scene({}).marks) {
    if (mark.figure == Figure::Wall) tones.push_back(mark.tone);
  }
  CHECK(tones == std::vector{Tone::Nought, Tone::Cross});

  const Scene named = gameOfText(
                          "a = 2\nb = 1\nmove take if a > 0: a -= 1\n"
                          "show a, b as heaps called \"jar\", \"box\" sk \"pohár\", \"debna\"")
                          ->scene({});
  CHECK(say(named.wordsOf(HeapsLayout::whole(1)), *findLanguage("sk")).contains("debna"));
  CHECK(say(named.wordsOf(HeapsLayout::whole(1)), *findLanguage("cs")).contains("box"));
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

TEST_CASE("an expression has blanks to tap, which never look like values") {
  CHECK(drawn(exampleGame("quadratic", "write.4.1,write.3.2")) == "□/□ x² + 2/1 x + □/□ = 0\n");
  CHECK(drawn(exampleGame("fraction", "write.2.7")) == "□7/□□\n");
  CHECK(drawn(exampleGame("almost-one", "below.2.9")) == "0 : 9\n(□ + □ + □ + □)/(□ + 9 + □ + □ + □)\n");
  CHECK(drawn(exampleGame("divisible-digits", "write.4,write.0")) == "40□\n");
  const GamePtr signs = exampleGame("signs");
  const Move minus = signs->legalMoves().value()[3];
  CHECK(drawn(signs->play(minus).value()) == "1 □ 2 − 3 □ 4 □ 5 □ 6 □ 7\n");
  CHECK(drawn(gameOfText("d = [-1, 0]\nshow \"{d} * {len(d)}\" as expression with -1: \"?\"\nmove w if d[1] "
                         "< 0: d[1] = 5")) == "□0 · 2\n");

  const Scene cards =
      gameOfText("d = [0, 3]\nshow d as cards with 0: \"\"\nmove w if d[1] = 0: d[1] = 1")->scene({});
  CHECK(say(SceneWords(cards).about(0), english()) == "card 1, empty");
  CHECK(std::get<CardsLayout>(cards.layout).cards[0].text.empty());
}

TEST_CASE("cards stay where they are when others are taken, and a row stays a row") {
  const auto boxesOf = [](const GamePtr& game) {
    const Scene scene = game->scene({});
    const ArrangementPtr board = drawStage({scene}, {.width = 336}).board;
    std::map<std::string, std::pair<float, float>> boxes;
    for (const Cell cell : scene.places()) {
      boxes[std::get<CardsLayout>(scene.layout).cards[cell].text] = {board->boxOf(cell).x,
                                                                     board->boxOf(cell).y};
    }
    return boxes;
  };
  Random random(33);
  for (const char* name : {"coins", "erase"}) {
    GamePtr game = exampleGame(name);
    const auto atStart = boxesOf(game);
    while (!game->outcome()) {
      game = game->play(random.pick(game->legalMoves().value())).value();
      CHECK(std::ranges::includes(atStart, boxesOf(game)));
    }
  }
  const Scene pins =
      gameOfText("c = [1] * 8\nmove two for i in 1..7 if c[i] + c[i + 1] = 2: c[i] = 0; c[i + 1] = 0")
          ->scene({});
  CHECK(std::get<CardsLayout>(pins.layout).inRow);
  const auto coins = boxesOf(exampleGame("coins"));
  CHECK(coins.at("4").second == coins.at("7").second);
  CHECK(afterTaps(gameOfText("c = [5, 5, 3]\nshow c as row\nmove left if len(c) > 0: c = c[2..len(c)]"),
                  {"1"}) == "left");
}

TEST_CASE("lists that pass cards to each other are piles, in which nothing else moves or is tinted") {
  const GamePtr start = gameOfText(
      "table = 1..6\nhers = []\nhis = []\n"
      "move take for x in table: remove x; hers += [x] if player = 1; his += [x] if player = 2");
  const auto boxOf = [](const Scene& scene, Cell card) {
    return drawStage({scene}, {.width = 336}).board->boxOf(card);
  };
  const Scene scene = start->play("take.3").value()->play("take.4").value()->scene({});
  const auto& layout = std::get<CardsLayout>(scene.layout);
  REQUIRE(layout.piles.size() == 3);
  CHECK((layout.piles[0].cards == 4 && layout.piles[0].gaps == 2 && layout.piles[2].title == "his"));
  CHECK(layout.cards[3].text == "6");
  CHECK(boxOf(scene, 3).x == boxOf(start->scene({}), 5).x);
  CHECK((boxOf(scene, 3).y < boxOf(scene, 4).y && boxOf(scene, 4).y < boxOf(scene, 5).y));
  std::set<Cell> tinted;
  std::ranges::transform(scene.marks, std::inserter(tinted, tinted.end()), &Mark::cell);
  CHECK(tinted == std::set<Cell>{4, 5});
}

TEST_CASE("parts are drawn together, and tapped where they change") {
  CHECK(afterTaps(exampleGame("walls"), {"1.1-1.2"}) == "wall.1");
  CHECK(wordsAt(exampleGame("walls", "wall.1"), "1.1-1.2") ==
        "between the squares (1, 1) and (1, 2): wall, last move");
  CHECK(afterTaps(exampleGame("odd-cycle"), {"5", "2"}) == "join.2.5");
  CHECK(wordsAt(exampleGame("odd-cycle", "join.2.5"), "5").contains("the line between 2 and 5, last move"));
  CHECK(afterTaps(exampleGame("one-way"), {"3"}) == "go.3");
  CHECK(wordsAt(exampleGame("pursuit"), "3").contains("Thief"));

  const std::string ring =
      "t = [1, 0, 1, 0]\nasked = 0\nshow t as ring colour \"red\"\nshow asked as marks\n"
      "move ask for i in 1..4 if asked = 0 and t[i] = 0: asked = i\n"
      "move slide for j in 1..4 if asked > 0 and t[j] = 1: t[j] = 0; t[asked] = 1; asked = 0";
  CHECK(afterTaps(gameOfText(ring), {"4"}) == "ask.4");
  CHECK(afterTaps(gameOfText(ring, "ask.4"), {"3", "4"}) == "slide.3");
  CHECK(wordsAt(gameOfText(ring), "1").contains("red"));

  const std::string dominoes =
      "laid = []\nshow grid(2, 3) as board\nshow laid as dominoes\n"
      "move lay for c in 1..3 if ((1, c), (2, c)) not in laid: laid += [((1, c), (2, c))]";
  CHECK(afterTaps(gameOfText(dominoes), {"2.3", "1.3"}) == "lay.3");
  CHECK(drawn(gameOfText(dominoes, "lay.3")) == " 2  . . a\n 1  . . a\n    1 2 3\n");
}

TEST_CASE("a track or a graph that starts empty gets its counters and edges later") {
  CHECK(drawn(gameOfText("xs = []\nshow xs as track\nmove put for k in 1..2 if len(xs) < 1: xs += [k]",
                         "put.2")) == "1  2:●\n");
  CHECK(drawn(gameOfText("e = []\nshow e as graph\nmove join if len(e) < 1: e += [(1, 2)]", "join")) ==
        "1  2\n1–2\n");
}

TEST_CASE("each side of a board's squares is one place, found by its name and by a tap") {
  const Scene scene{.board = Board({2, 3}), .layout = GridLayout{.hasSides = true}};
  const ArrangementPtr board = drawStage({scene}, {.width = 336}).board;
  CHECK(scene.places().size() == 6 + 9 + 8);
  for (const Cell cell : scene.places()) {
    CHECK(scene.parsePlace(scene.nameOf(cell)).value() == cell);
    CHECK(board->cellAt(board->boxOf(cell).centre()) == cell);
  }
}

TEST_CASE("a picture shows the last two moves, and what a tap would do") {
  const GamePtr gravity = exampleGame("gravity", "drop.2,drop.3,drop.4");
  CHECK(!wordsAt(gravity, "1.2").contains("last"));
  CHECK(wordsAt(gravity, "1.3").ends_with("the move before the last"));
  CHECK(wordsAt(gravity, "1.4").ends_with("last move"));
  const auto heaps = std::get<HeapsLayout>(exampleGame("fibonacci", "take.2,take.3")->scene({}).layout).heaps;
  CHECK(std::pair(heaps[0].goneEarlier, heaps[0].gone) == std::pair<Number, Number>(2, 3));
  CHECK(say(SceneWords(exampleGame("multiply", "times.3,times.4")->scene({})).summary(), english()) ==
        "number: 12, earlier 1, 3, goal: > 1000.");

  const auto pointingAt = [](const GamePtr& game, const std::string& place) {
    return game->scene({.pointer = game->scene({}).parsePlace(place).value(), .draft = Draft{}});
  };
  const auto ghostsOf = [](const Scene& scene, Figure figure) {
    return std::ranges::count_if(scene.marks,
                                 [&](const Mark& mark) { return mark.ghost && mark.figure == figure; });
  };
  CHECK(ghostsOf(pointingAt(exampleGame("chomp"), "3.5"), Figure::Square) == 6);
  CHECK(ghostsOf(pointingAt(exampleGame("walls"), "1.1-1.2"), Figure::Wall) == 1);
  CHECK(ghostsOf(pointingAt(exampleGame("target"), "9"), Figure::Token) == 0);
  const Scene capture =
      exampleGame("hexapawn", "go.1.2.2.2,go.3.1.2.2")->scene({.pointer = 4, .draft = Draft{{0}}});
  CHECK(drawInText(capture).contains(" 2  . . .\n"));
  CHECK(ghostsOf(capture, Figure::Piece) == 1);
  const Scene coins = pointingAt(exampleGame("coins"), "7");
  CHECK(std::get<CardsLayout>(coins.layout).cards.back().isGoing);
  CHECK(coins.readouts[0].next == "7");
  CHECK(coins.readouts[1].next.empty());
  const auto stairs = std::get<HeapsLayout>(pointingAt(exampleGame("stairs"), "4.2").layout).heaps;
  CHECK(std::pair(stairs[3].going, stairs[2].coming) == std::pair<Number, Number>(2, 2));
}

TEST_CASE("a show that cannot be drawn has a fault with its line, and its link still plays") {
  Random random(34);
  const std::string rules = "n = 3\nxs = [1, 2, 3]\nmove take if n > 0: n -= 1; xs[1] += 1\n";
  for (const auto [shows, wanted] : std::initializer_list<std::pair<const char*, const char*>>{
           {"show n as heaps\nshow xs as cards",
            "line 5, column 1: “cards” cannot be drawn together with “heaps”"},
           {"show -n as heaps", "none of them negative"},
           {"show n as graph", "a graph has 1 to 120"},
           {"show xs as nodes at (1, 1)", "must place each"},
           {"show n as heaps\nshow n as tokens", "needs places"},
           {"show xs as ring\nshow [(1, 2)] as walls", "needs a board"},
           {"show grid(2, 2) as board\nshow [((1, 1), (2, 2))] as walls", "neighbouring squares"},
           {"show grid(2, 2) as board\nshow n as tokens", "a row and a column"},
           {"show grid(2, 2) as board\nshow grid(3, 3) as marks", "as large as the board"},
           {"show xs as nodes\nshow [(1, 9)] as arrows", "in the picture"},
           {"show xs as number", "single numbers"},
           {"show xs as points", "two numbers"},
           {"show xs as expression", "in quotes"},
           {"show \"{n}\" as cards", "as expression"},
           {"show \"{xs}\" for i in xs as expression", "single number"},
           {"show n as heaps colour \"pink\"", "line 4, column 17: “colour” wants"},
           {"show n as heaps called \"a\" sk \"b\", \"c\"", "as many names"},
           {"show n as heaps goal 0", "no option “goal”"},
           {"show xs[n + 1] as number", "line 4"},
           {"show sum(i + j + n for i in 1..9000 for j in 1..9000) as number", "line 4"},
       }) {
    INFO(shows);
    const GamePtr game = gameOfText(rules + shows);
    const std::string fault = say(custom::Composition::chosenFor(*custom::rulesOf(*game)).fault(), english());
    CHECK_MESSAGE(fault.contains(wanted), fault);
    playByHand(game, random);
  }
}
