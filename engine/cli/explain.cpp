#include <filesystem>
#include <iostream>
#include <string>
#include <vector>

#include "app/publication.hpp"
#include "commands.hpp"
#include "drafting/draft.hpp"
#include "exercises/written/written.hpp"
#include "proof/finding/explanation.hpp"
#include "proof/reply/plan.hpp"

namespace vidlicka::cli {
namespace {

using finding::Explanation;
using proof::Scope;

Result<Explanation> findExplanation(const Options& options, const Record& start) {
  if (options.vary.empty())
    return finding::explain(start.now(), options.all ? Scope::AllSizes : Scope::Game, options.limits());
  return authoring::Sweep::open(start.link().set(authoring::kVary, options.vary))
      .and_then([&](const authoring::Sweep& sweep) {
        return finding::explainSizes(written::rangeOf(sweep), options.all ? Scope::AllSizes : Scope::Sizes,
                                     options.limits());
      });
}

void printExplanation(const Options& options, const GamePtr& game, const Explanation& found) {
  const auto print = [&](const Message& words, const std::string& text) {
    if (!text.empty()) std::cout << options.say(words) << ' ' << text << '\n';
  };
  print(found.isProved() ? "finding.lost" : "finding.lost.guess", found.lost);
  print("finding.invariant", found.invariant);
  print(Message(found.isProved() ? "finding.when" : "finding.when.guess")
            .with("player", game->nameOf(Player::Second)),
        found.when);
  print("finding.open", found.open);
  if (const std::optional<reply::Method> method = reply::methodNamed(found.reply)) {
    print("finding.reply", options.say(reply::wordsOf(*method, reply::placesIn(game).get())));
  } else {
    print("finding.pairs", found.reply);
  }
  if (!found.strategy.empty()) std::cout << options.say("finding.strategy") << '\n' << found.strategy << '\n';

  std::vector<Message> verdict;
  if (found.scope == Scope::AllSizes) verdict.emplace_back("finding.proved.all");
  if (found.scope == Scope::Sizes) verdict.emplace_back("finding.proved.sizes");
  if (found.scope == Scope::Game) verdict.emplace_back("finding.proved.game");
  if (found.winner)
    verdict.push_back(Message("invariant.winner").with("player", game->nameOf(*found.winner)));
  if (found.goal == Goal::NotLose)
    verdict.push_back(Message("finding.notLose")
                          .with("player", found.open.empty() ? game->waiterName() : game->moverName()));
  if (!found.reason.empty()) verdict.push_back(found.reason);
  std::cout << options.say(Message::sentences(verdict)) << '\n';
}

Result<void> saveDraft(const Options& options, const Record& start, const Explanation& found,
                       const std::string& host) {
  const Language& language = *findLanguage(options.language);
  std::optional<authoring::Sweep> sizes;
  if (!options.vary.empty())
    sizes = authoring::Sweep::open(start.link().set(authoring::kVary, options.vary)).value();
  const drafting::Manuscript draft =
      drafting::writeDraft(start.now(), found, sizes, language, options.limits());
  // A folder that cannot be made shows in the first file.
  std::error_code ignored;
  std::filesystem::create_directories(options.markdownFolder, ignored);
  for (const drafting::DraftFile& file : drafting::filesOf(draft, language, host)) {
    const std::filesystem::path path = std::filesystem::path(options.markdownFolder) / file.name;
    if (Result<void> written = writeFile(path, file.text); !written) return written;
  }
  if (options.host.empty()) warn(options, "explain.hostWanted");
  return {};
}

}  // namespace

int explain(const Options& options) {
  const Result<Record> start = Record::open(options.position.value_or(""));
  if (!start) return refuse(options, start.error());
  const Result<std::string> host = options.host.empty() ? drafting::kAppBeside : publicAddress(options.host);
  if (!host) return refuse(options, host.error());
  const Result<Explanation> found = findExplanation(options, *start);
  if (!found) return refuse(options, found.error());
  if (!options.markdownFolder.empty()) {
    if (const Result<void> saved = saveDraft(options, *start, *found, *host); !saved)
      return refuse(options, saved.error());
  }
  if (!options.json) {
    printExplanation(options, start->now(), *found);
    return kSuccess;
  }
  Json json = finding::jsonOf(*found);
  if (!found->reason.empty()) json["reason"] = options.say(found->reason);
  printJsonLine(std::move(json));
  return kSuccess;
}

}  // namespace vidlicka::cli
