#include "families/custom/words.hpp"

#include <algorithm>
#include <cctype>
#include <limits>
#include <map>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "language/syntax.hpp"

namespace vidlicka::custom {
namespace {

using language::Caption;
using language::Expression;
using language::ExpressionKind;

// Written before each value of a move, which may be a list of any length.
constexpr Number kBeforeValue = std::numeric_limits<Number>::min() + 1;

// Of translations or captions, which must not be none.
template <typename Words>
const Words& chosenFor(const Language& language, const std::vector<Words>& all) {
  auto found = std::ranges::find(all, language.code, &Words::language);
  if (found == all.end()) found = std::ranges::find(all, std::string(), &Words::language);
  return found == all.end() ? all.front() : *found;
}

template <typename Words>
void keepOnly(const Language& language, std::vector<Words>& all) {
  if (all.empty()) return;
  all = std::vector<Words>{chosenFor(language, all)};
  all.front().language.clear();
}

Message inEachLanguage(const std::function<std::string(const Language&)>& textIn) {
  Message words("custom.inLanguages");
  for (const Language& language : languages()) {
    words = std::move(words).with(std::string(language.code).c_str(), trim(textIn(language)));
  }
  const Message& first = words.arguments().front().value;
  const auto isSame = [&](const Message::Argument& other) { return other.value.text() == first.text(); };
  return std::ranges::all_of(words.arguments(), isSame) ? first : words;
}

// Two forms are for one and for more. Three have one for 2 to 4, as Slovak and Czech do.
const std::string& formFor(Number count, const std::vector<std::string>& forms) {
  if (count == 1) return forms.front();
  return count >= 2 && count <= 4 ? forms[1] : forms.back();
}

std::string filled(const Caption& caption, const Speaker& speaker, const Language& language) {
  // Past it, values are left out.
  constexpr size_t kMostBytes = 4000;
  std::string text = caption.texts.front();
  for (size_t index = 0; index < caption.values.size(); ++index) {
    const SpokenValue value = speaker(caption.values[index], language);
    const std::vector<std::string>& forms = caption.forms[index];
    const std::string& words = forms.empty() ? value.text : formFor(value.count, forms);
    text += text.size() + words.size() > kMostBytes ? "…" : words;
    text += caption.texts[index + 1];
  }
  return text;
}

language::Clause forOnly(Expression value, size_t number) {
  // No author can write this name.
  const std::string id = "#" + std::to_string(number);
  const Location at = value.at;
  Expression list{.kind = ExpressionKind::List, .at = at, .height = value.height + 1};
  list.operands.push_back(std::move(value));
  return {language::ClauseKind::For, {{id, id, at}}, std::move(list)};
}

// Gives the values as they are printed.
std::vector<std::string> addValuesAsClauses(language::MoveRule& move, const language::Names& names) {
  std::vector<std::string> printed;
  for (const language::Saying* saying : {&move.tell, &move.button}) {
    for (const Caption& caption : *saying) {
      for (const Expression& value : caption.values) {
        std::string text = language::print(value);
        if (std::ranges::contains(printed, text) || standsForReader(value, move, names)) continue;
        printed.push_back(std::move(text));
        move.clauses.push_back(forOnly({.at = value.at, .number = kBeforeValue}, move.clauses.size()));
        move.clauses.push_back(forOnly(value, move.clauses.size()));
      }
    }
  }
  return printed;
}

language::Datum datumOf(std::span<const Number> numbers) {
  if (numbers.size() == 1) return {numbers.front()};
  language::Datum list{.isList = true};
  for (const Number number : numbers) {
    list.items.push_back({number});
  }
  return list;
}

}  // namespace

Message spoken(const language::LocalTexts& translations) {
  if (translations.empty()) return {};
  return inEachLanguage([&](const Language& language) { return chosenFor(language, translations).text; });
}

Message spoken(const language::Saying& saying, const Speaker& speaker) {
  if (saying.empty()) return {};
  return inEachLanguage(
      [&](const Language& language) { return filled(chosenFor(language, saying), speaker, language); });
}

Message capitalised(const Message& words) {
  return inEachLanguage([&](const Language& language) {
    std::string text = say(words, language);
    if (!text.empty())
      text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
    return text;
  });
}

bool standsForReader(const Expression& value, const language::MoveRule& move, const language::Names& names) {
  return value.kind == ExpressionKind::Name && value.name.id == "you" && names.indexOf("you") < 0 &&
         language::clauseGiving(move.clauses, "you") == nullptr;
}

language::RuleText inOneLanguage(language::RuleText text, const Language& language) {
  for (language::LocalTexts* texts :
       {&text.title, &text.about, &text.players.front(), &text.players.back()}) {
    keepOnly(language, *texts);
  }
  for (language::Saying& caption : text.captions) {
    keepOnly(language, caption);
  }
  for (language::MoveRule& move : text.moves) {
    keepOnly(language, move.tell);
    keepOnly(language, move.button);
  }
  for (language::Ending& ending : text.endings) {
    keepOnly(language, ending.reason);
  }
  for (language::Show& show : text.shows) {
    // The names in another language are an option of their own, after `called`.
    std::vector<language::Show::Option> options;
    for (language::Show::Option& option : show.options) {
      if (option.word.id == language.code && !options.empty()) options.back().texts = option.texts;
      if (!std::ranges::contains(languages(), option.word.id, &Language::code))
        options.push_back(std::move(option));
    }
    show.options = std::move(options);
  }
  return text;
}

SpokenValue spokenValue(const language::Datum& value, std::span<const std::string> words) {
  const std::string text = value.text(words);
  return {words.empty() ? replaceAll(text, "-", "−") : text,
          value.isList ? std::ssize(value.items) : value.number};
}

Result<ToldValues> ToldValues::read(const Source& source) {
  ToldValues told;
  const auto hasWords = [](const language::MoveRule& move) {
    return !move.tell.empty() || !move.button.empty();
  };
  if (std::ranges::none_of(source.text.moves, hasWords)) return told;
  language::RuleText text = source.text;
  for (language::MoveRule& move : text.moves) {
    told.values_.push_back(addValuesAsClauses(move, source.names));
  }
  Result<language::Names> names = language::checkRules(text);
  if (!names) return failure(std::move(names.error()));
  told.source_ = Source{std::move(text), std::move(*names)};
  return told;
}

const CustomRules* ToldValues::rules() const {
  if (std::optional<Source> source = std::exchange(source_, std::nullopt)) {
    Result<language::Program> program = language::compile(source->text, source->names, {});
    if (!program) return nullptr;
    source->program = std::make_shared<const language::Program>(std::move(*program));
    rules_ = std::make_shared<const CustomRules>(std::move(*source));
  }
  return rules_.get();
}

std::optional<Speaker> ToldValues::speakerFor(const State& state, const Move& move) const {
  if (rules() == nullptr) return std::nullopt;
  const std::vector<std::string>& printed = values_[move.numbers.front()];
  const size_t written = move.numbers.size();
  std::optional<Numbers> found;
  const Result<void> listed = rules_->moves(state, [&](const Move& longer) {
    const bool isIt = std::ranges::starts_with(longer.numbers, move.numbers) &&
                      (longer.numbers.size() == written || longer.numbers[written] == kBeforeValue);
    if (isIt)
      found = Numbers(longer.numbers.begin() + static_cast<std::ptrdiff_t>(written), longer.numbers.end());
    return !isIt;
  });
  if (!listed || !found) return std::nullopt;

  const std::vector<language::Clause>& clauses = rules_->ruleOf(move).clauses;
  std::map<std::string, SpokenValue> values;
  auto next = found->begin();
  for (size_t index = 0; index < printed.size(); ++index) {
    const auto first = next == found->end() ? next : next + 1;
    next = std::find(first, found->end(), kBeforeValue);
    const language::Name& name = clauses[clauses.size() - 2 * (printed.size() - index) + 1].names.front();
    values[printed[index]] = spokenValue(datumOf({first, next}), rules_->source().names.wordsAt(name.at));
  }
  return [values = std::move(values)](const Expression& value, const Language& /*language*/) {
    return values.at(language::print(value));
  };
}

}  // namespace vidlicka::custom
