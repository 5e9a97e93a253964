#include "exercises/formula/reason.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/text.hpp"
#include "exercises/formula/formula_words.hpp"

namespace vidlicka::formula {
namespace {

// No step is written so.
constexpr const char* kNoStep = "?";

// A phone's menu has no room for a sentence about each of several numbers.
Message menuWords(const proof::GeneralStep& step, bool isOneHeap) {
  if (step.size() == 1) return stepWords(step, isOneHeap);
  std::vector<Message> changes;
  for (const proof::NumberChange& change : step) {
    Message words = Message("cases.brief.set").with("y", briefNumberWords(change.value()));
    if (change.source == change.name)
      words = Message(change.offset < 0 ? "cases.brief.lower" : "cases.brief.raise")
                  .with("y", std::abs(change.offset));
    changes.push_back(std::move(words).with("x", briefNumberWords(change.name)));
  }
  return Message::list(changes);
}

// Empty if it has none, or one that is not on offer.
const proof::OpenCase::Step* chosenIn(const proof::OpenCase& asked, const std::string& saved) {
  const std::vector<std::string_view> entries = split(saved, ';');
  const auto chosen = std::ranges::find_if(asked.steps, [&](const proof::OpenCase::Step& step) {
    return std::ranges::contains(entries, asked.condition + ": " + step.text);
  });
  return chosen == asked.steps.end() ? nullptr : &*chosen;
}

std::vector<Message> proofWords(const proof::ProofByCases& proof, proof::FormulaMeaning argument,
                                const std::string& formula, const std::vector<Message>& answers) {
  const bool isExact = argument == proof::FormulaMeaning::Lost;
  std::vector<Message> moves;
  moves.reserve(proof.departures.size() + 1);
  for (const auto& [from, to] : proof.departures) {
    moves.push_back(
        Message("cases.proof.departure").with("from", conditionWords(from)).with("to", conditionWords(to)));
  }
  moves.emplace_back(isExact ? "cases.proof.spoils" : "cases.proof.cannotWin");
  std::vector<Message> lines{
      Message::sentences({Message(isExact ? "cases.proof.plan" : "cases.proof.planOrWin")
                              .with("words", conditionWords(formula)),
                          Message(proof.opening.empty() ? "cases.proof.second" : "cases.proof.first")
                              .with("start", proof.start)
                              .with("to", proof.opening)}),
      Message::sentences(moves), "cases.proof.answers"};
  lines.append_range(answers);
  lines.push_back(Message::sentences({isExact ? "cases.proof.restores" : "cases.proof.restoresOrWins",
                                      proof.isGeneral ? "cases.proof.allNumbers" : "cases.proof.thisGame"}));
  std::vector<Message> ending = proof.ending;
  ending.emplace_back("cases.proof.wins");
  lines.push_back(Message::sentences(ending));
  return lines;
}

// More would not fit a phone together with the question.
Widgets fewOf(Widgets menus, std::span<const std::string> entries, size_t& firstShown) {
  constexpr size_t kMostWithoutTabs = 5;
  constexpr size_t kUnderOneTab = 3;
  if (menus.size() <= kMostWithoutTabs) return menus;
  if (firstShown >= menus.size()) firstShown = 0;
  std::vector<ui::Option> tabs;
  for (size_t first = 1; first <= menus.size(); first += kUnderOneTab) {
    const size_t last = std::min(menus.size(), first + kUnderOneTab - 1);
    const std::string number = std::to_string(first);
    std::string label = last == first ? number : number + "–" + std::to_string(last);
    if (!std::ranges::contains(entries.subspan(first - 1, last - first + 1), "")) label += " ✓";
    tabs.push_back({number, Message::literal(label)});
  }
  const auto turn = [&firstShown](const std::string& first) { firstShown = parseInteger(first).value() - 1; };
  Widgets few{ui::choice("case-tab", "cases.tabs", tabs, std::to_string(firstShown + 1), turn).unlabelled()};
  for (size_t index = firstShown; index < std::min(menus.size(), firstShown + kUnderOneTab); ++index) {
    few.push_back(std::move(menus[index]));
  }
  return few;
}

}  // namespace

Message stepWords(const proof::GeneralStep& step, bool isOneHeap) {
  std::vector<Message> changes;
  for (const proof::NumberChange& change : step) {
    Message words = Message("cases.step.set").with("y", numberWords(change.value()));
    if (change.source == change.name) {
      const char* lowering = isOneHeap ? "cases.step.take" : "cases.step.lower";
      words = Message(change.offset < 0 ? lowering : "cases.step.raise").with("y", std::abs(change.offset));
    }
    changes.push_back(std::move(words).with("x", numberWords(change.name)));
  }
  return Message::list(changes);
}

void addReason(proof::Report& report, const proof::ProofByCases& proof, proof::FormulaMeaning argument,
               const std::string& formula, const std::string& saved, bool isRequired) {
  std::vector<Message> answers;
  Message flaw;
  for (const auto& [condition, flaws] : proof.cases) {
    proof::OpenCase& asked = report.cases.emplace_back(condition, conditionWords(condition));
    for (const proof::GeneralStep& step : proof.steps) {
      asked.steps.push_back({proof::textOf(step), menuWords(step, proof.isOneHeap)});
    }
    const proof::OpenCase::Step* chosen = chosenIn(asked, saved);
    if (chosen == nullptr) continue;
    const auto index = static_cast<size_t>(chosen - asked.steps.data());
    const Message step = stepWords(proof.steps[index], proof.isOneHeap);
    answers.push_back(Message("cases.answer").with("case", asked.words).with("step", step));
    const Message& own = flaws[index];
    if (flaw.empty() && !own.empty())
      flaw = Message("cases.wrong").with("case", asked.words).with("flaw", own);
  }
  // The cases take the place of the examples, and the proof says the rest.
  report.exhibits.clear();
  if (!flaw.empty()) {
    report.shortfall = std::move(flaw);
  } else if (answers.size() == proof.cases.size()) {
    report.proof = proofWords(proof, argument, formula, answers);
    report.verdict = proof.isGeneral ? "cases.proved.all" : "cases.proved.game";
  } else if (isRequired || !answers.empty()) {
    report.shortfall = answers.empty() ? "cases.now" : "cases.unfinished";
  }
}

Widget caseMenus(const std::vector<proof::OpenCase>& cases, const std::string& saved, size_t& firstShown,
                 const Widget::Handler& save) {
  std::vector<std::string> entries;
  for (const proof::OpenCase& asked : cases) {
    const proof::OpenCase::Step* chosen = chosenIn(asked, saved);
    entries.push_back(chosen != nullptr ? asked.condition + ": " + chosen->text : "");
  }
  Widgets menus;
  for (const proof::OpenCase& asked : cases) {
    std::vector<ui::Option> options{{kNoStep, "cases.choose"}};
    for (const auto& [text, words] : asked.steps) {
      options.push_back({text, words});
    }
    const auto choose = [entries, index = menus.size(), condition = asked.condition,
                         save](const std::string& step) {
      std::vector<std::string> changed = entries;
      changed[index] = step == kNoStep ? "" : join({condition, step}, ": ");
      std::erase(changed, "");
      save(join(changed, "; "));
    };
    const proof::OpenCase::Step* chosen = chosenIn(asked, saved);
    menus.push_back(ui::menu("case-" + std::to_string(menus.size() + 1),
                             Message("cases.case").with("case", asked.words), options,
                             chosen != nullptr ? chosen->text : kNoStep, choose));
  }
  return ui::group("cases", "cases.title", fewOf(std::move(menus), entries, firstShown));
}

}  // namespace vidlicka::formula
