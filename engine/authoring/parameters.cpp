#include "authoring/parameters.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "language/lexer.hpp"
#include "link/numbers.hpp"

namespace vidlicka::authoring {
namespace {

constexpr const char* kRows = "rows";
constexpr const char* kColumns = "columns";

std::vector<Parameter> startValuesOf(const custom::CustomRules& rules) {
  const std::vector<language::Datum> values = rules.values(rules.start());
  std::vector<Parameter> all;
  for (size_t index = 0; index < values.size(); ++index) {
    const language::Declaration& declaration = rules.source().names.declarations[index];
    if (!values[index].isList && !declaration.type.holdsWords())
      all.push_back({declaration.name.id, values[index].number});
  }
  return all;
}

// The numbers that `Editor::withNumbers` takes. The items of a list are named as heaps are in formulas.
std::vector<Parameter> variablesOf(const Game& start) {
  constexpr size_t kLetters = 26;
  if (!start.variant().editor->writeAsRules(start.state())) return {};
  std::vector<Parameter> all;
  for (const Variable& variable : start.variant().rules->variables(start.state())) {
    if (!variable.isList) {
      all.push_back({variable.name, variable.numbers.front(), Parameter::Kind::Variable});
    } else if (all.empty() && variable.numbers.size() <= kLetters) {
      for (const Number item : variable.numbers) {
        const char letter = variable.numbers.size() == 1 ? 'n' : static_cast<char>('a' + all.size());
        all.push_back({std::string(1, letter), item, Parameter::Kind::Variable});
      }
    }
  }
  return all;
}

Number valueAfter(const std::vector<Parameter>& changed, std::string_view name, Number before) {
  const auto found = std::ranges::find(changed, name, &Parameter::name);
  return found == changed.end() ? before : found->value;
}

Link withStartValues(Link position, const std::vector<Parameter>& changed) {
  const auto isChanged = [&](const std::string& name) {
    return std::ranges::contains(changed, name, &Parameter::name);
  };
  std::vector<std::string> entries;
  const std::string kept = withoutStartValues(position, isChanged).get(custom::kSet);
  if (!kept.empty()) entries.push_back(kept);
  for (const Parameter& parameter : changed) {
    entries.push_back(parameter.name + ":" + std::to_string(parameter.value));
  }
  return position.set(custom::kSet, join(entries, ","));
}

Result<Link> withVariables(const Link& position, const Game& start, const std::vector<Parameter>& changed) {
  Numbers numbers;
  for (const Parameter& variable : variablesOf(start)) {
    numbers.push_back(valueAfter(changed, variable.name, variable.value));
  }
  const auto isEmptySide = [](const Parameter& side) {
    return side.kind == Parameter::Kind::Side && side.value < 1;
  };
  if (std::ranges::any_of(changed, isEmptySide)) return failure("sweep.noGame");
  std::optional<Link> written = start.variant().editor->withNumbers(numbers);
  if (!written) return failure("sweep.noGame");
  return written->setAll(position.without({KeyRole::Position}));
}

// Every number is written out, or one whose default follows the board would change with it.
Link withSettings(Link position, const Game& start, const std::vector<Parameter>& changed) {
  for (const Setting& setting : start.settings()) {
    if (setting.key.type == KeyType::Number) {
      const Number before = parseInteger(setting.value).value_or(0);
      position.set(setting.key, std::to_string(valueAfter(changed, setting.key.name, before)));
    } else if (setting.key.type == KeyType::Sides) {
      const std::vector<int> before = parseSides(setting.value).value();
      Numbers sides(before.begin(), before.end());
      sides[sides.size() - 2] = valueAfter(changed, kRows, sides[sides.size() - 2]);
      sides.back() = valueAfter(changed, kColumns, sides.back());
      position.set(setting.key, writeNumbers(sides, "x"));
    }
  }
  return position;
}

}  // namespace

Link withoutStartValues(Link link, const std::function<bool(const std::string&)>& isDropped) {
  const std::string before = link.get(custom::kSet);
  std::vector<std::string> entries;
  for (const std::string_view entry : custom::entriesOfSet(before)) {
    if (!isDropped(language::foldCase(trim(entry.substr(0, entry.find_first_of(":="))))))
      entries.emplace_back(entry);
  }
  return link.set(custom::kSet, join(entries, ","));
}

std::vector<Parameter> parametersOf(const Game& game) {
  if (const custom::CustomRules* rules = custom::rulesOf(game)) return startValuesOf(*rules);
  const GamePtr start = game.start();
  std::vector<Parameter> all = variablesOf(*start);
  for (const Setting& setting : start->settings()) {
    if (setting.key.type == KeyType::Number) {
      all.push_back(
          {std::string(setting.key.name), parseInteger(setting.value).value_or(0), Parameter::Kind::Setting});
    } else if (setting.key.type == KeyType::Sides) {
      const std::vector<int> sides = parseSides(setting.value).value();
      std::erase_if(all, [](const Parameter& each) { return each.name == kRows || each.name == kColumns; });
      all.push_back({kRows, sides[sides.size() - 2], Parameter::Kind::Side});
      all.push_back({kColumns, sides.back(), Parameter::Kind::Side});
    }
  }
  return all;
}

Result<Link> withParameters(Link position, const Game& game, const std::vector<Parameter>& changed) {
  const auto changes = [&](Parameter::Kind kind) {
    return std::ranges::contains(changed, kind, &Parameter::kind);
  };
  if (changes(Parameter::Kind::StartValue)) return withStartValues(std::move(position), changed);
  if (changes(Parameter::Kind::Variable)) return withVariables(position, *game.start(), changed);
  return withSettings(std::move(position), *game.start(), changed);
}

}  // namespace vidlicka::authoring
