#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/location.hpp"

// A rule text as it was written. docs/language.md says what each part means.
namespace vidlicka::language {

struct Name {
  // In lower case. Names are compared by this.
  std::string id;
  // As the author typed it.
  std::string spelling;
  Location at;
};

enum class Operator : std::uint8_t { Add, Subtract, Multiply, Divide, Modulo, Power, Xor };
enum class Relation : std::uint8_t { Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual };

// Each comment lists the node's `operands`.
enum class ExpressionKind : std::uint8_t {
  // Also a word: see `isWord`.
  Number,
  Name,
  Player,
  Stuck,
  // a
  Negate,
  Not,
  // a, b, joined by `op`. `2k` is a product.
  Arithmetic,
  // Two or more, with one of `relations` between neighbours.
  Comparison,
  // a, b
  And,
  Or,
  Divides,
  // item, list. `not in` is a Not round this.
  In,
  // first, last
  Range,
  // condition, value if true, value if false
  Conditional,
  // list, place. `g[r, c]` is g[r][c].
  Index,
  // list, first, last
  Slice,
  // The items.
  List,
  Pair,
  // The item, made for each combination of `clauses`.
  Comprehension,
  // The arguments of the helper or function `name`. `f(E CLAUSES)` has one, a Comprehension.
  Call,
};

struct Clause;

struct Expression {
  ExpressionKind kind = ExpressionKind::Number;
  // Of the operator, where there is one.
  Location at;
  std::vector<Expression> operands;
  std::int64_t number = 0;
  Name name;
  Operator op = Operator::Add;
  std::vector<Relation> relations;
  std::vector<Clause> clauses;
  // Of the tree below, which the parser bounds.
  int height = 1;
  // A text in quotes, which is in `name.spelling`. Its `number` is its place among RuleText::words.
  bool isWord = false;
};

enum class ClauseKind : std::uint8_t { For, If, Let };

struct Clause {
  ClauseKind kind = ClauseKind::If;
  // None for If. Several take a pair apart.
  std::vector<Name> names;
  Expression value;
};

enum class ActionKind : std::uint8_t { Assign, Add, Subtract, Remove, Replace, Gain };

struct MoveAction {
  ActionKind kind = ActionKind::Assign;
  Location at;
  // Each a Name, an Index of one, or Player. For Remove and Replace, the names of one `for`. Gain has
  // none, and one value.
  std::vector<Expression> targets;
  // One for each target, all computed before any is stored. For Replace, the new items.
  std::vector<Expression> values;
  std::vector<Clause> clauses;

  [[nodiscard]] bool editsList() const { return kind == ActionKind::Remove || kind == ActionKind::Replace; }
};

struct Helper {
  Name name;
  std::vector<Name> parameters;
  Expression body;
};

// An author's text in one language. One with no language is for every reader who has no other.
struct LocalText {
  std::string language;
  std::string text;

  bool operator==(const LocalText&) const = default;
};

using LocalTexts = std::vector<LocalText>;

// Words with values in curly brackets: texts[0], values[0], texts[1], and so on to the last text.
struct Caption {
  std::vector<std::string> texts;
  std::vector<Expression> values;
  // For each value. Those of `{k: match, matches}` stand in its place; mostly there are none.
  std::vector<std::vector<std::string>> forms;
  // As in a LocalText.
  std::string language;
};

// One caption in each of its languages.
using Saying = std::vector<Caption>;

struct MoveRule {
  Name label;
  std::vector<Clause> clauses;
  std::vector<MoveAction> actions;
  // Either may be empty.
  Saying tell;
  Saying button;
};

// `Win` and `Lose` speak of the player who is not to move. `End` is that of a scored game.
enum class EndingKind : std::uint8_t { Win, Lose, FirstWins, SecondWins, Draw, End };

struct Ending {
  EndingKind kind = EndingKind::Win;
  Location at;
  Expression condition;
  // After `because`. It may be empty.
  Saying reason;
};

enum class PictureKind : std::uint8_t {
  Heaps,
  Track,
  Bar,
  Cards,
  Ring,
  Board,
  Graph,
  Expression,
  Row,
  Stairs,
  Number,
  Points,
  Tokens,
  Marks,
  Nodes,
  Edges,
  Arrows,
  Walls,
  Dominoes,
};

// `first maximises VALUE` and its like.
struct Objective {
  Location at;
  bool isFirsts = true;
  bool maximises = true;
  Expression value;
};

struct Show {
  // A word after the kind, such as `goal 23` or `called "sum"`. It has values or texts.
  struct Option {
    Name word;
    std::vector<Expression> values;
    std::vector<std::string> texts;
  };

