#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/language.hpp"
#include "play/job_kind.hpp"

// A written solution, and the two ways to read it: as sentences on the page, and as Markdown.
namespace vidlicka::drafting {

struct Passage {
  enum class Kind : std::uint8_t { Title, Heading, Subheading, Paragraph, Item, Board };

  Kind kind = Kind::Paragraph;
  // For a board, what its figure shows.
  Message words;
  // A board's link, and its figure with the name of its file.
  std::string link;
  std::string file;
  std::string svg;
};
JOB_FIELDS(Passage, kind, words, link, file, svg)

using Manuscript = std::vector<Passage>;

// Where the boards lead when nobody has said where the app is hosted.
constexpr const char* kAppBeside = "./vidlicka.html";

// For Python-Markdown with `attr_list`, and KaTeX. Only what `Notation` has made is markup, so whatever an
// author has written stays text. `host` is the app's address.
std::string markdownOf(const Manuscript& manuscript, const Language& language, const std::string& host);

struct DraftFile {
  std::string name;
  std::string text;
};

// That Markdown, and then its figures.
std::vector<DraftFile> filesOf(const Manuscript& manuscript, const Language& language,
                               const std::string& host);

// Turns the plain language into mathematics.
class Notation {
 public:
  // A ready game's `row`, `column`, `rows` and `columns` become letters. An author's names stay.
  Notation(const Language& language, bool hasLetters) : language_(&language), hasLetters_(hasLetters) {}

  [[nodiscard]] Message math(std::string_view signs) const;
  // For words whose values are all in the plain language, such as a formula that is read back.
  [[nodiscard]] Message mathIn(const Message& words) const;

 private:
  const Language* language_;
  bool hasLetters_;
};

}  // namespace vidlicka::drafting
