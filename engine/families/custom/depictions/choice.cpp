// Which ground and which parts a text gets.
#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "families/custom/depictions/composition.hpp"
#include "families/custom/structure.hpp"

namespace vidlicka::custom {
namespace {

using language::Show;

std::vector<int> changingDeclarations(const CustomRules& rules) {
  std::vector<int> changing;
  for (int index = 0; index < rules.source().names.declarations.size(); ++index) {
    if (rules.source().names.declarations[index].changes) changing.push_back(index);
  }
  return changing;
}

// Whether every move does nothing to this subject but subtract from it.
bool onlyShrinks(const CustomRules& rules, const Subject& subject) {
  const std::string& id = rules.source().names.declarations[subject.declaration].name.id;
  for (const language::MoveRule& move : rules.source().text.moves) {
    for (const language::MoveAction& action : move.actions) {
      const auto isSubject = [&](const language::Expression& target) {
        return language::rootOf(target).name.id == id;
      };
      if (action.editsList()) return false;
      if (action.kind != language::ActionKind::Subtract && std::ranges::any_of(action.targets, isSubject))
        return false;
    }
  }
  return true;
}

// Whether the rules look at an item's neighbour, as in `coins[i + 1]`, or cut off an end.
bool isReadAsRow(const CustomRules& rules, const Subject& list) {
  using language::ExpressionKind;
  const std::string& id = rules.source().names.declarations[list.declaration].name.id;
  return rulesReach(rules.source().text, [&](const language::Expression& part) {
    const bool picks = part.kind == ExpressionKind::Index || part.kind == ExpressionKind::Slice;
    if (!picks || part.operands[0].name.id != id) return false;
    const language::Expression& place = part.operands[1];
    const bool isNeighbour =
        place.kind == ExpressionKind::Arithmetic &&
        (place.op == language::Operator::Add || place.op == language::Operator::Subtract);
    return isNeighbour || part.kind == ExpressionKind::Slice;
  });
}

// Empty for a part.
std::optional<PictureKind> groundOf(PictureKind kind) {
  switch (kind) {
    case PictureKind::Number:
    case PictureKind::Points:
    case PictureKind::Tokens:
    case PictureKind::Marks:
    case PictureKind::Edges:
    case PictureKind::Arrows:
    case PictureKind::Walls:
    case PictureKind::Dominoes: return std::nullopt;
    case PictureKind::Nodes: return PictureKind::Graph;
    default: return kind;
  }
}

std::string_view wordOf(PictureKind kind) {
  return language::pictureNames()[std::to_underlying(kind)];
}

// Sorts the `show`s into a ground and parts, and leaves out those that cannot be drawn.
class Chooser {
 public:
  explicit Chooser(const CustomRules& rules) : rules_(rules) {
    constexpr int kMostShows = 40;
    // It runs on the page's thread, and each formula may be slow.
    const std::int64_t stepLimit = rules.usage().steps + kMostPictureSteps;
    for (int show = 0; show < std::ssize(rules.source().text.shows); ++show) {
      if (show == kMostShows || rules.usage().steps > stepLimit) {
        refuse(show, "show.tooMuch");
        break;
      }
      read(show);
    }
    if (!groundKind_ && (byKind_.contains(PictureKind::Edges) || byKind_.contains(PictureKind::Arrows)))
      groundKind_ = PictureKind::Graph;
    ground = groundKind_ ? chosenGround() : guessedGround();
    // One that does not fit the start may still fit later positions.
    if (!ground || !ground->fits(startOf(ground->subjects())))
      refuse(firstShow_, Message("show.cannotDraw." + std::string(hintFor(*groundKind_))));
    if (!ground) {
      ground = depictCards(subjectsOf(rules, changingDeclarations(rules)));
      std::erase_if(byKind_, [](const auto& entry) {
        return entry.first != PictureKind::Number && entry.first != PictureKind::Points;
      });
    }
    addParts();
  }

  DepictionPtr ground;
  std::vector<PartPtr> parts;
  Message fault;

 private:
  static std::string_view hintFor(PictureKind kind) {
    return wordOf(kind == PictureKind::Stairs ? PictureKind::Heaps : kind);
  }

  void refuse(int show, Message why) {
    if (fault.empty() && show >= 0) fault = std::move(why).at(rules_.source().text.shows[show].at);
  }

  void read(int index) {
    const Show& show = rules_.source().text.shows[index];
    if (show.text.has_value() != (show.kind == PictureKind::Expression))
      return refuse(index, show.text ? "show.wantsValues" : "show.wantsText");
    Result<Subjects> subjects = subjectsOfShow(rules_, index);
    if (!subjects) {
      if (fault.empty()) fault = std::move(subjects.error());
      return;
    }
    const std::optional<PictureKind> kind = groundOf(show.kind);
    if (kind && groundKind_ && kind != groundKind_)
      return refuse(
          index,
          Message("show.secondGround").with("first", wordOf(*groundKind_)).with("second", wordOf(show.kind)));
    if (firstShow_ < 0 || (kind && !groundKind_)) firstShow_ = index;
    if (kind) groundKind_ = kind;
    Subjects& known = kind ? groundSubjects_ : byKind_[show.kind];
    for (Subject& subject : *subjects) {
      const bool isRepeated = !show.text && subject.declaration >= 0 &&
                              std::ranges::contains(known, subject.declaration, &Subject::declaration);
      if (!isRepeated) known.push_back(std::move(subject));
    }
  }

