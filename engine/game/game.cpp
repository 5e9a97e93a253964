#include "game/game.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "game/solved_table.hpp"
#include "link/keys.hpp"
#include "search/general_solver.hpp"

namespace vidlicka {

struct Game::Shared {
  const Family* family;
  Variant variant;
  Link link;
  Captions captions;
  Outcome outcomeAtStart;
  std::optional<TabulationPtr> table;
};

// The moves since the start, the last one first. Positions of one game share their common past.
struct Game::Line {
  std::string move;
  std::shared_ptr<Line> earlier;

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
  return game;
}

Result<void> Game::findOutcome() {
  const Result<Outcome> outcome = variant().rules->outcome(state_);
  if (!outcome) return failure(outcome.error());
  outcome_ = *outcome;
  return outcome_ ? Result<void>() : variant().rules->verify(state_);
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
  return game;
}

TabulationPtr Game::tabulation() const {
  std::optional<TabulationPtr>& table = shared_->table;
  if (table) return *table;
  if (variant().tabulate) return table.emplace(variant().tabulate());
  std::optional<SolvedTable> solved = SolvedTable::of(*variant().rules, {variant().start});
  return table.emplace(solved ? std::make_shared<SolvedTable>(std::move(*solved)) : nullptr);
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
  next->arrival_ = {state_, legalMove};
  next->line_ = std::make_shared<Line>(nameOf(legalMove), line_);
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
  if (names.size() > kMostNamed) {
    names.erase(names.begin() + kMostNamed / 2 + 1, names.end() - kMostNamed / 2);
    names[kMostNamed / 2] = "…";
  }
  if (names.empty()) return cause;
  return Message("error.afterMoves").with("moves", join(names, ",")).with("fault", std::move(cause));
}

GamePtr Game::endedByRepetition() const {
  const auto ended = std::make_shared<Game>(*this);
  ended->cache_.clear();
  ended->repeated_ = true;
  ended->outcome_ = Value::Draw;
  if (const std::optional<Player> winner = traits().endlessWinner) {
    ended->outcome_ = winner == toMove() ? Value::Win : Value::Loss;
  }
  return ended;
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

}  // namespace vidlicka
