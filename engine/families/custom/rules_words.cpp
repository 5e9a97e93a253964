#include <algorithm>
#include <charconv>

#include "core/text.hpp"
#include "families/custom/rules.hpp"
#include "language/letters.hpp"

namespace vidlicka::custom {

std::string CustomRules::nameOf(const Move& move) const {
  std::string name = ruleOf(move).label.id;
  for (const Number number : std::span(move.numbers).subspan(1)) {
    name += "." + std::to_string(number);
  }
  return name;
}

std::optional<Move> CustomRules::moveNamed(std::string_view name) const {
  const std::string clean = replaceAll(formula::foldCase(name), "−", "-");
  const std::vector<std::string_view> parts = split(clean, '.');
  if (parts.empty()) return std::nullopt;
  const std::vector<formula::MoveRule>& rules = source_.text.moves;
  const auto rule =
      std::ranges::find_if(rules, [&](const formula::MoveRule& each) { return each.label.id == parts[0]; });
  if (rule == rules.end()) return std::nullopt;
  Move move{{rule - rules.begin()}};
  for (const std::string_view part : std::span(parts).subspan(1)) {
    const char* last = std::to_address(part.end());
    const auto [end, error] =
        std::from_chars(std::to_address(part.begin()), last, move.numbers.emplace_back());
    if (error != std::errc() || end != last) return std::nullopt;
  }
  return move;
}

std::vector<formula::Datum> CustomRules::values(const State& state) const {
  const Visit visit(*this, state);
  std::vector<formula::Datum> all;
  all.reserve(source_.program->values.size());
  for (const formula::Slot& slot : source_.program->values) {
    all.push_back(visit->evaluator.read(slot));
  }
  return all;
}

std::vector<Variable> CustomRules::variables(const State& state) const {
  const Visit visit(*this, state);
  std::vector<Variable> all;
  for (size_t index = 0; index < source_.names.declarations.size(); ++index) {
    const formula::Declaration& declaration = source_.names.declarations[index];
    if (!declaration.changes) continue;
    const formula::Datum value = visit->evaluator.read(source_.program->values[index]);
    all.push_back({declaration.name.spelling, value.leaves(), value.isList});
  }
  return all;
}

Result<std::vector<std::string>> CustomRules::captions(const State& state) const {
  // In all the captions together. Past it, each value is cut short.
  constexpr size_t kMostBytes = 4000;
  const Visit visit(*this, state);
  std::vector<std::string> texts;
  size_t bytes = 0;
  int query = 0;
  for (const formula::Caption& caption : source_.text.captions) {
    std::string& text = texts.emplace_back(caption.texts.front());
    for (size_t index = 1; index < caption.texts.size(); ++index) {
      const std::string value = bytes > kMostBytes ? "…" : visit->evaluator.datum(query).text();
      ++query;
      bytes += value.size();
      text += (bytes > kMostBytes ? excerpt(value) : value) + caption.texts[index];
    }
  }
  if (visit->evaluator.failed()) return visit->evaluator.failure();
  return texts;
}

Result<std::vector<std::map<Number, std::string>>> CustomRules::symbols(const State& state) const {
  const Visit visit(*this, state);
  std::vector<std::map<Number, std::string>> all;
  int query = source_.firstSymbolQuery;
  for (const formula::Show& show : source_.text.shows) {
    std::map<Number, std::string>& texts = all.emplace_back();
    for (const formula::Show::Symbol& symbol : show.symbols) {
      texts.emplace(visit->evaluator.number(query++), symbol.text);
    }
  }
  if (visit->evaluator.failed()) return visit->evaluator.failure();
  return all;
}

}  // namespace vidlicka::custom
