#include "course/sheets/sheet.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "exercises/keys.hpp"
#include "link/keys.hpp"
#include "play/widget.hpp"

namespace vidlicka {
namespace {

constexpr char kPackingVersion = '1';
constexpr std::string_view kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

// UTF-8 has no byte from here up, so these can begin a repeat: 11 bits of distance, then a byte of length.
constexpr unsigned kRepeatMark = 0xF8;
constexpr size_t kRepeatBytes = 3;
constexpr size_t kFarthestRepeat = 2047;
constexpr size_t kLongestRepeat = 255;

std::string withRepeats(std::string_view text) {
  std::string bytes;
  for (size_t at = 0; at < text.size();) {
    const std::string_view ahead = text.substr(at, kLongestRepeat);
    size_t length = 0;
    size_t distance = 0;
    for (size_t back = 1; back <= std::min(at, kFarthestRepeat); ++back) {
      if (text[at - back] != ahead.front()) continue;
      const size_t same = std::ranges::mismatch(ahead, text.substr(at - back)).in1 - ahead.begin();
      if (same <= length) continue;
      length = same;
      distance = back;
    }
    if (length > kRepeatBytes) {
      bytes += {static_cast<char>(kRepeatMark + distance / 256), static_cast<char>(distance % 256),
                static_cast<char>(length)};
      at += length;
    } else {
      bytes += text[at++];
    }
  }
  return bytes;
}

Result<std::string> withoutRepeats(std::string_view bytes, size_t mostBytes) {
  std::string text;
  const auto byteAt = [&](size_t at) -> size_t { return static_cast<unsigned char>(bytes[at]); };
  for (size_t at = 0; at < bytes.size();) {
    if (byteAt(at) < kRepeatMark) {
      text += bytes[at++];
    } else {
      if (at + kRepeatBytes > bytes.size()) return failure("mySheet.damagedLink");
      const size_t distance = (byteAt(at) - kRepeatMark) * 256 + byteAt(at + 1);
      if (distance == 0 || distance > text.size()) return failure("mySheet.damagedLink");
      for (size_t left = byteAt(at + 2); left > 0; --left) {
        text += text[text.size() - distance];
      }
      at += kRepeatBytes;
    }
    if (text.size() > mostBytes) return failure(Message("mySheet.tooLarge").with("most", mostBytes / 1000));
  }
  return text;
}

// A changed letter may still give a sheet that opens, but with another board.
std::string checkLetters(std::string_view text) {
  std::uint32_t sum = 0;
  for (const char letter : text) {
    sum = (sum * 257 + static_cast<unsigned char>(letter)) % 4093;
  }
  return {kBase64[sum / 64], kBase64[sum % 64]};
}

std::string toBase64(std::string_view bytes) {
  std::string letters;
  std::uint32_t bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) {
      letters += kBase64[bits >> (count - 6) & 63];
    }
  }
  if (count > 0) letters += kBase64[bits << (6 - count) & 63];
  return letters;
}

std::string fromBase64(std::string_view letters) {
  std::string bytes;
  std::uint32_t bits = 0;
  int count = 0;
  for (const char letter : letters) {
    bits = bits << 6 | static_cast<std::uint32_t>(kBase64.find(letter));
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count);
  }
  return bytes;
}

void removeAuthorsNotes(Json& owner, const char* name) {
  if (!owner.contains(name) || !owner[name].is_string()) return;
  if (const Result<Link> board = Link::parse(owner[name].get<std::string>()))
    owner[name] = withoutAuthorsNotes(*board).text();
}

// It lists what stays, so that a new field is secret until somebody decides otherwise.
void withholdAnswer(Json& step) {
  Json asked = Json::object();
  for (const char* name : {"id", "board", "file", "about", "text"}) {
    if (step.contains(name)) asked[name] = step[name];
  }
  removeAuthorsNotes(asked, "board");
  if (step.contains("cells")) asked["cells"] = "?";
  for (Json& option : step["options"]) {
    asked["options"].push_back({{"text", option["text"]}});
  }
  step = std::move(asked);
}

}  // namespace

std::string pack(std::string_view text) {
  return kPackingVersion + checkLetters(text) + toBase64(withRepeats(text));
}

Result<std::string> unpack(std::string_view packed, size_t mostBytes) {
  constexpr size_t kHeader = 3;
  // A mail program may have broken the line, or a sentence may have left its full stop.
  std::string letters(packed);
  std::erase_if(letters, [](char letter) { return !kBase64.contains(letter); });
  if (letters.size() <= kHeader || letters.front() != kPackingVersion) return failure("mySheet.damagedLink");
  Result<std::string> text = withoutRepeats(fromBase64(letters.substr(kHeader)), mostBytes);
  if (text && checkLetters(*text) != letters.substr(1, kHeader - 1)) return failure("mySheet.damagedLink");
  return text;
}

bool isOpenSheet(const Json& sheet) {
  return sheet.contains("answers") && sheet["answers"] == 0;
}

Link sheetLink(Json sheet) {
  const bool isOpen = isOpenSheet(sheet);
  if (isOpen) removeAuthorsNotes(sheet, "game");
  for (Json& step : sheet["steps"]) {
    step.erase("solution");
    step.erase("claims");
    if (isOpen) withholdAnswer(step);
  }
  return Link()
      .set(keys::kSheet, pack(writeJson(sheet)))
      .set(keys::kStep, "1")
      .set(keys::kAnswers, isOpen ? "0" : "");
}

Result<std::string> sheetFileIn(std::string_view packed) {
  return unpack(packed, ui::kLargestFile);
}

Result<LessonPtr> loadSheet(std::string_view packed) {
  Result<Lesson> sheet = sheetFileIn(packed).and_then(readLesson);
  if (!sheet) return faultIn(keys::kSheet, sheet.error());
  sheet->placeIn(Collection::Sheet, Link().set(keys::kSheet, packed));
  return std::make_shared<const Lesson>(std::move(*sheet));
}

Json stepJson(const LessonStep& step, const Language& language) {
  const auto put = [](Json& object, const char* name, const std::string& text) {
    if (!text.empty()) object[name] = text;
  };
  const auto said = [&](const Wording& wording) {
    return wording.empty() ? "" : say(wording.in(language), language);
  };
  Json json = Json::object();
  put(json, "board", step.board.text());
  put(json, "about", said(step.about));
  put(json, "text", said(step.text));
  for (const QuizOption& option : step.options) {
    Json item = Json::object();
    put(item, "text", said(option.text));
    put(item, "why", said(option.why));
    json["options"].push_back(std::move(item));
  }
  if (step.isTyped) json["typed"] = 1;
  for (const Wording& reason : step.reasons) {
    json["because"].push_back(said(reason));
  }
  put(json, "rules", step.rules);
  if (step.asksOnlyWinners) json["same"] = "winners";
  put(json, "cells", step.cells);
  put(json, "why", said(step.why));
  put(json, "then", said(step.then));
  put(json, "reveal", step.reveal.text());
  put(json, "leads", step.leads.text());
  put(json, "solution", step.solution.text());
  return json;
}

}  // namespace vidlicka
