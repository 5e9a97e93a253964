// The rules of a text with no `about`, where each move changes numbers by a known amount, and each other
// statement compares a number with a constant.
#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "families/custom/words.hpp"

namespace vidlicka::custom {
namespace {

class RulesTeller {
 public:
  explicit RulesTeller(const CustomRules& rules)
      : text_(rules.source().text), names_(rules.source().names), values_(rules.values(rules.start())) {}

  [[nodiscard]] Message tell() const {
    constexpr size_t kMostSentences = 10;
    if (text_.endless != language::EndingKind::Draw || text_.objective || text_.hasGains) return {};
    std::vector<Message> sentences;
    sentences.reserve(text_.moves.size());
    for (const language::MoveRule& move : text_.moves) {
      sentences.push_back(about(sentences.empty() ? "plain.move" : "plain.orMove", moveWords(move)));
    }
    for (const Expression& requirement : text_.requirements) {
      for (const Expression* part : language::conjunctsOf(requirement)) {
        if (!keepsHeapFromDebt(*part)) sentences.push_back(about("plain.require", conditionWords(*part)));
      }
    }
    for (const language::Ending& ending : text_.endings) {
      sentences.push_back(endingWords(ending));
    }
    if (sentences.size() > kMostSentences || std::ranges::any_of(sentences, &Message::empty)) return {};
    const auto isAboutStuck = [](const language::Ending& ending) {
      return ending.condition.kind == Kind::Stuck;
    };
    const bool mayGetStuck = text_.endings.empty() || !text_.requirements.empty();
    if (mayGetStuck && std::ranges::none_of(text_.endings, isAboutStuck))
      sentences.emplace_back("rules.stuckLoses");
    return Message::sentences(sentences);
  }

 private:
  using Expression = language::Expression;
  using Kind = language::ExpressionKind;

  // What one action does: "plain.decrease", to which number, and by how much.
  struct Change {
    std::string verb;
    const Expression* target;
    const Expression* amount;
  };

  static Message about(const char* key, Message words) {
    return words.empty() ? Message() : Message(key).with("words", std::move(words));
  }

  static bool isName(const Expression& expression, std::string_view id) {
    return expression.kind == Kind::Name && expression.name.id == id;
  }

  // Null unless it is the name of a plain number.
  [[nodiscard]] const language::Declaration* numberNamed(const Expression& expression) const {
    const int index = expression.kind == Kind::Name ? names_.indexOf(expression.name.id) : -1;
    return index >= 0 && names_.declarations[index].type == language::kNumber ? &names_.declarations[index]
                                                                              : nullptr;
  }

  [[nodiscard]] bool isVariable(const Expression& expression) const {
    const language::Declaration* declaration = numberNamed(expression);
    return declaration != nullptr && declaration->changes;
  }

  [[nodiscard]] std::optional<Number> constantOf(const Expression& expression) const {
    if (expression.kind == Kind::Number && !expression.isWord) return expression.number;
    if (numberNamed(expression) == nullptr || isVariable(expression)) return std::nullopt;
    return values_[names_.indexOf(expression.name.id)].number;
  }

  // One number that is only taken from, and is drawn as a heap, needs no name.
  [[nodiscard]] bool isOneHeap() const {
    const auto onlyTakes = [](const language::MoveRule& move) {
      return std::ranges::all_of(move.actions, [](const language::MoveAction& action) {
        return action.kind == language::ActionKind::Subtract;
      });
    };
    return std::ranges::count(names_.declarations, true, &language::Declaration::changes) == 1 &&
           std::ranges::all_of(text_.moves, onlyTakes) &&
           (text_.shows.empty() || text_.shows.front().kind == language::PictureKind::Heaps);
  }

  [[nodiscard]] bool keepsHeapFromDebt(const Expression& condition) const {
    return isOneHeap() && condition.relations == std::vector{language::Relation::GreaterOrEqual} &&
           isVariable(condition.operands[0]) && constantOf(condition.operands[1]) == 0;
  }

  [[nodiscard]] std::optional<Change> changeOf(const language::MoveAction& action) const {
    if (action.editsList() || !action.clauses.empty() || action.targets.size() != 1) return std::nullopt;
    const Expression& target = action.targets.front();
    const Expression& value = action.values.front();
    if (!isVariable(target)) return std::nullopt;
    if (action.kind == language::ActionKind::Add) return Change{"plain.increase", &target, &value};
    if (action.kind == language::ActionKind::Subtract)
      return Change{isOneHeap() ? "plain.take" : "plain.decrease", &target, &value};
    const bool multiplies = value.kind == Kind::Arithmetic && value.op == language::Operator::Multiply &&
                            isName(value.operands[0], target.name.id);
    return multiplies ? std::optional(Change{"plain.multiply", &target, &value.operands[1]}) : std::nullopt;
  }

