#include "programs/quantities.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <set>
#include <utility>

#include "authoring/sweep.hpp"
#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "families/heaps/family.hpp"
#include "families/pieces/family.hpp"
#include "language/lexer.hpp"
#include "link/keys.hpp"

namespace vidlicka::programs {
namespace {

using language::Expression;
using language::ExpressionKind;

constexpr Number kLargestNumber = 1'000'000'000'000'000'000;
constexpr Number kLargestItem = 1'000'000'000;
constexpr Number kLongestList = 1000;

using NameSet = std::set<std::string>;

void collectNames(const Expression& expression, const language::RuleText& text, NameSet& names) {
  language::reaches(expression, text, [&](const Expression& part) {
    if (part.kind == ExpressionKind::Name) names.insert(part.name.id);
    return false;
  });
}

NameSet namesInInput(const ProgramFormat& format, const language::RuleText& text) {
  NameSet names;
  for (const Expression& item : format.lines() | std::views::join) {
    collectNames(item, text, names);
  }
  return names;
}

// A contest's numbers begin at 1, unless the author's own show otherwise.
Interval rangeLike(const Numbers& examples, Number largest) {
  return {std::clamp<Number>(examples.empty() ? 1 : std::ranges::min(examples), -largest, 1), largest};
}

// Reads off a rule text what may vary without making another game of it.
class TextQuantities {
 public:
  TextQuantities(const Game& start, const ProgramFormat& format)
      : source_(custom::rulesOf(start)->source()),
        values_(namedValuesOf(start)),
        isUsual_(format.isUsual()),
        read_(namesInInput(format, source_.text)),
        told_(read_) {
    // A start value may use only those above it.
    for (const language::MoveAction& step : source_.text.starts | std::views::reverse) {
      const Expression& target = step.targets.front();
      const std::string& name = language::rootOf(target).name.id;
      NameSet used;
      collectNames(step.values.front(), source_.text, used);
      const bool isLiteral = step.values.front().kind == ExpressionKind::List || !valueOf(name).isList;
      if (!used.empty()) computed_.insert(name);
      if (!isLiteral || target.kind != ExpressionKind::Name) built_.insert(name);
      if (told_.contains(name)) told_.merge(used);
    }
  }

  [[nodiscard]] std::vector<Varying> all() const {
    std::vector<Varying> found;
    for (const auto& [name, value] : values_) {
      if (!told_.contains(name) || !isFree(name)) continue;
      if (!value.isList) found.push_back({name, {rangeLike({value.number}, kLargestNumber)}});
      if (isDrawn(name)) found.push_back(listQuantity(name));
    }
    const std::vector<Varying> lists = found;
    std::erase_if(found, [&](const Varying& each) {
      return std::ranges::contains(lists, each.name, &Varying::lengthName);
    });
    return found;
  }

  // Any values of a counter or a board would make positions that the story does not have.
  [[nodiscard]] bool needsPlay() const {
    return isUsual_ && std::ranges::any_of(read_, [&](const std::string& name) {
             return valueOf(name).isList ? !isDrawn(name) : valueOf(name).number <= 0 || holdsWords(name);
           });
  }

 private:
  [[nodiscard]] const language::Declaration& declarationOf(const std::string& name) const {
    return source_.names.declarations[source_.names.indexOf(name)];
  }
  [[nodiscard]] const language::Datum& valueOf(const std::string& name) const {
    return values_[source_.names.indexOf(name)].value;
  }
  [[nodiscard]] bool holdsWords(const std::string& name) const {
    return declarationOf(name).type.holdsWords();
  }
  [[nodiscard]] bool isFree(const std::string& name) const {
    return !computed_.contains(name) && !holdsWords(name);
  }

  [[nodiscard]] bool isDrawn(const std::string& name) const {
    const Numbers items = valueOf(name).leaves();
    const auto blanks = std::ranges::count(items, 0);
    const bool isBoard = blanks == std::ssize(items) || (isUsual_ && blanks > 0);
    return told_.contains(name) && isFree(name) && !built_.contains(name) && !isBoard &&
           declarationOf(name).type.depth == 1;
  }

