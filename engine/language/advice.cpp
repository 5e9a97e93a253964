#include "language/advice.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <span>
#include <utility>

#include "core/json.hpp"
#include "core/resource.hpp"
#include "core/text.hpp"
#include "language/lexer.hpp"
#include "language/limits.hpp"
#include "language/parser.hpp"

namespace vidlicka::language {
namespace {

using Statement = std::span<const Token>;
using Definitions = std::map<std::string_view, Statement>;

// Of each kind of the author's own names. A stranger's text may have thousands.
constexpr size_t kMostOffered = 50;

bool isWord(const Token& token) {
  return token.kind == TokenKind::Name || token.kind == TokenKind::Reserved;
}

std::string_view idAt(Statement statement, std::ptrdiff_t place) {
  return place >= 0 && place < std::ssize(statement) ? statement[place].id : std::string_view();
}

// For each place and the one after the last: whether a `for`, a `let` or a helper's brackets give a name
// there.
std::vector<bool> placesOfLocals(Statement statement) {
  std::vector<bool> places{false};
  bool gives = false;
  for (const Token& token : statement) {
    const bool opensHelper = places.size() == 3 && token.id == "(" && statement.front().id == "def";
    const bool goesOn = token.kind == TokenKind::Name || token.id == "," || token.id == "(";
    gives = token.id == "for" || token.id == "let" || opensHelper || (gives && goesOn);
    places.push_back(gives && token.kind != TokenKind::Name);
  }
  return places;
}

class Adviser {
 public:
  Adviser(std::string_view text, const Language& language)
      : characters_(decodeUtf8(text)), tokens_(scan(characters_)), language_(language) {
    if (const std::optional<std::string_view> file = findResource(kGlossary)) glossary_ = parseJson(*file);
    units_.push_back(0);
    for (const char32_t character : characters_) {
      units_.push_back(units_.back() + (character > 0xFFFF ? 2 : 1));
    }
    const auto comments = std::ranges::stable_partition(
        tokens_, [](const Token& each) { return each.kind != TokenKind::Comment; });
    comments_ = comments;
    for (auto first = tokens_.begin(), next = first; next != comments.begin(); ++next) {
      if (next->kind != TokenKind::EndOfStatement) continue;
      if (first != next) addStatement({first, next});
      first = next + 1;
    }
  }

  [[nodiscard]] Advice adviceAt(int caret) const {
    Advice advice{.word = {caret, caret}};
    // Where no word is touched: the statement that goes on there, and how much of it comes before.
    Statement around;
    std::ptrdiff_t place = 0;
    for (const Statement statement : statements_) {
      for (std::ptrdiff_t index = 0; index < std::ssize(statement); ++index) {
        const Token& token = statement[index];
        const std::optional<Category> category = categoryOf(statement, index);
        const Stretch stretch = stretchOf(token, category.value_or(Category::Name));
        if (category) advice.colours.push_back(stretch);
        const bool isTouched = category && stretch.from <= caret && caret <= stretch.to;
        if (stretch.from >= caret && !isTouched) continue;
        around = statement;
        place = isTouched ? index : index + 1;
        if (isTouched) advice.word = stretch;
      }
    }
    for (const Token& comment : comments_) {
      const Stretch& stretch = advice.colours.emplace_back(stretchOf(comment, Category::Comment));
      if (stretch.from < caret && caret <= stretch.to) advice.word = stretch;
    }
    if (advice.word.category >= Category::Number) return advice;

    std::string_view typed;
    if (advice.word.from != advice.word.to) {
      typed = around[place].id;
      advice.help = helpOn(typed, advice.word.category, around);
    } else if (beginsLine(caret)) {
      place = 0;
    }
    advice.completions = completionsOf(typed, around, place);
    return advice;
  }

 private:
  void addStatement(Statement statement) {
    statements_.push_back(statement);
    if (idAt(statement, 1) == "=") starts_.emplace(statement.front().id, statement);
    if (statement.front().id == "def" && statement.size() > 1 && statement[1].kind == TokenKind::Name)
      helpers_.emplace(statement[1].id, statement);
  }

  [[nodiscard]] Stretch stretchOf(const Token& token, Category category) const {
    return {units_[token.from], units_[token.to], category};
  }

  [[nodiscard]] bool beginsLine(int caret) const {
    const auto before = static_cast<size_t>(std::ranges::lower_bound(units_, caret) - units_.begin());
    return before == 0 || (before <= characters_.size() && characters_[before - 1] == '\n');
  }

  [[nodiscard]] const Json* sectionOf(Category category) const {
    const auto section = glossary_.find(nameOf(category));
    return section == glossary_.end() ? nullptr : &*section;
  }

  // Some, such as `wins`, are keywords only in their own statements, and may be names too.
  [[nodiscard]] bool isKeywordOf(Statement statement, const std::string& id) const {
    const Json* keywords = sectionOf(Category::Keyword);
    if (keywords == nullptr || !keywords->contains(id) || starts_.contains(id)) return false;
    const Json& entry = (*keywords)[id];
    return !entry.contains("only") || lists(entry["only"].get<std::string>(), statement.front().id);
  }

