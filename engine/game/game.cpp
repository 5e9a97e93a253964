#include "game/game.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/text.hpp"
#include "game/overlays.hpp"
#include "game/solved_table.hpp"
#include "link/keys.hpp"
#include "search/general_solver.hpp"

namespace vidlicka {
namespace {

// A long run of one move becomes "62×double".
std::vector<std::string> withRunsCounted(const std::vector<std::string>& names) {
  constexpr std::ptrdiff_t kLongRun = 6;
  std::vector<std::string> counted;
  for (auto first = names.begin(), last = first; first != names.end(); first = last) {
    last = std::find_if(first, names.end(), [&](const std::string& name) { return name != *first; });
    if (last - first < kLongRun) {
      counted.insert(counted.end(), first, last);
    } else {
      counted.push_back(std::to_string(last - first) + "×" + *first);
    }
  }
  return counted;
}

}  // namespace

Result<std::string> readText(const Link& link, const Key& key, int mostLetters) {
  std::string text(trim(link.get(key)));
  if (!isUtf8(text)) return faultIn(key, "error.badEncoding");
  if (std::ssize(decodeUtf8(text)) <= mostLetters) return text;
  return faultIn(key, Message("error.textLimit").with("value", excerpt(text)).with("limit", mostLetters));
}

Result<Captions> Captions::read(const Link& link) {
  const Result<std::string> title = readText(link, keys::kTitle, 120);
  const Result<std::string> about = readText(link, keys::kAbout, 2000);
  const Result<std::string> question = readText(link, keys::kQuestion, 1000);
  const Result<std::string> players = readText(link, keys::kPlayers, 60);
  for (const Result<std::string>* text : {&title, &about, &question, &players}) {
    if (!*text) return failure(text->error());
  }
  Captions captions{*title, *about, *question};
  const std::vector<std::string_view> names = split(*players, ',');
  if (names.empty()) return captions;
  if (names.size() != 2 || names[0].empty() || names[1].empty() || names[0] == names[1]) {
    return faultIn(keys::kPlayers, Message("error.twoNames").with("value", excerpt(*players)));
  }
  captions.players = {std::string(names[0]), std::string(names[1])};
  return captions;
}

Link Captions::link() const {
  Link link;
  link.set(keys::kTitle, title).set(keys::kAbout, about).set(keys::kQuestion, question);
  return link.set(keys::kPlayers, players[0].empty() ? "" : players[0] + "," + players[1]);
}

struct Game::Shared {
  const Family* family;
  Variant variant;
  Link link;
  Captions captions;
  Outcome outcomeAtStart;
  std::optional<Number> resultAtStart;
  LazyValues cache;
};

// The moves since the start, the last one first. Positions of one game share their common past.
struct Game::Line {
  std::string move;
  std::shared_ptr<Line> earlier;
  std::optional<Arrival> arrival;

