#include "app/publication.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "course/sheets/sheet.hpp"
#include "exercises/keys.hpp"
#include "exercises/task_kind.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

// In free play the first `from` moves set the position up, and all other Work is the student's.
Link asSet(const Link& link) {
  if (asksSomething(link)) return withoutWork(link);
  const std::string play = link.get(keys::kPlay);
  std::vector<std::string_view> moves = split(play, ',');
  moves.resize(std::min<size_t>(moves.size(), parseInteger(link.get(keys::kFrom)).value_or(0)));
  Link start = link.without({KeyRole::Work});
  if (moves.empty()) return start;
  start.set(keys::kPlay, join({moves.begin(), moves.end()}, ","));
  return start.set(keys::kFrom, std::to_string(moves.size()));
}

// Only an overlay that the game itself calls harmless stays.
Link withoutSpoilers(Link link, const Game& game) {
  const std::string shown = link.get(keys::kShow);
  const std::vector<Overlay> overlays = game.overlays();
  std::vector<std::string> harmless;
  bool keepsStep = isStep(link);
  for (const std::string_view name : split(shown, ',')) {
    const auto overlay = std::ranges::find(overlays, name, &Overlay::name);
    if (overlay == overlays.end() || overlay->spoils) continue;
    harmless.emplace_back(name);
    keepsStep = keepsStep || overlay->lastStep > 0;
  }
  link.set(keys::kShow, join(harmless, ","));
  return keepsStep ? link : link.set(keys::kStep, "");
}

constexpr size_t kLongestAddress = 2000;

std::string_view before(std::string_view text, const char* anyOf) {
  return text.substr(0, text.find_first_of(anyOf));
}

// What would end an attribute or a Markdown link early.
std::string percentEncoded(std::string_view text) {
  constexpr std::string_view kUnsafe = "\"'<>()\\`{}";
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string encoded;
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte > ' ' && !kUnsafe.contains(character)) {
      encoded += character;
    } else {
      encoded += {'%', kDigits[byte / 16], kDigits[byte % 16]};
    }
  }
  return encoded;
}

std::string inHtml(std::string_view text) {
  return replaceAll(replaceAll(replaceAll(text, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
}

// A name with no dot means nothing outside its own network, and neither does a loopback address.
bool isLocal(std::string_view name) {
  if (name.starts_with('[')) return name.starts_with("[:") || name.starts_with("[0");
  name = before(name, ":");
  if (name.ends_with('.')) name.remove_suffix(1);
  const bool isNumber = name.find_first_not_of("0123456789.") == std::string_view::npos;
  if (isNumber && (name.starts_with("127.") || name.starts_with('0'))) return true;
  return !name.contains('.') || name.ends_with(".localhost") || name.ends_with(".local") ||
         name.ends_with(".localdomain");
}

}  // namespace

bool canBeOpen(const Link& link) {
  return link.has(keys::kGame) || link.has(keys::kProblem) || link.has(keys::kSheet);
}

bool hasWork(const Link& link) {
  const Link start = asSet(link);
  const Link work = link.only({KeyRole::Work});
  return std::ranges::any_of(work.entries(), [&](const Link::Entry& entry) {
    // These only say where the work would begin, and where the student came from.
    return entry.key != keys::kFrom.name && entry.key != keys::kBefore.name &&
           start.get(entry.key) != entry.value;
  });
}

Link publishedLink(const Link& link, const Game* game, Publication kind) {
  if (kind == Publication::Work) return link;
  if (kind == Publication::Exercise) return asSet(link);
  Link open = game != nullptr ? withoutSpoilers(asSet(link), *game) : asSet(link);
  Json sheet = parseJson(sheetFileIn(open.get(keys::kSheet)).value_or(""));
  if (sheet.is_object()) {
    sheet["answers"] = 0;
    open.set(keys::kSheet, sheetLink(std::move(sheet)).get(keys::kSheet));
  }
  return withoutAuthorsNotes(std::move(open)).set(keys::kAnswers, "0");
}

bool hasOpponent(const Link& link) {
  if (!asksSomething(link)) return link.has(keys::kGame);
  const Result<const TaskKind*> kind = taskKindOf(link);
  return kind && (*kind)->reads(keys::kOpponent.name);
}

Result<std::string> publicAddress(std::string_view typed) {
  const auto refuse = [&](const char* why) {
    return failure(Message(why).with("value", excerpt(trim(typed))));
  };
  std::string_view rest = trim(before(typed, "#"));
  std::string scheme = "https";
  if (const size_t end = before(rest, "?").find("://"); end != std::string_view::npos) {
    scheme = lowerCase(rest.substr(0, end));
    rest.remove_prefix(end + 3);
  } else if (rest.starts_with("//")) {
    rest.remove_prefix(2);
  }
  if (scheme == "file") return refuse("share.host.local");

  const std::string name = lowerCase(before(rest, "/?"));
  const bool isWebAddress = (scheme == "https" || scheme == "http") && !name.empty() &&
                            !name.starts_with('.') && !name.ends_with(".html") && !name.ends_with(".htm") &&
                            !name.contains('@') && !name.contains('%') && percentEncoded(name) == name &&
                            rest.size() <= kLongestAddress;
  if (!isWebAddress) return refuse("share.host.notWhole");
  if (isLocal(name)) return refuse("share.host.local");
  rest.remove_prefix(name.size());
  return scheme + "://" + name + (rest.starts_with('/') ? "" : "/") + percentEncoded(rest);
}

std::string addressOf(const std::string& host, const Link& link) {
  return host + "#" + link.text();
}

std::string markdownSnippet(const std::string& address, const std::string& words, const std::string& figure) {
  const std::string plain = replaceAll(replaceAll(words, "[", "("), "]", ")");
  return "[" + (figure.empty() ? plain : "![" + plain + "](" + figure + ")") + "](" + address +
         "){.vidlicka}";
}

std::string scriptSnippet(const std::string& host) {
  std::string folder(before(host, "?"));
  const size_t lastPart = folder.rfind('/') + 1;
  if (folder.find('.', lastPart) != std::string::npos) folder.erase(lastPart);
  if (!folder.ends_with('/')) folder += '/';
  return "<script src=\"" + inHtml(folder) + "embed.js\" defer></script>";
}

std::string iframeSnippet(const std::string& address, const std::string& title, int height) {
  return "<iframe src=\"" + inHtml(address) + "\" title=\"" + inHtml(title) + R"(" width="100%" height=")" +
         std::to_string(height) + R"(" loading="lazy" style="border: 0; max-width: 600px"></iframe>)";
}

std::string figureName(const Link& link) {
  constexpr std::uint32_t kNames = 1000000;
  const std::uint32_t hash = std::hash<std::string>()(link.text());
  return link.get("game", "vidlicka") + "-" + std::to_string(hash % kNames);
}

}  // namespace vidlicka