  // Signs have none.
  [[nodiscard]] std::optional<Category> categoryOf(Statement statement, std::ptrdiff_t place) const {
    const Token& token = statement[place];
    if (token.kind == TokenKind::Number) return Category::Number;
    if (token.kind == TokenKind::Text) return Category::Text;
    if (!isWord(token)) return std::nullopt;
    const std::string_view next = idAt(statement, place + 1);
    if (place == 1 && statement.front().id == "move") return Category::Name;
    if (place == 0 && next != "=" && std::ranges::contains(statementWords(), token.id))
      return next == "[" && starts_.contains(token.id) ? Category::Name : Category::Statement;
    if (idAt(statement, place - 1) == "as" && std::ranges::contains(pictureNames(), token.id))
      return Category::Picture;
    if (next == "(" && (helpers_.contains(token.id) || functionNamed(token.id))) return Category::Function;
    return token.kind == TokenKind::Reserved || isKeywordOf(statement, token.id) ? Category::Keyword
                                                                                 : Category::Name;
  }

  [[nodiscard]] Term explained(std::string_view word, Category category) const {
    Term term{std::string(word), category};
    const Json* section = sectionOf(category);
    if (section == nullptr || !section->contains(word)) return term;
    term.code = (*section)[word]["code"].get<std::string>();
    term.meaning = (*section)[word][language_.code].get<std::string>();
    return term;
  }

  // The start values or the helpers that begin as `typed` does.
  [[nodiscard]] std::vector<Term> defined(std::string_view typed, Category category) const {
    constexpr int kMostLetters = 80;
    const bool areHelpers = category == Category::Function;
    const Definitions& all = areHelpers ? helpers_ : starts_;
    std::vector<Term> terms;
    for (const auto& [id, definition] : std::ranges::subrange(all.lower_bound(typed), all.end())) {
      if (!id.starts_with(typed) || terms.size() == kMostOffered) break;
      const Token& name = definition[areHelpers ? 1 : 0];
      const int length = definition.back().to - definition.front().from;
      const std::string code =
          encodeUtf8(characters_.substr(definition.front().from, std::min(length, kMostLetters)));
      const Message meaning =
          Message(areHelpers ? "advice.helper" : "advice.start").with("line", name.at.line);
      terms.push_back(
          {name.spelling, category, length > kMostLetters ? code + "…" : code, say(meaning, language_)});
    }
    return terms;
  }

  [[nodiscard]] std::vector<Term> localsOf(std::string_view typed, Statement statement) const {
    const std::vector<bool> isLocal = placesOfLocals(statement);
    std::vector<Term> locals;
    for (size_t place = 0; place < statement.size() && locals.size() < kMostOffered; ++place) {
      const Token& token = statement[place];
      if (token.kind != TokenKind::Name || !isLocal[place] || !token.id.starts_with(typed)) continue;
      if (!std::ranges::contains(locals, token.spelling, &Term::word))
        locals.push_back({token.spelling, Category::Name, "", say("advice.local", language_)});
    }
    return locals;
  }

  // Those that begin as `typed` does. The author's own come first, since they hide the language's.
  [[nodiscard]] std::vector<Term> termsOf(std::string_view typed, Category category,
                                          Statement statement) const {
    std::vector<Term> terms;
    if (category == Category::Name) terms = localsOf(typed, statement);
    if (category == Category::Name || category == Category::Function)
      terms.append_range(defined(typed, category));
    const auto add = [&](std::string_view word) {
      const bool isHidden = category == Category::Function && helpers_.contains(word);
      if (word.starts_with(typed) && !isHidden) terms.push_back(explained(word, category));
    };
    if (category == Category::Statement) std::ranges::for_each(statementWords(), add);
    if (category == Category::Picture) std::ranges::for_each(pictureNames(), add);
    if (category == Category::Function) std::ranges::for_each(functionNames(), add);
    if (category == Category::Keyword && sectionOf(category) != nullptr) {
      for (const auto& entry : sectionOf(category)->items()) {
        if (isKeywordOf(statement, entry.key())) add(entry.key());
      }
    }
    return terms;
  }

  [[nodiscard]] std::optional<Term> helpOn(std::string_view id, Category category,
                                           Statement statement) const {
    for (Term& term : termsOf(id, category, statement)) {
      if (foldCase(term.word) == id && !term.meaning.empty()) return std::move(term);
    }
    return std::nullopt;
  }

  [[nodiscard]] std::vector<Term> completionsOf(std::string_view typed, Statement statement,
                                                std::ptrdiff_t place) const {
    if (place == 0) {
      std::vector<Term> terms = termsOf(typed, Category::Statement, statement);
      terms.append_range(defined(typed, Category::Name));
      return terms;
    }
    // Nothing can be guessed of a name that is being made up.
    if ((place == 1 && lists("move,def", statement.front().id)) || placesOfLocals(statement)[place])
      return {};
    if (statement[place - 1].id == "as") return termsOf(typed, Category::Picture, statement);
    std::vector<Term> terms;
    for (const Category category : {Category::Name, Category::Function, Category::Keyword}) {
      terms.append_range(termsOf(typed, category, statement));
    }
    return terms;
  }

  std::u32string characters_;
  std::vector<Token> tokens_;
  const Language& language_;
  Json glossary_ = Json::object();
  // For each character and for the end, the UTF-16 units before it.
  std::vector<int> units_;
  std::span<const Token> comments_;
  std::vector<Statement> statements_;
  Definitions starts_;
  Definitions helpers_;
};

}  // namespace

std::string_view nameOf(Category category) {
  constexpr std::array kNames{"statement", "keyword", "function", "picture",
                              "name",      "number",  "text",     "comment"};
  return kNames[std::to_underlying(category)];
}

Advice adviceOn(std::string_view text, int caret, const Language& language) {
  if (decodeUtf8(text).size() > kMostCharacters) return {};
  return Adviser(text, language).adviceAt(caret);
}

}  // namespace vidlicka::language
