// How an author's game is named, told and chosen in words.
#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/language.hpp"
#include "core/text.hpp"
#include "families/custom/look.hpp"
#include "families/custom/structure.hpp"
#include "game/game.hpp"
#include "game/gestures.hpp"

namespace vidlicka::custom {
namespace {

// A common English name is translated, so that one text serves every language.
Message nameInWords(const std::string& topic, const std::string& spelling) {
  const std::string key = topic + "." + spelling;
  return hasTranslation(key) ? Message(key) : Message::literal(replaceAll(excerpt(spelling), "_", " "));
}

// The label, and then `rest`.
Message labelled(const language::MoveRule& rule, std::string_view rest) {
  return Message("custom.labelled")
      .with("label", nameInWords("label", rule.label.spelling))
      .with("rest", rest);
}

// Any of the moves by its number in a list, where there are too many for buttons.
Choices::Amount byNumber(const Game& game, const Draft& draft) {
  std::vector<std::string> names;
  for (const MatchingMove& candidate : candidatesAfter(game, draft.selected)) {
    if (candidate.next.empty()) names.push_back(game.nameOf(*candidate.move));
  }
  Choices::Amount amount{"custom.moveNumber", 1, static_cast<Number>(names.size())};
  amount.pick = [names = std::move(names)](Number number) -> Result<Draft> {
    if (number < 1 || number > names.size())
      return failure(Message("choice.notAllowed").with("value", number));
    return Draft{.steps = {names[number - 1]}, .complete = true};
  };
  return amount;
}

// The values of a move as its player saw them: the things that it takes or changes, and not their places.
class SeenMove {
 public:
  // `signs` are what the picture's cards or squares show for some values.
  SeenMove(const CustomRules& rules, const State& state, const Move& move, Symbols signs)
      : rules_(rules), state_(state), move_(move), signs_(std::move(signs)) {}

  [[nodiscard]] std::string text() {
    const std::vector<MoveParameter> parameters = parametersOf(rules_.ruleOf(move_), rules_.source());
    size_t written = 1;
    for (const MoveParameter& parameter : parameters) {
      written += widthOf(parameter);
    }
    // One name may stand for a whole list, and then it is not plain which number is whose.
    if (written != move_.numbers.size())
      return writeNumbers({move_.numbers.begin() + 1, move_.numbers.end()}, ", ");
    const Number* numbers = move_.numbers.data() + 1;
    for (const MoveParameter& parameter : parameters) {
      add(parameter, numbers);
      numbers += widthOf(parameter);
    }
    addNewItems();
    if (!left_.empty() && std::ranges::all_of(taken_, standsForBlank)) return join(left_, ", ");
    // What became of the things says all that the other numbers would.
    if (!left_.empty()) return join(taken_, ", ") + "\u00A0→\u00A0" + join(left_, ", ");
    std::vector<std::string> parts = taken_;
    if (!squares_.empty()) parts.push_back(join(squares_, "\u00A0→\u00A0"));
    parts.append_range(plain_);
    return join(parts, ", ");
  }

 private:
  using Datum = language::Datum;

  static size_t widthOf(const MoveParameter& parameter) {
    if (parameter.domain == Domain::Cells) return 2;
    return parameter.domain == Domain::Values ? parameter.clause->names.size() : 1;
  }

  void add(const MoveParameter& parameter, const Number* numbers) {
    if (parameter.domain == Domain::Cells) {
      squares_.push_back("(" + writeNumbers({numbers[0], numbers[1]}, ",\u00A0") + ")");
    } else if (parameter.list >= 0 && parameter.domain != Domain::Values) {
      addItem(parameter.list, numbers[0]);
    } else {
      for (size_t index = 0; index < widthOf(parameter); ++index) {
        const Location name = parameter.clause->names[index].at;
        plain_.push_back(spokenValue({numbers[index]}, rules_.source().names.wordsAt(name)).text);
      }
    }
  }