  // In a loop, since a link may hold more moves than the stack has room for.
  ~Line() {
    while (earlier && earlier.use_count() == 1) {
      earlier = std::move(earlier->earlier);
    }
  }
};

Result<GamePtr> Game::begin(const Family& family, Variant variant, Link link, Captions captions) {
  if (!variant.solver) variant.solver = std::make_shared<GeneralSolver>(variant.rules);
  if (!variant.editor) variant.editor = std::make_shared<Editor>();
  auto game = std::make_shared<Game>();
  game->state_ = variant.start;
  game->shared_ = std::make_shared<Shared>(&family, std::move(variant), std::move(link), std::move(captions));
  if (const Result<void> found = game->findOutcome(); !found) return failure(found.error());
  game->shared_->outcomeAtStart = game->outcome_;
  game->shared_->resultAtStart = game->result_;
  return game;
}

Result<void> Game::findOutcome() {
  const Result<Outcome> outcome = variant().rules->outcome(state_);
  if (!outcome) return failure(outcome.error());
  outcome_ = *outcome;
  if (std::max(std::abs(gains_[0]), std::abs(gains_[1])) > Rules::kLargestScore)
    return failure("score.tooLarge");
  if (outcome_ && traits().isScored()) result_ = withEarlierGains(solver().verdictOf(state_, {})).score;
  return outcome_ ? Result<void>() : variant().rules->verify(state_);
}

Verdict Game::withEarlierGains(Verdict verdict) const {
  if (!verdict.score) return verdict;
  for (const Player player : {Player::First, Player::Second}) {
    *verdict.score += traits().worthTo(player, gainsOf(player));
  }
  return verdict;
}

const Family& Game::family() const {
  return *shared_->family;
}

const Variant& Game::variant() const {
  return shared_->variant;
}

const Captions& Game::captions() const {
  return shared_->captions;
}

GamePtr Game::start() const {
  auto game = std::make_shared<Game>();
  game->shared_ = shared_;
  game->state_ = variant().start;
  game->outcome_ = shared_->outcomeAtStart;
  game->result_ = shared_->resultAtStart;
  return game;
}

LazyValues& Game::sharedCache() const {
  return shared_->cache;
}

TabulationPtr Game::tabulation() const {
  return cachedForAll<TabulationPtr>([&]() -> TabulationPtr {
    if (variant().tabulate) return variant().tabulate();
    std::optional<SolvedTable> solved = SolvedTable::of(*variant().rules, {variant().start});
    return solved ? std::make_shared<SolvedTable>(std::move(*solved)) : nullptr;
  });
}

std::vector<std::string> Game::movesSinceStart() const {
  std::vector<std::string> names;
  for (const Line* line = line_.get(); line != nullptr; line = line->earlier.get()) {
    names.push_back(line->move);
  }
  std::ranges::reverse(names);
  return names;
}

Link Game::link() const {
  Captions words = captions();
  std::optional<Link> written = editor().write(state_);
  // In a position that is written as a start, the player to move is the first.
  if (written && toMove() == Player::Second) std::swap(words.players[0], words.players[1]);
  if (written) return written->setAll(words.link());
  return Link(shared_->link).setAll(words.link()).set(keys::kPlay, join(movesSinceStart(), ","));
}

std::string Game::symmetryClass() const {
  State canonical = state_;
  variant().rules->canonicalize(canonical);
  std::string text = traits().alternates || toMove() == Player::First ? "" : "second";
  for (const Number number : canonical.numbers) {
    text += std::to_string(number) + ' ';
  }
  return text;
}

const Result<std::vector<Move>>& Game::legalMoves() const {
  using Moves = Result<std::vector<Move>>;
  return cached<Moves>([&] { return outcome_ ? Moves() : variant().rules->listMoves(state_); });
}

Result<std::vector<std::string>> Game::moves() const {
  return legalMoves().transform([&](const std::vector<Move>& all) {
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const Move& move : all) {
      names.push_back(nameOf(move));
    }
    return names;
  });
}

Result<Move> Game::parse(std::string_view move) const {
  if (outcome_) return failure(Message("error.gameOver").with("value", excerpt(move)));
  return look().parse(*this, move);
}

Result<GamePtr> Game::play(std::string_view move) const {
  return parse(move).and_then([&](const Move& legal) { return play(legal); });
}

Result<GamePtr> Game::play(const Move& legalMove) const {
  auto next = std::make_shared<Game>();
  next->shared_ = shared_;
  next->state_ = variant().rules->after(state_, legalMove);
  next->ply_ = ply_ + 1;
  next->gains_ = gains_;
  if (traits().isScored())
    next->gains_[std::to_underlying(toMove())] +=
        traits().worthTo(toMove(), variant().rules->gainOf(state_, legalMove));
  next->line_ = std::make_shared<Line>(nameOf(legalMove), line_, Arrival{state_, legalMove});
  if (const Result<void> found = next->findOutcome(); !found)
    return failure(faultAfter({legalMove}, found.error()));
  return next;
}

Message Game::faultAfter(const std::vector<Move>& line, Message cause) const {
  // A search may meet a fault thousands of moves deep.
  constexpr size_t kMostNamed = 200;
  std::vector<std::string> names = movesSinceStart();
  State state = state_;
  for (const Move& move : line) {
    names.push_back(look().nameOf(state, move));
    state = variant().rules->after(state, move);
  }
  names = withRunsCounted(names);
  if (names.size() > kMostNamed) {
    names.erase(names.begin() + kMostNamed / 2 + 1, names.end() - kMostNamed / 2);
    names[kMostNamed / 2] = "…";
  }
  if (names.empty()) return cause;
  return Message("error.afterMoves").with("moves", join(names, ",")).with("fault", std::move(cause));
}

