#pragma once

#include <map>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "language/names.hpp"

namespace vidlicka::language {

// Finds the types of expressions, and refuses whatever could be misread.
class TypeChecker {
 public:
  struct Local {
    const Name* name;
    Type type;
  };

  TypeChecker(const RuleText& rules, const Names& names)
      : rules_(rules), names_(names), defined_(static_cast<int>(names.declarations.size())) {}

  Type typeOf(const Expression& expression);
  Type check(const Expression& expression, Wanted wanted);
  // The names that they give stay in `locals_`.
  void bind(const std::vector<Clause>& clauses);
  [[nodiscard]] const FirstFault& fault() const { return fault_; }

 protected:
  Type fail(Location at, Message cause);
  Type fail(const Name& name, const char* key);
  Type common(Type left, Type right, Location at, const char* key);
  Type joined(Type left, Type right, Location at);
  // A helper is checked once for each list of types that it is called with.
  Type helperType(const Helper& helper, const std::vector<Type>& arguments, Location at);
  [[nodiscard]] const Local* local(std::string_view id) const;
  void checkDistinct(const std::vector<Name>& names);
  void noteWords(Location at, Type type);
  // A word that is only ever compared with is equal to nothing, so it is a slip of the finger.
  void checkComparedWords();
  Type comparedType(const Expression& expression);

  const RuleText& rules_;
  const Names& names_;
  // A start value sees only those before it.
  int defined_;
  bool allowsStuck_ = false;
  std::vector<Local> locals_;
  std::map<std::pair<const Helper*, std::vector<Type>>, Type> helperTypes_;
  std::set<Location> placesOfWords_;
  std::optional<Name> hiddenByCapitals_;
  FirstFault fault_;

 private:
  Type compute(const Expression& expression);
  Type wordType(const Expression& word);
  Type unknownWord(const Expression& word, const std::vector<std::string_view>& known);
  Type nameType(const Name& name);
  Type listType(const Expression& expression);
  Type arithmeticType(const Expression& expression);
  Type comparisonType(const Expression& expression);
  Type membershipType(const Expression& expression);
  Type literalType(const Expression& expression);
  Type callType(const Expression& call);
  Type functionType(Function function, const Expression& call);
  bool hasArguments(const Expression& call, size_t least, size_t most);
  Type numbersGive(Type result, const Expression& call, size_t least, size_t most);
  Type itemsGive(Type result, const Expression& call);
  Type countType(const Expression& call);
  Type graphFunctionType(Function function, const Expression& call);

  std::vector<const Helper*> callers_;
  // Every word in quotes, by its place, and the places of those that are only compared with.
  std::map<Location, const Expression*> wordsMet_;
  std::set<Location> comparedWords_;
  int height_ = 0;
  int steps_ = 0;
};

}  // namespace vidlicka::language
