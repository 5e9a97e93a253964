// `show "…" as expression`: the text as it would stand on a blackboard. What the position holds is on cards.
#include <algorithm>
#include <span>

#include "core/text.hpp"
#include "families/custom/depictions/depiction.hpp"

namespace vidlicka::custom {
namespace {

using Glyph = CardsLayout::Glyph;

// Reads brackets, spaces and fraction bars in the author's own text, but not in the values.
class TermWriter {
 public:
  void write(std::string_view text) {
    const std::string raised = replaceAll(replaceAll(text, "^2", "²"), "^3", "³");
    for (const std::string_view letter : lettersOf(raised)) {
      const bool isSign = letter.size() == 1 && std::string_view(" ()/").contains(letter);
      std::string shown(letter == "-" ? "−" : letter == "*" ? "·" : letter == "_" ? "" : letter);
      atoms_.push_back({{{}, std::move(shown)}, isSign ? letter.front() : '\0'});
    }
  }

  void write(Glyph glyph) { atoms_.push_back({std::move(glyph)}); }

  // A fraction's parts reach to the nearest spaces outside brackets.
  [[nodiscard]] std::vector<CardsLayout::Term> terms() const {
    std::vector<std::span<const Atom>> parts;
    for (std::span<const Atom> rest = atoms_; !rest.empty();) {
      const size_t end = std::max<size_t>(findOutside(rest, " /"), 1);
      if (rest.front().sign != ' ') parts.push_back(rest.first(end));
      rest = rest.subspan(end);
    }
    std::vector<CardsLayout::Term> all;
    for (size_t part = 0; part < parts.size(); ++part) {
      if (part + 2 < parts.size() && parts[part + 1].front().sign == '/') {
        all.push_back({glyphsOf(bare(parts[part])), glyphsOf(bare(parts[part + 2]))});
        part += 2;
      } else {
        all.push_back({glyphsOf(parts[part])});
      }
    }
    return all;
  }

 private:
  struct Atom {
    Glyph glyph;
    char sign = '\0';
  };

  // The first of these signs that is in no bracket, or the end.
  static size_t findOutside(std::span<const Atom> atoms, std::string_view signs) {
    int depth = 0;
    for (size_t at = 0; at < atoms.size(); ++at) {
      if (atoms[at].sign == ')' && depth > 0) --depth;
      if (depth == 0 && signs.contains(atoms[at].sign)) return at;
      if (atoms[at].sign == '(') ++depth;
    }
    return atoms.size();
  }

  // Without the brackets round all of it.
  static std::span<const Atom> bare(std::span<const Atom> atoms) {
    const bool isEnclosed =
        atoms.size() > 2 && atoms.front().sign == '(' && findOutside(atoms, ")") + 1 == atoms.size();
    return isEnclosed ? atoms.subspan(1, atoms.size() - 2) : atoms;
  }

  static std::vector<Glyph> glyphsOf(std::span<const Atom> atoms) {
    std::vector<Glyph> glyphs;
    for (const Atom& atom : atoms) {
      if (!atom.glyph.text.empty() && !glyphs.empty() && !glyphs.back().text.empty()) {
        glyphs.back().text += atom.glyph.text;
      } else {
        glyphs.push_back(atom.glyph);
      }
    }
    return glyphs;
  }

  std::vector<Atom> atoms_;
};

// One `show`: its texts, with a subject between each two.
struct ExpressionLine {
  struct Value {
    int subject = 0;
    // It is a name of the position, or an item of one.
    bool isOnCards = false;
    // Between the items of a list.
    std::string separator;
    std::string textAfter;
  };

  std::string textBefore;
  std::vector<Value> values;
  // It is written once for each item of its subjects.
  bool repeats = false;
};

class ExpressionDepiction final : public Depiction {
 public:
  ExpressionDepiction(Subjects subjects, std::vector<ExpressionLine> lines)
      : Depiction(std::move(subjects)), lines_(std::move(lines)) {}

  bool fits(const Contents& now) const override {
    constexpr size_t kMostValues = 200;
    constexpr size_t kMostBytes = 4000;
    if (joined(now).size() > kMostValues) return false;
    size_t bytes = 0;
    walk(
        now, [&](const std::string& text) { bytes += text.size(); },
        [&](const ExpressionLine::Value& value, Number number) {
          bytes += subjects()[value.subject].textOf(number).size();
        });
    return bytes <= kMostBytes;
  }

