#include "exercises/written/sentences.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"

namespace vidlicka::written {
namespace {

// In the order in which they are best written.
constexpr auto kSentenceWords = std::to_array<std::string_view>({"open", "answer", "play", "keep", "falls"});
constexpr std::string_view kWith = " with ";

// A line, cut where the student fills it in. One that no sentence fits has no word, and is a single blank.
struct Sentence {
  std::string word;
  std::vector<std::string> blanks;

  static Sentence of(std::string_view line) {
    const std::string_view word = line.substr(0, line.find(' '));
    // Spaces stay, since a blank is read again at each key.
    const std::string rest(line.substr(std::min(word.size() + 1, line.size())));
    const size_t with = (rest + " ").find(kWith);
    if (!std::ranges::contains(kSentenceWords, word) || (word == "answer" && with == std::string::npos))
      return {"", {std::string(line)}};
    if (word != "answer") return {std::string(word), {rest}};
    return {"answer", {rest.substr(0, with), rest.substr(std::min(with + kWith.size(), rest.size()))}};
  }

  [[nodiscard]] bool hasEmptyBlank() const {
    return !word.empty() &&
           std::ranges::any_of(blanks, [](const std::string& blank) { return trim(blank).empty(); });
  }

  [[nodiscard]] std::string text() const {
    return word.empty() ? blanks.front() : word + " " + join(blanks, kWith);
  }

  // What stands before a blank.
  [[nodiscard]] Message wordsBefore(size_t blank) const {
    if (word.empty()) return "written.say.line";
    return blank == 0 ? Message("written.say." + word) : "written.say.with";
  }
};

std::vector<std::string> linesOf(const std::string& text) {
  std::vector<std::string> lines;
  for (size_t from = 0; from < text.size();) {
    const size_t end = std::min(text.find('\n', from), text.size());
    lines.push_back(text.substr(from, end - from));
    from = end + 1;
  }
  return lines;
}

Widget sentenceRow(const std::vector<std::string>& lines, size_t index, const Widget::Handler& setText) {
  const Sentence sentence = Sentence::of(lines[index]);
  const std::string id = std::to_string(index + 1);
  Widgets row;
  for (size_t blank = 0; blank < sentence.blanks.size(); ++blank) {
    const auto fill = [changed = lines, index, filled = sentence, blank,
                       setText](const std::string& typed) mutable {
      filled.blanks[blank] = typed;
      changed[index] = filled.text();
      setText(join(changed, "\n"));
    };
    row.push_back(ui::field((blank == 0 ? "blank-" : "reply-") + id, sentence.wordsBefore(blank),
                            sentence.blanks[blank], fill)
                      .live());
  }
  const auto remove = [rest = lines, index, setText] {
    std::vector<std::string> kept = rest;
    kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(index));
    setText(join(kept, "\n"));
  };
  row.push_back(ui::button("remove-" + id, "written.remove", remove).shownAs(Icon::Close));
  return ui::row("sentence-" + id, std::move(row));
}

// An answer starts as a copy of a move that has none yet. The other blanks only show how a move is written.
Sentence blankSentence(std::string_view word, const std::vector<std::string>& lines, const Dialect& dialect) {
  if (word == "keep") return {"keep", {""}};
  const auto isUnanswered = [&](const MoveForm& form) {
    return std::ranges::none_of(lines, [&](const std::string& line) {
      return line.starts_with("answer " + form.label + "(") || line.starts_with("answer " + form.label + " ");
    });
  };
  const auto unanswered = std::ranges::find_if(dialect.forms, isUnanswered);
  const MoveForm& form =
      word == "answer" && unanswered != dialect.forms.end() ? *unanswered : dialect.forms.front();
  const std::string named = callText(form.label, form.parameters);
  if (word == "answer") return {"answer", {named, named}};
  return {std::string(word), {callText(form.label, std::vector<std::string>(form.parameters.size(), "1"))}};
}

Widget addButtons(const std::vector<std::string>& lines, const Dialect& dialect,
                  const Widget::Handler& setText) {
  const auto rankOf = [](std::string_view word) {
    return std::ranges::find(kSentenceWords, word) - kSentenceWords.begin();
  };
  const bool isUnfinished = !promptForBlank(join(lines, "\n")).empty();
  Widgets buttons;
  for (const std::string_view word : std::span(kSentenceWords).first(4)) {
    if (dialect.forms.empty() && word != "keep") continue;
    const auto comesLater = [&](const std::string& line) {
      const std::string other = Sentence::of(line).word;
      return !other.empty() && rankOf(other) > rankOf(word);
    };
    std::vector<std::string> longer = lines;
    longer.insert(std::ranges::find_if(longer, comesLater), blankSentence(word, lines, dialect).text());
    const auto add = [text = join(longer, "\n"), setText] { setText(text); };
    buttons.push_back(ui::button("add-" + std::string(word), Message("written.add." + std::string(word)), add)
                          .enabledIf(!isUnfinished));
  }
  return ui::row("add-sentence", std::move(buttons)).as(Role::Chips);
}

}  // namespace

Widgets sentenceControls(const std::string& text, const Dialect& dialect, std::optional<int> activeLine,
                         const Widget::Handler& setText) {
  const std::vector<std::string> lines = linesOf(text);
  Widgets rows;
  for (size_t index = 0; index < lines.size(); ++index) {
    rows.push_back(sentenceRow(lines, index, setText)
                       .as(activeLine == static_cast<int>(index) + 1 ? Role::Active : Role::Plain));
  }
  const bool keeps =
      std::ranges::any_of(lines, [](const std::string& line) { return Sentence::of(line).word == "keep"; });
  rows.push_back(ui::row("", {ui::text(keeps ? "written.say.otherwiseKeep" : "written.say.otherwise")}));
  return {ui::stack("sentences", std::move(rows)).as(Role::RuleList), addButtons(lines, dialect, setText)};
}

Message promptForBlank(const std::string& text) {
  for (const std::string& line : linesOf(text)) {
    const Sentence sentence = Sentence::of(line);
    if (sentence.hasEmptyBlank())
      return sentence.word == "keep" ? "written.prompt.keep" : "written.prompt.blank";
  }
  return {};
}

Widgets sentencesOnPaper(const std::string& text) {
  Widgets all;
  for (const std::string& line : linesOf(text)) {
    if (trim(line).empty()) continue;
    const Sentence sentence = Sentence::of(line);
    std::vector<Message> parts;
    for (size_t blank = 0; blank < sentence.blanks.size(); ++blank) {
      if (!sentence.word.empty()) parts.push_back(sentence.wordsBefore(blank));
      parts.push_back(Message::literal(sentence.blanks[blank]));
    }
    all.push_back(ui::text(Message::sentences(parts)));
  }
  return all;
}

}  // namespace vidlicka::written