GamePtr Game::endedByRepetition() const {
  const auto ended = std::make_shared<Game>(*this);
  ended->cache_ = {};
  ended->repeated_ = true;
  ended->outcome_ = Value::Draw;
  if (const std::optional<Player> winner = traits().endlessWinner) {
    ended->outcome_ = winner == toMove() ? Value::Win : Value::Loss;
  }
  return ended;
}

const std::optional<Game::Arrival>& Game::arrival() const {
  static const std::optional<Arrival> none;
  return line_ ? line_->arrival : none;
}

std::vector<const Game::Arrival*> Game::arrivals(size_t most) const {
  std::vector<const Arrival*> all;
  for (const Line* line = line_.get(); line != nullptr && all.size() < most; line = line->earlier.get()) {
    all.push_back(&*line->arrival);
  }
  return all;
}

std::string Game::lastMove() const {
  return line_ ? line_->move : "";
}

Link Game::withCaptions(Link link) const {
  return link.setAll(this->link().only({KeyRole::Caption}));
}

Result<Link> Game::withSetting(std::string_view key, std::string_view value) const {
  const Key* declared = findKey(key);
  if (declared != nullptr && declared->role == KeyRole::Caption) return link().set(key, value);
  return editor().withSetting(*this, key, value).transform([&](const Link& changed) {
    return withCaptions(changed);
  });
}

Link Game::painted(std::string_view brush, const Touch& touch) const {
  return withCaptions(editor().painted(*this, brush, touch));
}

Link Game::cleared() const {
  return withCaptions(editor().cleared(*this));
}

Link Game::similar(int attempt, Random& random) const {
  return withCaptions(editor().similar(*this, attempt, random));
}

Effort Game::effort() const {
  return cached<Effort>([&] { return outcome_ ? Effort::Instant : solver().effort(state_); });
}

Solution Game::solve(const SearchLimits& limits) const {
  if (result_) return {{.score = result_}};
  if (outcome_ && traits().isScored()) return {.stopped = StopReason::Fault, .obstacle = "score.comesBack"};
  if (outcome_) return {finalVerdict(*outcome_)};
  const Analysis analysis = solver().solve(state_, limits);
  assert(analysis.verdict.isProved() == (analysis.stopped == StopReason::None));
  Solution solution{withEarlierGains(analysis.verdict), analysis.best ? nameOf(*analysis.best) : "",
                    analysis.stopped, analysis.obstacle, analysis.basis};
  if (analysis.fault) solution.obstacle = faultAfter(analysis.fault->line, analysis.fault->cause);
  if (analysis.stopped == StopReason::TooLarge) solution.obstacle = "solver.tooLarge";
  return solution;
}

std::optional<Number> Game::grundy(const SearchLimits& limits) const {
  if (!traits().hasGrundyNumbers() || repeated_) return std::nullopt;
  return outcome_ ? 0 : solver().grundy(state_, limits);
}

bool Game::ratesMoves() const {
  return outcome_ || solver().ratesMoves(state_);
}

void Game::rateMoves(const SearchLimits& limits, Shard shard,
                     const std::function<void(const RatedMove&)>& report) const {
  if (outcome_) return;
  solver().rateMoves(state_, limits, shard, [&](const Move& move, const Verdict& verdict) {
    report({nameOf(move), withEarlierGains(verdict)});
  });
}

std::string Game::chooseMove(Level level, Random& random, const SearchLimits& limits) const {
  const Result<Move> move = level == Level::Random ? variant().rules->randomMove(state_, random)
                                                   : solver().chooseMove(state_, level, random, limits);
  // Rules::verify has seen this position's moves, so they cannot fail.
  return move ? nameOf(*move) : "";
}

Verdict Game::forStudents(Verdict verdict) const {
  if (!traits().alternates && verdict.plies != 0) verdict.plies.reset();
  return verdict;
}