  void addItem(int list, Number place) {
    if (before_.empty()) {
      before_ = rules_.values(state_);
      after_ = rules_.values(rules_.after(state_, move_));
    }
    const std::vector<Datum>& items = before_[list].items;
    const Datum& item = items[place - 1];
    const bool keepsPlaces = after_[list].items.size() == items.size();
    const Datum& later = keepsPlaces ? after_[list].items[place - 1] : item;
    // Cards with signs all look alike, and are known by the numbers printed on them.
    if (hasSign(item) && (signs_.at(item.number).empty() || hasSign(later)))
      return plain_.push_back(std::to_string(place));
    taken_.push_back(faceOf(list, item));
    if (keepsPlaces && later != item) left_.push_back(faceOf(list, later));
    if (!keepsPlaces && (!reshaped_ || reshaped_ == list)) {
      reshaped_ = list;
      gone_.push_back(place - 1);
    }
  }

  // Of a list that has grown or shrunk.
  void addNewItems() {
    // Each is looked for among all the others.
    constexpr size_t kLongestCompared = 200;
    if (!reshaped_ || after_[*reshaped_].items.size() > kLongestCompared) return;
    std::vector<Datum> fresh = after_[*reshaped_].items;
    const std::vector<Datum>& items = before_[*reshaped_].items;
    for (Number place = 0; place < std::ssize(items); ++place) {
      const auto kept = std::ranges::find(fresh, items[place]);
      if (kept != fresh.end() && !std::ranges::contains(gone_, place)) fresh.erase(kept);
    }
    for (const Datum& item : fresh) {
      left_.push_back(faceOf(*reshaped_, item));
    }
  }

  [[nodiscard]] bool hasSign(const Datum& item) const { return !item.isList && signs_.contains(item.number); }

  [[nodiscard]] std::string faceOf(int list, const Datum& item) const {
    const language::Names& names = rules_.source().names;
    const std::string text = hasSign(item)
                                 ? signs_.at(item.number)
                                 : spokenValue(item, names.wordsAt(names.declarations[list].name.at)).text;
    if (item.isList) return "(" + excerpt(text) + ")";
    return text.empty() ? "_" : text;
  }

