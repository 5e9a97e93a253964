#include "language/syntax.hpp"

#include <algorithm>
#include <ranges>

namespace vidlicka::language {

const Helper* RuleText::helper(std::string_view id) const {
  const auto found = std::ranges::find_if(helpers, [&](const Helper& each) { return each.name.id == id; });
  return found == helpers.end() ? nullptr : &*found;
}

const std::vector<std::string_view>& functionNames() {
  static const std::vector<std::string_view> names{
      "min",  "max",   "abs",    "sum",   "len",       "any",   "all",      "sorted",   "xor",
      "gcd",  "pow",   "sqrt",   "even",  "odd",       "prime", "digits",   "divisors", "power_of",
      "grid", "cells", "places", "count", "connected", "reach", "bipartite"};
  return names;
}

const std::vector<std::string_view>& pictureNames() {
  static const std::vector<std::string_view> names{
      "heaps",  "track",  "bar",    "cards", "ring",  "board", "graph",  "expression", "row",     "stairs",
      "number", "points", "tokens", "marks", "nodes", "edges", "arrows", "walls",      "dominoes"};
  return names;
}

std::optional<Function> functionNamed(std::string_view id) {
  const auto found = std::ranges::find(functionNames(), id);
  if (found == functionNames().end()) return std::nullopt;
  return static_cast<Function>(found - functionNames().begin());
}

std::int64_t numberOfWord(const std::string& word, std::vector<std::string>& words) {
  if (words.empty()) words.emplace_back();
  const std::int64_t place = std::ranges::find(words, word) - words.begin();
  if (place == std::ssize(words)) words.push_back(word);
  return place;
}

void numberWords(Expression& expression, std::vector<std::string>& words) {
  if (expression.isWord) expression.number = numberOfWord(expression.name.spelling, words);
  for (Expression& operand : expression.operands) {
    numberWords(operand, words);
  }
  for (Clause& clause : expression.clauses) {
    numberWords(clause.value, words);
  }
}

const Expression& rootOf(const Expression& target) {
  const Expression* root = &target;
  while (root->kind == ExpressionKind::Index) {
    root = &root->operands.front();
  }
  return *root;
}

std::vector<const Expression*> conjunctsOf(const Expression& condition) {
  if (condition.kind != ExpressionKind::And) return {&condition};
  std::vector<const Expression*> conjuncts = conjunctsOf(condition.operands[0]);
  const std::vector<const Expression*> right = conjunctsOf(condition.operands[1]);
  conjuncts.insert(conjuncts.end(), right.begin(), right.end());
  return conjuncts;
}

bool contains(const Expression& expression, const std::function<bool(const Expression&)>& test) {
  const auto inside = [&](const Expression& part) { return contains(part, test); };
  return test(expression) || std::ranges::any_of(expression.operands, inside) ||
         std::ranges::any_of(expression.clauses, inside, &Clause::value);
}

const Clause* clauseGiving(const std::vector<Clause>& clauses, std::string_view id) {
  for (const Clause& clause : std::views::reverse(clauses)) {
    if (std::ranges::contains(clause.names, id, &Name::id)) return &clause;
  }
  return nullptr;
}

const Clause* editedClause(const MoveRule& move, const MoveAction& edit) {
  const std::string& id = edit.targets.front().name.id;
  const Clause* own = clauseGiving(edit.clauses, id);
  return own ? own : clauseGiving(move.clauses, id);
}

}  // namespace vidlicka::language