  Scene draw(const Contents& now, const Symbols& symbols) const override {
    const bool hasOwnBlank = std::ranges::any_of(symbols, standsForBlank, &Symbols::value_type::second);
    CardsLayout layout;
    TermWriter writer;
    const auto writeValue = [&](const ExpressionLine::Value& value, Number number) {
      const Subject& subject = subjects()[value.subject];
      if (!value.isOnCards) return writer.write(Glyph{{}, subject.textOf(number)});
      // A 0 that a move adds to a list is a digit like any other.
      const bool isUnset = number == 0 && !hasOwnBlank && std::ranges::contains(subject.start, 0);
      const std::string text =
          subject.symbolOf(number, symbols).value_or(isUnset ? "" : subject.textOf(number));
      writer.write(Glyph{static_cast<int>(layout.cards.size())});
      layout.cards.push_back({.text = standsForBlank(text) ? ""
                                      : text == "-"        ? "−"
                                                           : text,
                              .isBlank = standsForBlank(text)});
    };
    walk(now, [&](const std::string& text) { writer.write(text); }, writeValue);
    layout.expression = writer.terms();
    return {.layout = std::move(layout)};
  }

  Atlas atlas(const Contents& now) const override { return {1, {1, std::ssize(faces(now).front())}}; }

  Gestures gestures(const MoveEffect& move) const override {
    return fits(move.after) ? gesturesOnItems({move.rule, {}, faces(move.before), faces(move.after)})
                            : Gestures{};
  }

  Contents faces(const Contents& contents) const override {
    Numbers cards;
    walk(
        contents, [](const std::string& /*text*/) {},
        [&](const ExpressionLine::Value& value, Number number) {
          if (value.isOnCards) cards.push_back(number);
        });
    return {cards};
  }

 private:
  // Through all that is written, in order.
  template <typename OnText, typename OnValue>
  void walk(const Contents& now, const OnText& onText, const OnValue& onValue) const {
    for (const ExpressionLine& line : lines_) {
      const size_t rounds = line.repeats ? now[line.values.front().subject].size() : 1;
      for (size_t round = 0; round < rounds; ++round) {
        onText(" " + line.textBefore);
        for (const ExpressionLine::Value& value : line.values) {
          const std::span<const Number> all = now[value.subject];
          const std::span<const Number> numbers = line.repeats ? all.subspan(round, 1) : all;
          for (size_t item = 0; item < numbers.size(); ++item) {
            if (item > 0) onText(value.separator);
            onValue(value, numbers[item]);
          }
          onText(value.textAfter);
        }
      }
    }
  }

  std::vector<ExpressionLine> lines_;
};

// In "{xs} + …", the sign before the dots stands between the items.
void takeSeparator(ExpressionLine::Value& value) {
  constexpr size_t kLongestSeparator = 5;
  const std::string text = replaceAll(value.textAfter, "...", "…");
  const size_t dots = text.find("…");
  if (dots > kLongestSeparator) return;
  value.separator = text.substr(0, dots);
  value.textAfter = text.substr(dots + std::string_view("…").size());
}

bool isHeldByPosition(const language::Expression& value, const language::Show& show,
                      const language::Names& names) {
  const language::Expression* root = &value;
  while (root->kind == language::ExpressionKind::Index || root->kind == language::ExpressionKind::Slice) {
    root = &root->operands.front();
  }
  if (root->kind != language::ExpressionKind::Name) return false;
  if (const language::Clause* clause = language::clauseGiving(show.clauses, root->name.id))
    return names.isPositionList(clause->value);
  return names.declarations[names.indexOf(root->name.id)].changes;
}

}  // namespace

DepictionPtr depictExpression(const CustomRules& rules, Subjects subjects) {
  std::vector<ExpressionLine> lines;
  for (int index = 0; index < std::ssize(rules.source().text.shows); ++index) {
    const language::Show& show = rules.source().text.shows[index];
    if (show.kind != PictureKind::Expression || !show.text) continue;
    ExpressionLine line{.textBefore = show.text->texts.front(), .repeats = !show.clauses.empty()};
    for (int subject = 0; subject < std::ssize(subjects); ++subject) {
      const Subject& shown = subjects[subject];
      if (shown.show != index) continue;
      if (line.repeats && shown.shape != Subject::Shape::List) return nullptr;
      line.values.push_back({subject,
                             isHeldByPosition(show.text->values[shown.order], show, rules.source().names), "",
                             show.text->texts[shown.order + 1]});
      if (!line.repeats && shown.shape != Subject::Shape::Number) takeSeparator(line.values.back());
    }
    if (line.values.size() != show.text->values.size() || (line.repeats && line.values.empty()))
      return nullptr;
    lines.push_back(std::move(line));
  }
  return std::make_unique<ExpressionDepiction>(std::move(subjects), std::move(lines));
}

}  // namespace vidlicka::custom