  const CustomRules& rules_;
  const State& state_;
  const Move& move_;
  Symbols signs_;
  // The values of the start names, read only for a move that goes over a list.
  std::vector<Datum> before_;
  std::vector<Datum> after_;
  std::optional<int> reshaped_;
  Numbers gone_;
  std::vector<std::string> taken_;
  std::vector<std::string> left_;
  std::vector<std::string> squares_;
  std::vector<std::string> plain_;
};

// Those that are not empty. Their values are the program's queries from `firstQuery` on.
Result<std::vector<Message>> spokenIn(const CustomRules& rules, const State& state,
                                      std::span<const language::Saying> sayings, int firstQuery) {
  std::map<const language::Expression*, size_t> places;
  for (const language::Caption& caption : sayings | std::views::join) {
    for (const language::Expression& value : caption.values) {
      places.emplace(&value, places.size());
    }
  }
  std::vector<int> queries(places.size());
  std::iota(queries.begin(), queries.end(), firstQuery);
  const Result<std::vector<language::Datum>> values = rules.answers(state, queries);
  if (!values) return failure(values.error());
  // In all of them together. Past it, values are left out.
  constexpr size_t kMostBytes = 12000;
  size_t bytes = 0;
  const auto speaker = [&](const language::Expression& value, const Language& /*language*/) -> SpokenValue {
    if (bytes > kMostBytes) return {"…"};
    SpokenValue said = spokenValue((*values)[places.at(&value)], rules.source().names.wordsAt(value.at));
    bytes += said.text.size();
    return said;
  };
  std::vector<Message> all;
  for (const language::Saying& saying : sayings) {
    if (Message words = spoken(saying, speaker); !words.empty()) all.push_back(std::move(words));
  }
  return all;
}

// The names of the position that the picture leaves out.
std::vector<int> undrawnIn(const CustomRules& rules, const Subjects& drawn) {
  constexpr size_t kMostNamed = 8;
  const std::vector<language::Declaration>& declarations = rules.source().names.declarations;
  std::vector<int> undrawn;
  for (int index = 0; index < std::ssize(declarations) && undrawn.size() < kMostNamed; ++index) {
    if (declarations[index].changes && !std::ranges::contains(drawn, index, &Subject::declaration))
      undrawn.push_back(index);
  }
  return undrawn;
}

}  // namespace

Message CustomLook::title(const Game& /*game*/) const {
  const Message title = spoken(rules_->source().text.title);
  return title.empty() ? "custom.title" : title;
}

Message CustomLook::rules(const Game& /*game*/) const {
  Message words = spoken(rules_->source().text.about);
  if (words.empty()) words = plainRules(*rules_);
  if (!words.empty()) return words;
  return Message::sentences({"custom.rules", rules_->traits().normalPlay ? "rules.stuckLoses" : Message()});
}

Message CustomLook::playerName(Player player) const {
  const Message name = spoken(rules_->source().text.players[std::to_underlying(player)]);
  return name.empty() ? Look::playerName(player) : name;
}

std::vector<Message> CustomLook::wordsWanted(const Game& game) const {
  const language::RuleText& text = rules_->source().text;
  std::vector<Message> wanted;
  if (game.captions().about.empty() && spoken(text.about).empty() && plainRules(*rules_).empty())
    wanted.emplace_back("custom.wantsAbout");
  const std::vector<int> undrawn = undrawnIn(*rules_, shownIn(game.state()).picture->covered());
  if (text.captions.empty() && !undrawn.empty()) {
    const std::string name = excerpt(rules_->source().names.declarations[undrawn.front()].name.spelling);
    wanted.push_back(Message("custom.wantsSay").with("name", name).with("value", "{" + name + "}"));
  }
  return wanted;
}

void CustomLook::addCaptions(Scene& scene, const State& state, const Subjects& drawn) const {
  const Source& source = rules_->source();
  // Unless the author has chosen what to say, what the picture leaves out is written under it.
  if (source.text.captions.empty()) {
    const std::vector<int> undrawn = undrawnIn(*rules_, drawn);
    if (undrawn.empty()) return;
    const std::vector<language::Datum> values = rules_->values(state);
    for (const int index : undrawn) {
      const language::Name& name = source.names.declarations[index].name;
      const std::string value = excerpt(spokenValue(values[index], source.names.wordsAt(name.at)).text);
      scene.notes.emplace_back(Message("custom.value")
                                   .with("name", nameInWords("shown", name.spelling))
                                   .with("value", value.empty() ? "–" : value));
    }
    return;
  }
  const Result<std::vector<Message>> captions = spokenIn(*rules_, state, source.text.captions, 0);
  if (!captions) return scene.notes.push_back(captions.error());
  scene.notes.insert(scene.notes.end(), captions->begin(), captions->end());
}

std::string CustomLook::nameOf(const State& /*state*/, const Move& move) const {
  return rules_->nameOf(move);
}

Message CustomLook::spokenOf(const language::Saying& saying, const State& state, const Move& move,
                             const Message& mover) const {
  const std::optional<Speaker> speaker = saying.empty() ? std::nullopt : told_.speakerFor(state, move);
  if (!speaker) return {};
  const auto isYou = [&](const language::Expression& value) {
    return standsForReader(value, rules_->ruleOf(move), rules_->source().names);
  };
  return spoken(saying, [&](const language::Expression& value, const Language& language) {
    if (isYou(value))
      return SpokenValue{say(mover.empty() ? "name.you" : mover, language), mover.empty() ? 1 : 0};
    SpokenValue said = (*speaker)(value, language);
    if (value.kind != language::ExpressionKind::Player) return said;
    const language::Caption& caption = *std::ranges::find_if(saying, [&](const language::Caption& each) {
      return std::ranges::any_of(each.values,
                                 [&](const language::Expression& own) { return &own == &value; });
    });
    // A sentence with no verb for "you" needs somebody else to be about.
    const Message reader = std::ranges::any_of(caption.values, isYou) ? "name.you" : "name.yourPlayer";
    const Message& name = mover.empty() ? reader : mover;
    const bool opensWithIt = caption.texts.front().empty() && caption.values.data() == &value;
    said.text = say(opensWithIt ? capitalised(name) : name, language);
    return said;
  });
}

std::string CustomLook::valuesSeen(const State& state, const Move& move) const {
  const std::vector<language::Show>& shows = rules_->source().text.shows;
  const auto has = [&](language::PictureKind kind) {
    return std::ranges::contains(shows, kind, &language::Show::kind);
  };
  // The sign of a heap says what its things are, and not what one size looks like.
  Symbols signs = has(language::PictureKind::Heaps) ? Symbols{} : symbolsIn(state);
  if (has(language::PictureKind::Expression)) signs[0] = "_";
  return SeenMove(*rules_, state, move, std::move(signs)).text();
}

Message CustomLook::labelOf(const State& state, const Move& move) const {
  const language::MoveRule& rule = rules_->ruleOf(move);
  if (Message own = spokenOf(rule.button, state, move, playerName(state.toMove)); !own.empty()) return own;
  const std::string values = valuesSeen(state, move);
  return labelled(rule, values.empty() ? "" : "\u00A0" + values);
}

Message CustomLook::tellingOf(const State& state, const Move& move, const Message& mover) const {
  const language::MoveRule& rule = rules_->ruleOf(move);
  if (Message own = spokenOf(rule.tell, state, move, mover); !own.empty()) return own;
  // A common label with one number is a verb. Any other can only be quoted.
  const std::string verb = "told." + rule.label.spelling;
  const std::string values = valuesSeen(state, move);
  const bool isVerb = rule.button.empty() && hasTranslation(verb) && parseInteger(values).has_value();
  return Message((isVerb ? verb : "custom.played") + (mover.empty() ? ".you" : ""))
      .with("player", capitalised(mover))
      .with("move", isVerb ? Message::literal(values) : labelOf(state, move));
}

Message CustomLook::endingWords(const Game& game) const {
  const Source& source = rules_->source();
  const language::Ending* ending = rules_->endingOf(game.state()).value_or(nullptr);
  if (ending != nullptr && !ending->reason.empty()) {
    const int firstQuery = source.firstReasonQueries[ending - source.text.endings.data()];
    const Result<std::vector<Message>> reason =
        spokenIn(*rules_, game.state(), {&ending->reason, 1}, firstQuery);
    if (reason && !reason->empty()) return reason->front();
  }
  return rules_->canMove(game.state()) == false ? "prompt.stuck" : Message();
}

Result<Move> CustomLook::parse(const Game& game, std::string_view text) const {
  const std::optional<Move> named = rules_->moveNamed(text);
  bool isLegal = false;
  const Result<void> listed = rules_->moves(game.state(), [&](const Move& move) {
    isLegal = move == named;
    return named && !isLegal;
  });
  if (!listed) return failure(listed.error());
  if (!isLegal) return failure(Message("error.illegalMove").with("value", excerpt(text)));
  return *named;
}

Message CustomLook::prompt(const Game& game, const Draft& draft) const {
  if (game.outcome()) return endingWords(game);
  const std::vector<MatchingMove> candidates = candidatesAfter(game, draft.selected);
  const auto tapping =
      std::ranges::count_if(candidates, [](const MatchingMove& one) { return !one.next.empty(); });
  if (tapping == 0) return "prompt.choice";
  if (tapping < candidates.size()) return "custom.prompt.placeOrButton";
  if (!draft.selected.empty()) return "custom.prompt.next";
  const Scene scene = draw(game, {});
  const auto* heaps = std::get_if<HeapsLayout>(&scene.layout);
  const auto tapsWholeHeap = [](const MatchingMove& one) {
    return HeapsLayout::spotOf(one.next.front())->kind == HeapsLayout::Spot::Kind::Whole;
  };
  if (heaps != nullptr && std::ranges::any_of(candidates, tapsWholeHeap))
    return std::ranges::all_of(candidates, tapsWholeHeap) ? "heaps.prompt.heap" : "custom.prompt.placeOrHeap";
  if (heaps != nullptr && heaps->takes != heaps->splits) {
    if (heaps->splits) return "heaps.prompt.gap";
    if (heaps->onStairs) return "custom.prompt.stairs";
    const auto takesTaps = [&](const MatchingMove& one) {
      return gesture(game.state(), *one.move).places.size() > 1;
    };
    if (std::ranges::any_of(candidates, takesTaps)) return "custom.prompt.heaps";
    return heaps->thing == HeapsLayout::Thing::Match ? "heaps.prompt.match" : "heaps.prompt.thing";
  }
  if (std::holds_alternative<BarLayout>(scene.layout)) return "custom.prompt.line";
  const auto* cards = std::get_if<CardsLayout>(&scene.layout);
  const auto tapsBlank = [&](const MatchingMove& one) {
    return scene.hasPlace(one.next.front()) && cards->cards[one.next.front()].isBlank;
  };
  if (cards != nullptr && !cards->expression.empty() && std::ranges::all_of(candidates, tapsBlank))
    return "custom.prompt.blank";
  if (const auto* grid = std::get_if<GridLayout>(&scene.layout);
      grid != nullptr && grid->hasSides &&
      gesture(game.state(), *candidates.front().move).places.front() >= scene.board.cellCount())
    return "custom.prompt.side";
  return "prompt.place";
}

Choices CustomLook::choices(const Game& game, const Draft& draft) const {
  constexpr size_t kMostControls = 24;
  Choices choices = Look::choices(game, draft);
  if (choices.options.size() + 4 * choices.amounts.size() > kMostControls)
    return {.amounts = {byNumber(game, draft)}};
  const auto moveOf = [&](const Draft& turn) { return *rules_->moveNamed(turn.move()); };
  for (Choices::Amount& amount : choices.amounts) {
    // "take", or "write 3," before the number that is left to choose.
    const Move lowest = moveOf(*amount.pick(amount.lowest));
    const Numbers fixed(lowest.numbers.begin() + 1, lowest.numbers.end() - 1);
    const bool saysFixed = !fixed.empty() && choices.amounts.size() > 1;
    amount.label = labelled(rules_->ruleOf(lowest), saysFixed ? " " + writeNumbers(fixed, ", ") + "," : "");
  }
  // Where the taps have said all but the last number, the buttons need show only that.
  const auto prefixOf = [&](const Choices::Option& option) {
    Numbers numbers = moveOf(option.draft).numbers;
    numbers.resize(std::max<size_t>(1, numbers.size() - 1));
    return numbers;
  };
  const auto sharesPrefix = [&](const Choices::Option& option) {
    return prefixOf(option) == prefixOf(choices.options.front());
  };
  if (choices.options.size() < 2 || prefixOf(choices.options.front()).size() < 2 ||
      !std::ranges::all_of(choices.options, sharesPrefix))
    return choices;
  const language::MoveRule& rule = rules_->ruleOf(moveOf(choices.options.front().draft));
  const MoveParameter last = parametersOf(rule, rules_->source()).back();
  if (!rule.button.empty() || (last.domain != Domain::Range && last.domain != Domain::Values)) return choices;
  const auto words = rules_->source().names.wordsAt(last.clause->names.back().at);
  for (Choices::Option& option : choices.options) {
    option.label = Message::literal(spokenValue({moveOf(option.draft).numbers.back()}, words).text);
  }
  return choices;
}

}  // namespace vidlicka::custom