  static Message numbersFrom(Number first, Number last) {
    constexpr Number kMostSpelledOut = 3;
    if (last < first) return {};
    if (last - first >= kMostSpelledOut)
      return Message("heaps.range").with("first", first).with("last", last);
    std::vector<Message> numbers;
    for (Number above = 0; above <= last - first; ++above) {
      numbers.push_back(Message::literal(std::to_string(first + above)));
    }
    return Message::alternatives(std::move(numbers));
  }

  // `list` is what the move's `for` goes over.
  [[nodiscard]] Message amountWords(const Expression& list, const Change& change) const {
    constexpr size_t kMostListed = 12;
    if (list.kind == Kind::List && !list.operands.empty() && list.operands.size() <= kMostListed) {
      std::vector<Message> numbers;
      for (const Expression& item : list.operands) {
        const std::optional<Number> number = constantOf(item);
        if (!number) return {};
        numbers.push_back(Message::literal(std::to_string(*number)));
      }
      return Message::alternatives(std::move(numbers));
    }
    const std::optional<Number> first =
        list.kind == Kind::Range ? constantOf(list.operands[0]) : std::nullopt;
    if (!first || *first < 0) return {};
    const Expression& end = list.operands[1];
    if (const std::optional<Number> last = constantOf(end)) return numbersFrom(*first, *last);
    const std::string& target = change.target->name.id;
    if (change.verb != "plain.take" && change.verb != "plain.decrease") return {};
    if (isName(end, target)) return *first == 1 ? Message(change.verb + ".any") : Message();
    // That nobody takes more than there is goes without saying only for a heap.
    const bool isLeast = isOneHeap() && end.kind == Kind::Call && end.name.id == "min" &&
                         text_.helper("min") == nullptr && end.operands.size() == 2;
    for (size_t side = 0; isLeast && side < 2; ++side) {
      const std::optional<Number> last = constantOf(end.operands[1 - side]);
      if (last && isName(end.operands[side], target)) return numbersFrom(*first, *last);
    }
    return {};
  }

  [[nodiscard]] Message moveWords(const language::MoveRule& move) const {
    constexpr size_t kMostActions = 4;
    if (move.actions.size() > (move.clauses.empty() ? kMostActions : 1) || move.clauses.size() > 1) return {};
    Message words;
    for (const language::MoveAction& action : move.actions) {
      const std::optional<Change> change = changeOf(action);
      if (!change) return {};
      Message amounts;
      if (move.clauses.empty()) {
        if (const std::optional<Number> amount = constantOf(*change->amount))
          amounts = numbersFrom(*amount, *amount);
      } else if (const language::Clause& clause = move.clauses.front();
                 clause.kind == language::ClauseKind::For && clause.names.size() == 1 &&
                 names_.indexOf(clause.names.front().id) < 0 &&
                 isName(*change->amount, clause.names.front().id)) {
        amounts = amountWords(clause.value, *change);
      }
      if (amounts.empty()) return {};
      Message part =
          Message(change->verb).with("name", change->target->name.spelling).with("amounts", amounts);
      words = words.empty() ? part : Message("plain.and").with("one", words).with("other", part);
    }
    return words;
  }

  [[nodiscard]] Message conditionWords(const Expression& condition) const {
    // In the order of Relation.
    static const std::vector<const char*> relations{"plain.equal",  "plain.notEqual", "plain.less",
                                                    "plain.atMost", "plain.greater",  "plain.atLeast"};
    if (condition.kind != Kind::Comparison || condition.operands.size() != 2) return {};
    const Expression& number = condition.operands[0];
    const std::optional<Number> bound = constantOf(condition.operands[1]);
    if (!isVariable(number) || !bound) return {};
    const Message value =
        Message(relations[std::to_underlying(condition.relations.front())]).with("n", *bound);
    return Message(isOneHeap() ? "plain.heapIs" : "plain.numberIs")
        .with("name", number.name.spelling)
        .with("value", value);
  }

  [[nodiscard]] Message endingWords(const language::Ending& ending) const {
    const bool isStuck = ending.condition.kind == Kind::Stuck;
    switch (ending.kind) {
      case language::EndingKind::Win:
        return isStuck ? "rules.stuckLoses" : about("plain.win", conditionWords(ending.condition));
      case language::EndingKind::Lose:
        return isStuck ? "rules.stuckWins" : about("plain.lose", conditionWords(ending.condition));
      case language::EndingKind::Draw:
        return isStuck ? "plain.stuckDraws" : about("plain.draw", conditionWords(ending.condition));
      default: return {};
    }
  }

  const language::RuleText& text_;
  const language::Names& names_;
  std::vector<language::Datum> values_;
};

}  // namespace

Message plainRules(const CustomRules& rules) {
  return RulesTeller(rules).tell();
}

}  // namespace vidlicka::custom