  struct Symbol {
    Expression value;
    std::string text;
  };

  Location at;
  // It has items, or a text that is written once for each combination of the clauses.
  std::vector<Expression> items;
  std::optional<Caption> text;
  std::vector<Clause> clauses;
  PictureKind kind = PictureKind::Heaps;
  std::vector<Option> options;
  std::vector<Symbol> symbols;
};

// What a contest program reads and prints.
struct Exchange {
  // The values on each line.
  std::vector<std::vector<Expression>> input;
  // For a win, a loss and perhaps a draw of the player to move.
  std::vector<std::string> outputWords;
  // It may use the name below.
  std::optional<Expression> output;

  static constexpr const char* kScore = "score";
};

struct RuleText {
  // In order. Each has one target: a Name, which it defines, or an item of one, which it sets up.
  std::vector<MoveAction> starts;
  std::vector<Helper> helpers;
  std::vector<MoveRule> moves;
  std::vector<Expression> requirements;
  // In order, without the final `win if stuck` that every text has.
  std::vector<Ending> endings;
  // FirstWins, SecondWins or Draw.
  EndingKind endless = EndingKind::Draw;
  std::optional<Objective> objective;
  // Whether some action is a `gain`.
  bool hasGains = false;
  std::vector<Expression> invariants;
  Exchange exchange;
  std::vector<Show> shows;
  std::vector<Saying> captions;
  LocalTexts title;
  LocalTexts about;
  std::array<LocalTexts, 2> players;
  // The words that are used as values: none, or "" and then the others as they first appear.
  std::vector<std::string> words;

  [[nodiscard]] bool isScored() const { return objective || hasGains; }
  [[nodiscard]] const Helper* helper(std::string_view id) const;
};

enum class Function : std::uint8_t {
  Min,
  Max,
  Abs,
  Sum,
  Len,
  Any,
  All,
  Sorted,
  Xor,
  Gcd,
  Pow,
  Sqrt,
  Even,
  Odd,
  Prime,
  Digits,
  Divisors,
  PowerOf,
  Grid,
  Cells,
  Places,
  Count,
  Connected,
  Reach,
  Bipartite,
};

// Each in the order of its enum.
const std::vector<std::string_view>& functionNames();
const std::vector<std::string_view>& pictureNames();
// A helper of the same name hides the function.
std::optional<Function> functionNamed(std::string_view id);

// The place of a word among `words`, to which it is added if it is new.
std::int64_t numberOfWord(const std::string& word, std::vector<std::string>& words);
// The same for each word of an expression that was read apart from its rule text.
void numberWords(Expression& expression, std::vector<std::string>& words);

// The Name or Player that a target is, or is an item of.
const Expression& rootOf(const Expression& target);
// The operands of a run of `and`, or the condition itself.
std::vector<const Expression*> conjunctsOf(const Expression& condition);
// Whether any node passes the test. It does not look into helpers.
bool contains(const Expression& expression, const std::function<bool(const Expression&)>& test);
// The last `for` or `let` that gives this name, or null.
const Clause* clauseGiving(const std::vector<Clause>& clauses, std::string_view id);
// The clause that a `remove` or `replace` refers to: one of its own or of its move. Null if there is none.
const Clause* editedClause(const MoveRule& move, const MoveAction& edit);

// Text that reads back as the same tree, with no more brackets than it needs. Comments are not kept.
std::string print(const Expression& expression);
std::string print(const MoveRule& move);
std::string print(const RuleText& rules);

}  // namespace vidlicka::language
