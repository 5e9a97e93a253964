#include "proof/reply/plan.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "core/text.hpp"
#include "link/keys.hpp"

namespace vidlicka::reply {
namespace {

constexpr std::array<std::string_view, 8> kMethodNames{"centre",       "rows", "columns", "diagonal",
                                                       "antidiagonal", "axis", "pairs",   "any"};

// The centre is that of the whole board. The other mirrors work within each layer.
Cell mirrorImage(const Board& board, Mirror mirror, Cell cell) {
  const int row = board.rowOf(cell);
  const int column = board.columnOf(cell);
  const int layer = board.layerOf(cell);
  const int top = board.rows() - 1;
  const int right = board.columns() - 1;
  switch (mirror) {
    case Mirror::Rows: return board.cellAt(top - row, column, layer);
    case Mirror::Columns: return board.cellAt(row, right - column, layer);
    case Mirror::Diagonal: return board.cellAt(column, row, layer);
    case Mirror::Antidiagonal: return board.cellAt(top - column, right - row, layer);
    case Mirror::Centre: break;
  }
  return board.cellCount() - 1 - cell;
}

constexpr std::string_view kPickOpening = "opening";

// `Places::nameOf` or `Places::labelOf`.
using PlaceNaming = std::string (Places::*)(Cell place) const;

// Finds places by name. A scene's own search is too slow for a long list of pairs.
class PlaceReader {
 public:
  explicit PlaceReader(const Places& places, PlaceNaming naming = &Places::nameOf) : places_(places) {
    const int count = places.arrangement() == PlaceLayout::Grid ? 0 : places.count();
    for (Cell place = 0; place < count; ++place) {
      byName_[(places.*naming)(place)] = place;
    }
  }

  [[nodiscard]] Result<Cell> read(std::string_view name) const {
    if (places_.arrangement() == PlaceLayout::Grid) return places_.scene().parsePlace(name);
    const auto found = byName_.find(std::string(trim(name)));
    if (found != byName_.end()) return found->second;
    return failure(
        Message("error.notAPlace").with("value", excerpt(name)).with("example", places_.nameOf(0)));
  }