  void addAs(PictureKind kind, Subject subject) {
    subject.kind = kind;
    // The 1 and 2 in a grid of edges are the players.
    if (kind == PictureKind::Edges && subject.shape == Subject::Shape::Grid && subject.changes &&
        subject.style->toneOf(1) == Tone::Plain) {
      auto style = std::make_shared<Style>(*subject.style);
      style->owners = {Player::First, Player::Second};
      subject.style = std::move(style);
    }
    byKind_[kind].push_back(std::move(subject));
  }

  void addTokens(std::span<const Subject> subjects) {
    for (const Subject& subject : subjects) {
      addAs(PictureKind::Tokens, subject);
    }
  }

  DepictionPtr chosenGround() {
    const Subjects& subjects = groundSubjects_;
    switch (*groundKind_) {
      case PictureKind::Heaps:
      case PictureKind::Stairs: return depictHeaps(subjects);
      case PictureKind::Track: addTokens(subjects); return depictTrack(rules_, subjects);
      case PictureKind::Expression: return depictExpression(rules_, subjects);
      case PictureKind::Graph: return graph();
      case PictureKind::Bar:
        return subjects.front().shape == Subject::Shape::Grid ? board() : depictBar(subjects);
      case PictureKind::Board: return board();
      default: return depictCards(subjects);
    }
  }

  // What comes after its grid stands on it.
  DepictionPtr board() {
    const std::span<const Subject> subjects = groundSubjects_;
    const Subject::Shape shape = subjects.front().shape;
    const bool hasSquares =
        shape == Subject::Shape::Grid || (shape == Subject::Shape::List && subjects.size() == 1);
    addTokens(subjects.subspan(hasSquares ? 1 : 0));
    return hasSquares ? depictBoard(subjects.front()) : depictBoardFor(rules_, groundSubjects_);
  }

  DepictionPtr graph() {
    const auto withLines = [this](Subjects subjects) {
      for (const PictureKind kind : {PictureKind::Edges, PictureKind::Arrows}) {
        if (byKind_.contains(kind)) subjects.append_range(byKind_[kind]);
      }
      return subjects;
    };
    const Subjects all = withLines(groundSubjects_);
    Subjects own;
    for (const Subject& subject : groundSubjects_) {
      const PictureKind role = subject.kind == PictureKind::Nodes ? subject.kind : roleInGraph(subject, all);
      if (groundOf(role)) {
        own.push_back(subject);
      } else {
        addAs(role, subject);
      }
    }
    return depictGraph(withLines(std::move(own)));
  }

  // For what no `show` speaks of. A grid or a list says more than the counters beside it do.
  DepictionPtr guessedGround() {
    Subjects all = subjectsOf(rules_, changingDeclarations(rules_));
    for (const auto& [kind, shown] : byKind_) {
      std::erase_if(all, [&](const Subject& subject) { return isReadBy(shown, subject.declaration); });
    }
    const auto grid = std::ranges::find(all, Subject::Shape::Grid, &Subject::shape);
    Subjects lists = all;
    std::erase_if(lists, [](const Subject& subject) { return subject.shape == Subject::Shape::Number; });
    Subjects shrinking = lists.empty() ? all : lists;
    std::erase_if(shrinking, [&](const Subject& subject) { return !onlyShrinks(rules_, subject); });
    DepictionPtr guess;
    if (grid != all.end()) {
      guess = depictBoard(*grid);
    } else if (!shrinking.empty() && (!lists.empty() || byKind_.empty())) {
      guess = depictHeaps(shrinking);
    }
    if (guess && guess->fits(startOf(guess->subjects()))) return guess;
    if (lists.size() == 1 && isReadAsRow(rules_, lists.front())) lists.front().kind = PictureKind::Row;
    if (!lists.empty() || !byKind_.empty()) return depictCards(lists);
    if (all.size() > kMostReadouts) return depictCards(all);
    for (const Subject& number : all) {
      addAs(PictureKind::Number, number);
    }
    return depictCards({});
  }

  void addParts() {
    const Contents start = startOf(ground->subjects());
    // A track or a graph that is empty at the start still needs its parts later.
    const bool mayGrow = groundKind_ == PictureKind::Track || groundKind_ == PictureKind::Graph;
    const Atlas atlas = ground->fits(start) ? ground->atlas(start) : Atlas{.width = mayGrow ? 1UZ : 0};
    // Each lies over those before it.
    for (const PictureKind kind :
         {PictureKind::Dominoes, PictureKind::Edges, PictureKind::Arrows, PictureKind::Walls,
          PictureKind::Marks, PictureKind::Tokens, PictureKind::Number, PictureKind::Points}) {
      if (byKind_[kind].empty()) continue;
      PartPtr part = depictPart(std::move(byKind_[kind]));
      if (Message why = part->faultOn(atlas); !why.empty()) {
        refuse(part->subjects().front().show, std::move(why).with("kind", wordOf(kind)));
      } else {
        parts.push_back(std::move(part));
      }
    }
  }

  const CustomRules& rules_;
  std::optional<PictureKind> groundKind_;
  // The line that a fault of the ground is laid to.
  int firstShow_ = -1;
  Subjects groundSubjects_;
  std::map<PictureKind, Subjects> byKind_;
};

}  // namespace

Composition Composition::chosenFor(const CustomRules& rules) {
  Chooser chooser(rules);
  if (chooser.ground->subjects().empty() && chooser.parts.empty() && !chooser.fault.empty())
    chooser.ground = plainFor(rules).ground_;
  return {rules, std::move(chooser.ground), std::move(chooser.parts), std::move(chooser.fault)};
}

Composition Composition::plainFor(const CustomRules& rules) {
  return {rules, depictCards(subjectsOf(rules, changingDeclarations(rules))), {}};
}

}  // namespace vidlicka::custom
