#pragma once

#include <string>
#include <string_view>

#include "link/key.hpp"

namespace vidlicka {

// A % that two hexadecimal digits do not follow stays as it is.
std::string percentDecoded(std::string_view text);
// Leaves letters and digits of ASCII, and `marks` anywhere but at the end, where they would be taken for a
// sentence's own.
std::string percentEncoded(std::string_view text, std::string_view marks);

}  // namespace vidlicka

// Undoes what a sentence, a chat or mail program, a tracker or Markdown does to a link. Whatever could be
// read in two ways is left as it is, to be refused later. docs/notation.md lists the cases.
namespace vidlicka::pasted {

// The key=value pairs alone, joined by plain ampersands: without the address, and without what stands round
// it.
std::string pairsIn(std::string_view pasted);
// A key, or a value that is not text, in lower case and plain characters.
std::string plainForm(std::string_view decoded);
bool isTrackersKey(std::string_view name);

// These two are for the link's last value, since a browser keeps only what follows the #.
std::string_view withoutSentence(std::string_view plainValue, const Key* key);
std::string_view textWithoutSentence(std::string_view encodedValue, const Key& key);

}  // namespace vidlicka::pasted