 private:
  const Places& places_;
  std::map<std::string, Cell> byName_;
};

Result<Partners> readPairs(std::string_view text, const Places& places, PlaceNaming naming) {
  const PlaceReader reader(places, naming);
  Partners partners(places.count(), kNoPartner);
  const std::string plain = replaceAll(replaceAll(text, "–", "-"), "−", "-");
  for (const std::string_view pair : split(plain, ',')) {
    // A name may begin with a minus.
    const size_t dash = pair.find('-', 1);
    if (dash == std::string_view::npos)
      return failure(Message("reply.error.notAPair").with("value", excerpt(pair)));
    const Result<Cell> one = reader.read(pair.substr(0, dash));
    const Result<Cell> other = reader.read(pair.substr(dash + 1));
    if (!one || !other) return failure(one ? other.error() : one.error());
    if (*one == *other || partners[*one] != kNoPartner || partners[*other] != kNoPartner) {
      const Cell repeated = partners[*one] != kNoPartner ? *one : *other;
      return failure(Message("reply.error.pairedTwice").with("place", (places.*naming)(repeated)));
    }
    partners[*one] = *other;
    partners[*other] = *one;
  }
  return partners;
}

std::string writePairs(const Partners& partners, const Places& places) {
  std::vector<std::string> pairs;
  for (Cell place = 0; place < std::ssize(partners); ++place) {
    if (place < partners[place]) pairs.push_back(places.nameOf(place) + "-" + places.nameOf(partners[place]));
  }
  return join(pairs, ",");
}

Message unsuitedMethod(std::string_view text, const Places* places) {
  std::vector<Message> choices;
  for (const Method method : methodsToOffer(places)) {
    if (method != Method::Pairs) {
      choices.push_back(Message::literal(nameOf(method)));
      continue;
    }
    choices.push_back(
        Message("reply.error.pairsLike").with("example", places->nameOf(0) + "-" + places->nameOf(1)));
  }
  return Message("reply.error.method")
      .with("value", excerpt(text))
      .with("choices", Message::alternatives(std::move(choices)));
}

Result<void> readMethod(Plan& plan, const std::string& text) {
  if (text.empty()) return {};
  const std::optional<Method> named = methodNamed(text);
  const bool hasDigit = std::ranges::any_of(text, [](char sign) { return sign >= '0' && sign <= '9'; });
  plan.method = named.value_or(Method::Pairs);
  if ((!named && !hasDigit) || !suits(*plan.method, plan.places.get()))
    return failure(unsuitedMethod(text, plan.places.get()));
  if (const std::optional<Mirror> mirror = mirrorOf(*plan.method)) {
    plan.partners = mirrorPartners(*mirror, *plan.places);
    // A row has one mirror, whatever it is called.
    if (plan.places->arrangement() == PlaceLayout::Row) plan.method = Method::Centre;
  }
  if (plan.method != Method::Pairs) return {};
  Result<Partners> pairs = readPairs(named ? "" : text, *plan.places, &Places::nameOf);
  if (!pairs && plan.places->areKnownByFaces()) pairs = readPairs(text, *plan.places, &Places::labelOf);
  return pairs.transform([&](const Partners& partners) { plan.partners = partners; });
}

Result<void> readPick(Plan& plan, const std::string& text) {
  if (text.empty()) return {};
  plan.picksOpening = text == kPickOpening && !plan.opens();
  if (plan.picksOpening) return {};
  if (plan.method != Method::Pairs || text == kPickOpening)
    return failure(Message("reply.error.pick").with("value", excerpt(text)));
  return PlaceReader(*plan.places).read(text).transform([&](Cell place) { plan.picked = place; });
}

}  // namespace

std::string_view nameOf(Method method) {
  return kMethodNames[std::to_underlying(method)];
}

std::optional<Method> methodNamed(std::string_view name) {
  const auto found = std::ranges::find(kMethodNames, name == "center" ? "centre" : name);
  if (found == kMethodNames.end()) return std::nullopt;
  return static_cast<Method>(found - kMethodNames.begin());
}

std::optional<Mirror> mirrorOf(Method method) {
  return method <= Method::Antidiagonal ? std::optional(static_cast<Mirror>(method)) : std::nullopt;
}

bool suits(Method method, const Places* places) {
  if (method == Method::Any || places == nullptr) return method == Method::Any;
  if (method == Method::Pairs) return true;
  switch (places->arrangement()) {
    case PlaceLayout::Row: return method <= Method::Columns;
    case PlaceLayout::Ring:
      return method == Method::Axis || (method == Method::Centre && places->count() % 2 == 0);
    case PlaceLayout::Grid: break;
  }
  const Board& board = places->scene().board;
  return method <= Method::Columns || (method <= Method::Antidiagonal && board.rows() == board.columns());
}

std::vector<Method> methodsToOffer(const Places* places) {
  const bool isThin =
      places != nullptr && std::min(places->scene().board.rows(), places->scene().board.columns()) == 1;
  const bool isLine = places == nullptr || places->arrangement() != PlaceLayout::Grid || isThin;
  std::vector<Method> methods;
  for (size_t index = 0; index < kMethodNames.size(); ++index) {
    const auto method = static_cast<Method>(index);
    const bool isIdle = isLine && mirrorOf(method) && method != Method::Centre;
    if (suits(method, places) && !isIdle) methods.push_back(method);
  }
  return methods;
}

Message wordsOf(Method method, const Places* places) {
  if (mirrorOf(method) && places->arrangement() != PlaceLayout::Grid)
    return places->arrangement() == PlaceLayout::Ring ? "reply.method.opposite" : "reply.method.ends";
  return Message("reply.method." + std::string(nameOf(method)));
}

Partners mirrorPartners(Mirror mirror, const Places& places) {
  const int count = places.count();
  const PlaceLayout arrangement = places.arrangement();
  Partners partners(count);
  for (Cell place = 0; place < count; ++place) {
    switch (arrangement) {
      case PlaceLayout::Grid: partners[place] = mirrorImage(places.scene().board, mirror, place); break;
      case PlaceLayout::Row: partners[place] = count - 1 - place; break;
      case PlaceLayout::Ring: partners[place] = (place + count / 2) % count; break;
    }
  }
  return partners;
}

RingAxis RingAxis::through(const std::vector<Cell>& places, int size) {
  if (places.empty()) return {0, size};
  // The first place has to go to one of them.
  for (auto image = places.rbegin(); image != places.rend(); ++image) {
    const RingAxis axis{(places.front() + *image) % size, size};
    if (partnersOf(places, axis.partners()) == places) return axis;
  }
  return {2 * places.front() % size, size};
}

Partners RingAxis::partners() const {
  Partners partners(size);
  for (Cell place = 0; place < size; ++place) {
    partners[place] = (sum - place + size) % size;
  }
  return partners;
}

std::optional<std::vector<Cell>> RingAxis::endAwayFrom(const std::vector<Cell>& places) const {
  for (const int halfSteps : {sum, sum + size}) {
    const Cell before = halfSteps / 2 % size;
    const Cell after = (halfSteps + 1) / 2 % size;
    if (std::ranges::contains(places, before)) continue;
    if (before == after) return std::vector{before};
    return std::vector{std::min(before, after), std::max(before, after)};
  }
  return std::nullopt;
}

Result<Plan> Plan::read(const GamePtr& start, const Link& link) {
  Plan plan{.start = start, .places = placesIn(start), .opened = start};
  if (link.has(kOpenKey)) {
    const Result<GamePtr> opened = plan.start->play(link.get(kOpenKey));
    if (!opened) return faultIn(kOpenKey, opened.error());
    plan.opened = *opened;
  }
  const Result<Goal> goal = link.choice<Goal>(keys::kGoal);
  if (!goal) return failure(goal.error());
  plan.goal = plan.start->mayDraw() ? *goal : Goal::Win;
  if (const Result<void> method = readMethod(plan, link.get(kReplyKey)); !method)
    return faultIn(kReplyKey, method.error());
  if (const Result<void> pick = readPick(plan, link.get(kPickKey)); !pick)
    return faultIn(kPickKey, pick.error());
  return plan;
}

Link Plan::link() const {
  Link link;
  link.setChoice(keys::kGoal, goal);
  if (opens()) link.set(kOpenKey, opened->lastMove());
  const std::string pairs = method == Method::Pairs ? writePairs(partners, *places) : "";
  if (method) link.set(kReplyKey, pairs.empty() ? nameOf(*method) : pairs);
  if (picked) link.set(kPickKey, places->nameOf(*picked));
  if (picksOpening) link.set(kPickKey, kPickOpening);
  return link;
}

std::optional<Plan> Plan::readByFaces() const {
  if (method != Method::Pairs || !places->areKnownByFaces()) return std::nullopt;
  const Result<Partners> byFaces = readPairs(writePairs(partners, *places), *places, &Places::labelOf);
  if (!byFaces || *byFaces == partners) return std::nullopt;
  Plan other = *this;
  other.partners = *byFaces;
  return other;
}

RingAxis Plan::axisAfter(const Game::Arrival& firstMove, const State& after) const {
  return RingAxis::through(places->placesOf(firstMove, after), places->count());
}

Answers Plan::answersTo(const Game::Arrival& arrival, const State& after,
                        const std::optional<RingAxis>& axis) const {
  if (!method) return {};
  if (method == Method::Any) return {.areFree = true};
  Answers answers;
  if (arrival.from.toMove != side()) {
    answers.moves = places->answersTo(arrival, after, axis ? axis->partners() : partners);
    if (axis && answers.moves.empty()) {
      // A move at one end of the axis is its own image, and the other end answers it.
      const std::vector<Cell> taken = places->placesOf(arrival, after);
      const std::optional<std::vector<Cell>> end = axis->endAwayFrom(taken);
      if (end && partnersOf(taken, axis->partners()) == taken) answers.moves = places->movesOn(after, *end);
    }
  }
  answers.areFree = answers.moves.empty() && goal == Goal::NotLose;
  return answers;
}

}  // namespace vidlicka::reply