Message Game::title() const {
  return captions().title.empty() ? look().title(*this) : Message::literal(captions().title);
}

Message Game::rules() const {
  return captions().about.empty() ? look().rules(*this) : Message::literal(captions().about);
}

Message Game::nameOf(Player player) const {
  const std::string& name = captions().players[static_cast<int>(player)];
  return name.empty() ? look().playerName(player) : Message::literal(name);
}

Message Game::lastMoveLabel() const {
  return arrival() ? look().labelOf(arrival()->from, arrival()->move) : Message();
}

Message Game::lastMoveTold(const Message& unnamed) const {
  if (!arrival()) return {};
  const Player player = arrival()->from.toMove;
  const Message name = nameOf(player);
  const Message& mover = name.key() == look().Look::playerName(player).key() ? unnamed : name;
  return look().tellingOf(arrival()->from, arrival()->move, mover);
}

Message Game::prompt(const Draft& draft) const {
  if (repeated_) return traits().isScored() ? Message() : "prompt.repeated";
  return look().prompt(*this, draft);
}

Message Game::flawOf(std::string_view move, const Solution& afterIt) const {
  const Result<GamePtr> after = play(move);
  return after ? look().flawOf(*this, **after, afterIt) : after.error();
}

std::vector<Overlay> Game::overlays() const {
  std::vector<Overlay> all = look().overlays(*this);
  if (!std::ranges::contains(all, "values", &Overlay::name)) {
    all.insert(all.begin(), {.name = "values", .spoils = true, .rated = true, .topic = Topic::Strategy});
  }
  if (const TabulationPtr table = tabulation()) all.insert_range(all.begin(), tableOverlays(*table));
  if (const std::optional<Overlay> graph = graphOverlay(*this)) all.push_back(*graph);
  return all;
}

Scene Game::scene(const Display& display) const {
  if (std::optional<Scene> graph = graphScene(*this, display)) return std::move(*graph);
  const TabulationPtr table = showsTable(display) ? tabulation() : nullptr;
  if (table && !look().drawsTable()) return tableScene(table, display);
  Scene scene = look().draw(*this, display);
  if (table) drawTableOverlays(scene, table, display);
  look().annotate(scene, *this, display);
  return scene;
}

// The game is played on its table, like a piece on a board.
Scene Game::tableScene(const TabulationPtr& table, const Display& display) const {
  Scene scene = table->scene();
  drawTableOverlays(scene, table, display);
  scene.movesByPlace.emplace();
  const std::optional<Cell> here = table->cellOf(state_);
  if (!here) return scene;
  Mark token{*here, Figure::Token, Tone::Plain, "mark.now"};
  if (arrival()) token.arrivesFrom = table->cellOf(arrival()->from);
  scene.marks.push_back(std::move(token));
  for (const Move& move : legalMoves().value_or(std::vector<Move>{})) {
    const std::optional<Cell> target = table->cellOf(variant().rules->after(state_, move));
    if (!target || !scene.movesByPlace->try_emplace(*target, nameOf(move)).second) continue;
    if (display.draft) scene.marks.push_back(legalMark(*target));
  }
  return scene;
}

void Game::drawMove(Scene& scene, std::string_view move, Tone tone) const {
  const Result<Move> legal = parse(move);
  if (!legal) return;
  if (!scene.movesByPlace) return look().drawMove(scene, *this, *legal, tone);
  for (const auto& [place, name] : *scene.movesByPlace) {
    if (name == nameOf(*legal)) scene.marks.push_back({place, Figure::Frame, tone, "mark.shownMove"});
  }
}

Result<Draft> Game::touch(const Draft& draft, const Touch& touch) const {
  if (outcome_) return failure(prompt(draft));
  if (!touch.move) return look().touch(*this, draft, touch);
  if (!parse(*touch.move)) return failure("touch.noMove");
  return Draft{.steps = {*touch.move}, .complete = true};
}

Choices Game::choices(const Draft& draft) const {
  return outcome_ ? Choices() : look().choices(*this, draft);
}

}  // namespace vidlicka
