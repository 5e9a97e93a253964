#include "drafting/manuscript.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <utility>

#include "app/publication.hpp"
#include "core/text.hpp"

namespace vidlicka::drafting {
namespace {

// It has the signs as `text`, and as `tex`.
constexpr const char* kMathKey = "draft.math";
constexpr std::string_view kDigits = "0123456789";

// `change` gives what stands in place of a part, or else nothing, and then its values are gone through.
Message rewritten(const Message& words, const std::function<std::optional<Message>(const Message&)>& change) {
  if (std::optional<Message> changed = change(words)) return std::move(*changed);
  Message copy = words.key().empty() ? Message::literal(words.text()) : Message(words.key());
  for (const Message::Argument& argument : words.arguments()) {
    copy = std::move(copy).with(argument.name.c_str(), rewritten(argument.value, change));
  }
  return copy;
}

bool isLiteral(const Message& words) {
  return words.key().empty() && words.arguments().empty();
}

// The read-back has words for `row` and its like, also in the middle of a sum.
std::string signsBehind(const Message& words) {
  if (isLiteral(words)) return words.text();
  if (words.arguments().empty()) return words.key().substr(words.key().rfind('.') + 1);
  std::string signs;
  for (const Message::Argument& part : words.arguments()) {
    signs += signsBehind(part.value);
  }
  return signs;
}

bool isInName(char sign) {
  return static_cast<unsigned char>(sign) >= 0x80 || std::isalnum(static_cast<unsigned char>(sign)) != 0 ||
         sign == '_';
}

// A name, a number, or a sign.
std::string_view firstTokenOf(std::string_view signs) {
  if (kDigits.contains(signs.front())) return signs.substr(0, signs.find_first_not_of(kDigits));
  if (isInName(signs.front())) return {signs.begin(), std::ranges::find_if_not(signs, isInName)};
  return signs.substr(0, lists("<=,>=,!=,..", signs.substr(0, 2)) ? 2 : 1);
}

struct MathSign {
  std::string_view plain;
  std::string_view text;
  std::string_view tex;
};

// None of the TeX has a sign that Markdown would take for its own.
constexpr auto kMathSigns = std::to_array<MathSign>({
    {"<=", "≤", "\\le "},
    {">=", "≥", "\\ge "},
    {"!=", "≠", "\\ne "},
    {"-", "−", "-"},
    {"*", "·", "\\cdot "},
    {"|", "|", "\\mid "},
    {"..", "…", "\\ldots "},
    {"mod", "mod", "\\bmod "},
    {"div", "div", "\\mathbin{\\mathrm{div}}"},
    {"xor", "xor", "\\mathbin{\\mathrm{xor}}"},
    {"min", "min", "\\min "},
    {"max", "max", "\\max "},
});

// KaTeX reads the finished page, so an entity alone would not keep it from a dollar or a backslash.
std::string escapedForMarkdown(std::string_view text) {
  std::string escaped;
  for (const char sign : text) {
    const std::string entity = "&#" + std::to_string(sign) + ";";
    if (sign == '$' || sign == '\\') {
      escaped += "<span>" + entity + "</span>";
    } else if (std::string_view("*_`[]{}#").contains(sign)) {
      escaped += {'\\', sign};
    } else if (std::string_view("<>&|~^").contains(sign)) {
      escaped += entity;
    } else {
      escaped += sign >= 0 && sign < ' ' ? ' ' : sign;
    }
  }
  return escaped;
}

std::string lineOfMarkdown(const Message& words, const Language& language) {
  // Between two zero bytes stands TeX.
  const std::string border(1, '\0');
  const Message marked = rewritten(words, [&](const Message& part) -> std::optional<Message> {
    if (part.key() == kMathKey)
      return Message::literal(border + part.arguments().back().value.text() + border);
    if (isLiteral(part)) return Message::literal(replaceAll(part.text(), border, ""));
    return std::nullopt;
  });
  std::string line;
  bool isTex = false;
  for (const auto piece : std::views::split(say(marked, language), '\0')) {
    const std::string_view text(piece);
    line += isTex ? "$" + std::string(trim(text)) + "$" : escapedForMarkdown(text);
    isTex = !isTex;
  }
  line = trim(line);
  // "1. " or "- " would begin a list, and some other signs a block of their own.
  const size_t first = line.find_first_not_of(kDigits);
  const std::string_view openers = first == 0 ? "-+=:!?/%" : ".)";
  if (first != std::string::npos && openers.contains(line[first]))
    line.replace(first, 1, "&#" + std::to_string(line[first]) + ";");
  return line;
}

}  // namespace

std::string markdownOf(const Manuscript& manuscript, const Language& language, const std::string& host) {
  // In the order of `Passage::Kind`.
  constexpr std::array kOpenings{"# ", "## ", "### ", "", "- "};
  std::string markdown;
  bool followsItem = false;
  for (const Passage& passage : manuscript) {
    const bool isItem = passage.kind == Passage::Kind::Item;
    if (!markdown.empty() && !(isItem && followsItem)) markdown += '\n';
    followsItem = isItem;
    const std::string line = lineOfMarkdown(passage.words, language);
    if (passage.kind == Passage::Kind::Board) {
      markdown += markdownSnippet(addressOf(host, Link::parse(passage.link).value()), line, passage.file);
    } else {
      markdown += kOpenings.at(std::to_underlying(passage.kind)) + line;
    }
    markdown += '\n';
  }
  return markdown + "\n" + scriptSnippet(host) + "\n";
}

std::vector<DraftFile> filesOf(const Manuscript& manuscript, const Language& language,
                               const std::string& host) {
  std::vector<DraftFile> files{{"solution.md", markdownOf(manuscript, language, host)}};
  for (const Passage& passage : manuscript) {
    if (passage.kind == Passage::Kind::Board) files.push_back({passage.file, passage.svg});
  }
  return files;
}

Message Notation::math(std::string_view signs) const {
  // A bare number stays one, since the words round it depend on it.
  const bool isNumber = signs.find_first_not_of(kDigits) == std::string_view::npos || signs == "…";
  const std::string plain = replaceAll(signs, "\u00A0", " ");
  const auto isMathematics = [](char sign) {
    return isInName(sign) || std::string_view(" ()[],.+-*<>=!|").contains(sign);
  };
  if (isNumber || !std::ranges::all_of(plain, isMathematics)) return Message::literal(signs);
  std::string text;
  std::string tex;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::string token(firstTokenOf(rest));
    rest.remove_prefix(token.size());
    const auto sign = std::ranges::find(kMathSigns, token, &MathSign::plain);
    const bool isWord = lists("and,or,not,if,else,for,in", token);
    const bool isRenamed = isWord || (hasLetters_ && lists("row,column,rows,columns", token));
    const std::string name = isRenamed ? say(Message("draft.word." + token), *language_) : token;
    text += sign != kMathSigns.end() ? sign->text : name;
    if (sign != kMathSigns.end()) {
      tex += sign->tex;
    } else if (isWord) {
      tex += "\\text{ " + name + " }";
    } else if (isInName(name.front()) && !kDigits.contains(name.front()) &&
               (name.size() > 1 || name == "_")) {
      tex += "\\textit{" + replaceAll(name, "_", " ") + "}";
    } else if (name != " " || !tex.ends_with(' ')) {
      tex += name;
    }
  }
  return Message(kMathKey).with("text", replaceAll(text, ", ", ",\u00A0")).with("tex", tex);
}

Message Notation::mathIn(const Message& words) const {
  return rewritten(words, [&](const Message& part) -> std::optional<Message> {
    const bool isSigns = isLiteral(part) || part.key() == "say.within" || part.key().starts_with("say.name.");
    return isSigns ? std::optional(math(signsBehind(part))) : std::nullopt;
  });
}

}  // namespace vidlicka::drafting