  // Its length varies only if no other start value may silently count on it.
  [[nodiscard]] Varying listQuantity(const std::string& name) const {
    const Numbers items = valueOf(name).leaves();
    const auto length = std::ssize(items);
    Varying list{name, {rangeLike(items, kLargestItem)}, Interval{1, kLongestList}};
    list.isSet = !declarationOf(name).changes && length > 1 &&
                 std::ranges::adjacent_find(items, std::greater_equal()) == items.end();
    for (const auto& [other, value] : values_) {
      const bool isAlike = (value.isList ? std::ssize(value.items) : value.number) == length;
      if (!isAlike || !isFree(other) || isDrawn(other)) continue;
      if (!value.isList && read_.contains(other) && list.lengthName.empty()) {
        list.lengthName = other;
      } else {
        list.lengths = {length, length};
      }
    }
    return list;
  }

  const custom::Source& source_;
  std::vector<NamedValue> values_;
  bool isUsual_;
  // The names in the input, and those with all that they are computed from.
  NameSet read_;
  NameSet told_;
  NameSet computed_;
  // Lists that are not simply written out.
  NameSet built_;
};

std::vector<Varying> familyQuantities(const Game& game, const ProgramFormat& format) {
  const std::vector<NamedValue> values = namedValuesOf(game);
  const NamedValue& list = values.back();
  const auto length = std::ssize(list.value.items);
  NameSet read = namesInInput(format, {});
  // One piece stays one, and heaps that have letters keep them, unless the author's input says otherwise.
  const bool isItemByItem = format.isUsual() && values.size() > (list.name == "pieces" ? 3 : 1);
  std::vector<Interval> ranges{
      rangeLike(list.value.leaves(), format.isUsual() ? kLargestNumber : kLargestItem)};
  if (const pieces::PiecePosition* position = pieces::positionOf(game)) {
    ranges = {{1, read.contains("rows") ? pieces::kMaxSide : position->board().rows()},
              {1, read.contains("columns") ? pieces::kMaxSide : position->board().columns()}};
  }
  std::vector<Varying> found;
  for (const auto& [name, value] : values) {
    const bool isSide = lists("rows,columns", name);
    if (isItemByItem ? isSide || value.isList : !read.contains(name)) continue;
    if (value.isList) {
      const bool isCounted = !format.isUsual() && std::ranges::all_of(found, [](const Varying& earlier) {
        return lists("rows,columns", earlier.name);
      });
      found.push_back({name, ranges, isCounted ? Interval{1, kLongestList} : Interval{length, length}});
    } else if (list.name == "heaps") {
      found.push_back({name, {{ranges.front().first, kLargestNumber}}});
    } else {
      found.push_back({name, {name.starts_with("row") ? ranges.front() : ranges.back()}});
    }
  }
  return found;
}

// A number that `vary` does not name stays as it is. A list is drawn all the same.
Result<void> narrow(std::vector<Varying>& quantities, std::string_view vary) {
  std::vector<std::string> known;
  for (const Varying& quantity : quantities) {
    known.push_back(quantity.name);
    if (quantity.lengths) known.push_back("len(" + quantity.name + ")");
  }
  NameSet named;
  for (const std::string_view entry : split(vary, ',')) {
    const size_t colon = entry.find_first_of(":=");
    const Message malformed = Message("sweep.form").with("value", excerpt(entry));
    if (colon == std::string_view::npos) return failure(malformed);
    const std::string name = language::foldCase(replaceAll(entry.substr(0, colon), " ", ""));
    if (!std::ranges::contains(known, name)) {
      return failure(Message(known.empty() ? "program.nothingVaries" : "program.notInInput")
                         .with("name", excerpt(name))
                         .with("names", join(known, ", ")));
    }
    if (!named.insert(name).second) return failure(Message("custom.setTwice").with("name", name));
    const bool isLength = name.ends_with(')');
    const auto range = parseRanges(entry.substr(colon + 1), isLength ? kLongestList : kLargestNumber, 2);
    if (!range) return failure(range.error());
    if (range->size() > 1) return failure(malformed);
    for (Varying& quantity : quantities) {
      if (name == quantity.name) std::ranges::fill(quantity.items, range->front());
      if (name == "len(" + quantity.name + ")") quantity.lengths = range->front();
    }
  }
  std::erase_if(quantities, [&](const Varying& each) {
    return !named.empty() && !each.lengths && !named.contains(each.name);
  });
  return {};
}

Link startValuesWith(const Game& game, const std::vector<Varying>& quantities,
                     const std::vector<Numbers>& values) {
  const Link kept = authoring::withoutStartValues(game.link(), [&](const std::string& name) {
    return std::ranges::contains(quantities, name, &Varying::name) ||
           std::ranges::contains(quantities, name, &Varying::lengthName);
  });
  std::vector<std::string> entries;
  if (kept.has(custom::kSet)) entries.push_back(kept.get(custom::kSet));
  for (size_t index = 0; index < quantities.size(); ++index) {
    const Varying& quantity = quantities[index];
    const std::string written = writeNumbers(values[index]);
    entries.push_back(quantity.name + ":" + (quantity.lengths ? "[" + written + "]" : written));
    const std::string length = quantity.lengthName + ":" + std::to_string(values[index].size());
    if (!quantity.lengthName.empty() && !std::ranges::contains(entries, length)) entries.push_back(length);
  }
  return Link().set(custom::kSet, join(entries, ","));
}

}  // namespace

Result<std::vector<Varying>> quantitiesOf(const Link& exercise, const Game& game,
                                          const ProgramFormat& format) {
  const std::string vary = exercise.get(authoring::kVary);
  std::vector<Varying> quantities;
  if (custom::rulesOf(game) == nullptr) {
    quantities = familyQuantities(game, format);
  } else if (const TextQuantities text(*game.start(), format); !vary.empty() || !text.needsPlay()) {
    quantities = text.all();
  }
  if (const Result<void> narrowed = narrow(quantities, vary); !narrowed)
    return faultIn(authoring::kVary, narrowed.error());
  return quantities;
}

Link keysWith(const Game& game, const std::vector<Varying>& quantities, const std::vector<Numbers>& values) {
  if (custom::rulesOf(game) != nullptr) return startValuesWith(game, quantities, values);
  Numbers items = namedValuesOf(game).back().value.leaves();
  const pieces::PiecePosition* position = pieces::positionOf(game);
  const Numbers usualSides =
      position ? Numbers{position->board().rows(), position->board().columns()} : Numbers();
  Numbers sides = usualSides;
  // A piece in the far corner stays there as the board grows.
  bool followsCorner = items == usualSides;
  for (size_t index = 0; index < quantities.size(); ++index) {
    const std::string& name = quantities[index].name;
    const size_t axis = name.starts_with("column") ? 1 : 0;
    if (lists("rows,columns", name)) {
      sides[axis] = values[index].front();
      continue;
    }
    followsCorner = false;
    if (quantities[index].lengths) {
      items = values[index];
    } else {
      items[position != nullptr || items.size() == 1 ? axis : name.front() - 'a'] = values[index].front();
    }
  }
  if (position == nullptr) return Link().set(heaps::kHeaps, items.empty() ? "0" : writeNumbers(items));
  if (followsCorner) items = sides;
  std::vector<std::string> squares;
  for (size_t index = 0; index + 1 < items.size(); index += 2) {
    squares.push_back(writeNumbers({items[index], items[index + 1]}, "."));
  }
  return Link().set(keys::kBoard, writeNumbers(sides, "x")).set(pieces::kAt, join(squares, ","));
}

}  // namespace vidlicka::programs
