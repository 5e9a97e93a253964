#include "course/reader.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "core/resource.hpp"
#include "core/text.hpp"
#include "course/json_field.hpp"
#include "course/step.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

Wording whoWins(PublishedWinner winner) {
  return {.builtIn = Message("problem.winner." + nameAmong(kWinners, winner))};
}

std::vector<QuizOption> winnerOptions(PublishedWinner right) {
  std::vector<QuizOption> options;
  for (const PublishedWinner winner :
       {PublishedWinner::First, PublishedWinner::Second, PublishedWinner::Draw}) {
    options.push_back(
        {whoWins(winner), winner == right ? Wording() : Wording{.builtIn = "problem.who.wrong"}});
  }
  return options;
}

constexpr int kFormat = 1;
constexpr size_t kMostSteps = 200;
constexpr size_t kMostItems = 32;

// A name goes into links and into the keys of the storage, where a dot parts a lesson from its step.
std::string readName(const JsonField& field) {
  constexpr size_t kLongest = 64;
  std::string name = field.string();
  const bool isPlain = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
  if (!isPlain || name.size() > kLongest)
    field.refuse(Message("lessonFile.badName").with("value", excerpt(name)).with("limit", kLongest));
  return name;
}

bool readFlag(const JsonField& field) {
  const Result<std::string> given = choiceOf(std::to_string(field.number().value_or(0)), "0,1");
  if (!given) field.refuse(given.error());
  return given == "1";
}

LessonClaim readClaim(const JsonField& field) {
  const Result<LessonClaim> claim = parseClaim(field.string());
  if (!claim) field.refuse(claim.error());
  return claim.value_or(LessonClaim{});
}

std::vector<QuizOption> readOptions(const JsonField& field, bool isOpenTask) {
  std::vector<QuizOption> options;
  for (const JsonField& item : field.items(kMostItems)) {
    item.allowOnly("text,why,claim");
    options.push_back({item.required("text").wording(), item.optional("why").wording()});
    if (item.optional("claim").isGiven()) options.back().claim = readClaim(item.optional("claim"));
  }
  const bool isWithheld = isOpenTask && std::ranges::all_of(options, &QuizOption::isRight);
  if (field.isGiven() && !isWithheld && std::ranges::count_if(options, &QuizOption::isRight) != 1)
    field.refuse("lessonFile.oneRightOption");
  return options;
}

Link readReveal(const JsonField& field) {
  Link reveal = field.link();
  for (const Link::Entry& entry : reveal.entries()) {
    if (const Result<std::string> known = choiceOf(entry.key, "show,step"); !known)
      field.refuse(known.error());
  }
  return reveal;
}

// The keys of an own game whose rule text is one of the library's files.
Link readRuleFile(const JsonField& field) {
  if (!field.isGiven()) return {};
  const Result<std::string_view> files = askResource("index/rule-files");
  if (!files) {
    field.refuse(files.error());
    return {};
  }
  const Json texts = parseJson(*files);
  const std::string name = field.string();
  if (!texts.contains(name)) {
    field.refuse(Message("lessonFile.unknownRuleFile").with("value", excerpt(name)));
    return {};
  }
  return Link().set(keys::kGame, "custom").set("text", texts[name].get<std::string>());
}

// A link that names no game of its own changes the `usual` one.
Link boardFrom(const Link& given, const Link& usual) {
  return given.has(keys::kGame) ? given : Link(usual).setAll(given);
}

Link readBoard(const JsonField& owner, const std::string& name, const Link& usual) {
  return boardFrom(readRuleFile(owner.optional("file")).setAll(owner.optional(name).link()), usual);
}

Link readSolution(const JsonField& field) {
  Link solution = field.link();
  if (const Link rest = solution.without({KeyRole::Work}); !rest.entries().empty())
    field.refuse(Message("lessonFile.notWork").with("value", excerpt(rest.entries().front().key)));
  return solution;
}

StepKind kindOf(const LessonStep& step, const JsonField& field) {
  const std::vector<bool> ways{step.board.has(keys::kTask), !step.options.empty(), !step.cells.empty(),
                               !step.rules.empty()};
  if (std::ranges::count(ways, true) > 1) field.refuse("lessonFile.oneWayToAnswer");
  if (!std::ranges::contains(ways, true)) return StepKind::Game;
  if (step.board.has(keys::kTask)) return StepKind::Task;
  if (step.text.empty()) field.optional("text").refuse("lessonFile.missing");
  if (!step.rules.empty()) return StepKind::Rules;
  return step.options.empty() ? StepKind::Cells : StepKind::Options;
}

LessonStep readStep(const JsonField& field, std::string id, const Link& usualGame, bool isOpenTask) {
  field.allowOnly(
      "id,edition,board,file,formerly,about,text,options,cells,why,then,reveal,leads,claims,solution,proves,"
      "extra,typed,because,rules,same");
  LessonStep step{.id = std::move(id),
                  .board = readBoard(field, "board", usualGame),
                  .about = field.optional("about").wording(),
                  .text = field.optional("text").wording(),
                  .options = readOptions(field.optional("options"), isOpenTask),
                  .cells = field.optional("cells").string(),
                  .why = field.optional("why").wording(),
                  .then = field.optional("then").wording(),
                  .reveal = readReveal(field.optional("reveal")),
                  .leads = field.optional("leads").link(),
                  .solution = readSolution(field.optional("solution")),
                  .proves = field.optional("proves").choice<ProofReach>(kProofReaches),
                  .isTyped = readFlag(field.optional("typed")),
                  .rules = field.optional("rules").string(),
                  .asksOnlyWinners = field.optional("same").choice<bool>("moves,winners")};
  for (const JsonField& reason : field.optional("because").items(kMostItems)) {
    step.reasons.push_back(reason.wording());
  }
  const auto isNumber = [](const QuizOption& option) {
    return parseInteger(option.text.in(english()).text()).has_value();
  };
  if (step.isTyped && (step.options.empty() || !std::ranges::all_of(step.options, isNumber)))
    field.optional("typed").refuse("lessonFile.typedNumbers");
  if (!step.rules.empty() && step.solution.entries().empty()) step.solution.set(kDraftKey, step.rules);
  if (step.board.entries().empty()) field.optional("board").refuse("lessonFile.missing");
  step.kind = kindOf(step, field);
  for (const JsonField& board : field.optional("formerly").items(kMostItems)) {
    step.formerBoards.push_back(boardFrom(board.link(), usualGame));
  }
  for (const JsonField& claim : field.optional("claims").items(kMostItems)) {
    step.claims.push_back(readClaim(claim));
  }
  return step;
}

std::optional<LibraryEntry> readShelf(const JsonField& field) {
  if (!field.optional("level").isGiven() && !field.optional("kind").isGiven()) return std::nullopt;
  const JsonField level = field.required("level");
  const int number = level.number().value_or(1);
  if (number < 1 || number > kHardestLevel) {
    level.refuse(
        Message("error.notInRange").with("value", number).with("lowest", 1).with("highest", kHardestLevel));
  }
  return LibraryEntry{field.required("kind").choice<GameKind>(kGameKinds), number};
}

LessonCover readCover(const JsonField& field) {
  LessonCover cover{.name = readName(field.required("name")),
                    .title = field.required("title").wording(),
                    .about = field.optional("about").wording(),
                    .credit = field.optional("credit").wording(),
                    .keywords = field.optional("keywords").wording(),
                    .shelf = readShelf(field)};
  cover.address.set(keys::kLesson, cover.name);
  if (field.optional("picture").isGiven()) cover.picture = field.optional("picture").link();
  if (cover.shelf) {
    cover.stepIds = {kPlayStepId, kWhoStepId};
    cover.stepEditions = {1, 1};
    cover.extras = {false, false};
    if (!cover.picture) cover.picture = readBoard(field, "game", {}).setAll(field.optional("small").link());
  }
  for (const JsonField& step : field.required("steps").items(kMostSteps)) {
    const JsonField given = step.optional("id");
    const std::string id = given.isGiven() ? readName(given) : std::to_string(cover.stepIds.size() + 1);
    if (std::ranges::contains(cover.stepIds, id))
      given.refuse(Message("lessonFile.repeatedId").with("value", id));
    cover.stepIds.push_back(id);
    cover.stepEditions.push_back(step.optional("edition").number().value_or(1));
    cover.extras.push_back(readFlag(step.optional("extra")));
  }
  const std::string numbered = field.optional("numbered").string();
  for (const std::string_view id : split(numbered, ',')) {
    const auto isNumber = [](const std::string& each) { return parseInteger(each).has_value(); };
    if (!std::ranges::contains(cover.stepIds, id) || std::ranges::any_of(cover.stepIds, isNumber))
      field.optional("numbered").refuse(Message("lessonFile.badNumbered").with("value", excerpt(id)));
    cover.numbered.emplace_back(id);
  }
  return cover;
}

std::vector<std::string> readSources(const JsonField& field) {
  const std::string list = field.string();
  std::vector<std::string> sources;
  for (const std::string_view name : split(list, ',')) {
    sources.emplace_back(name);
    if (!hasTranslation("source." + sources.back()))
      field.refuse(Message("lessonFile.unknownSource").with("value", excerpt(name)));
  }
  return sources;
}

ModelSolution readModel(const JsonField& field) {
  if (!field.isGiven()) return {};
  field.allowOnly("how,why,ends,computed");
  const auto argued = [&](const char* part) {
    return (field.optional("computed").isGiven() ? field.optional(part) : field.required(part)).wording();
  };
  return {field.required("how").wording(), argued("why"), argued("ends"),
          field.optional("computed").wording()};
}

void readProblem(const JsonField& root, const Link& game, Lesson& problem) {
  if (game.entries().empty()) root.optional("game").refuse("lessonFile.missing");
  const std::optional<int> score = root.optional("score").number();
  const JsonField small = root.optional("small");
  if (score && (small.isGiven() || root.optional("winner").isGiven()))
    root.optional("score").refuse("lessonFile.scoreAlone");
  const JsonField winner = score ? root.optional("winner") : root.required("winner");
  problem.answer = {game, winner.choice<PublishedWinner>(kWinners),
                    root.required("argument").choice<Technique>(kArguments), score,
                    readModel(root.optional("model"))};
  problem.steps = openingSteps(game, small.isGiven() ? std::optional(small.link()) : std::nullopt,
                               problem.answer->winner);
  for (LessonStep& step : problem.steps) {
    step.about = root.optional("opening").wording();
  }
  if (!score) return;
  problem.steps.back().board.set(keys::kTask, "score");
  problem.steps.back().then = {};
}

Lesson readWhole(const JsonField& root) {
  // Before all else, since a newer format would seem to be full of faults.
  const JsonField format = root.optional("format");
  if (const int version = format.number().value_or(kFormat); version != kFormat)
    format.refuse(Message("lessonFile.otherFormat").with("value", version).with("known", kFormat));
  root.allowOnly(
      "format,name,title,about,picture,sources,credit,game,file,steps,kind,level,winner,argument,small,"
      "answers,score,opening,keywords,model,numbered");
  Lesson lesson{readCover(root), readSources(root.optional("sources"))};
  const JsonField answers = root.optional("answers");
  const Result<std::string> given =
      choiceOf(std::to_string(answers.number().value_or(1)), keys::kAnswers.choices);
  if (!given) answers.refuse(given.error());
  lesson.isOpenTask = given == "0";
  const Link game = readBoard(root, "game", {});
  if (lesson.shelf) readProblem(root, game, lesson);
  for (const char* ofProblem : {"winner", "argument", "small", "score", "opening", "keywords", "model"}) {
    if (!lesson.shelf && root.optional(ofProblem).isGiven())
      root.optional("level").refuse("lessonFile.missing");
  }
  for (const JsonField& step : root.optional("steps").items(kMostSteps)) {
    lesson.steps.push_back(readStep(step, lesson.stepIds[lesson.steps.size()], game, lesson.isOpenTask));
    const bool hasOwnGame = step.optional("file").isGiven() || step.optional("board").link().has(keys::kGame);
    if (root.optional("small").isGiven() && !hasOwnGame)
      lesson.steps.back().realGame = game.only({KeyRole::Position});
  }
  return lesson;
}

std::vector<IndexEntry> readIndex(const JsonField& root) {
  std::vector<IndexEntry> entries;
  for (const JsonField& entry : root.items(kMostSteps)) {
    entries.push_back({readCover(entry), entry.required("resource").string()});
  }
  return entries;
}

template <typename Content>
Result<Content> readFile(std::string_view text, Content (*read)(const JsonField& root)) {
  const Result<Json> json = readJsonFile(text);
  if (!json) return failure(json.error());
  std::optional<Message> fault;
  Content content = read(JsonField(*json, fault));
  if (fault) return failure(*fault);
  return content;
}

}  // namespace

std::vector<LessonStep> openingSteps(const Link& game, const std::optional<Link>& small,
                                     PublishedWinner winner) {
  Link played = Link(game).setAll(small.value_or(Link()));
  if (!played.has(keys::kOpponent)) played.set(keys::kOpponent, "medium");
  LessonStep play{.id = kPlayStepId,
                  .kind = StepKind::Game,
                  .board = std::move(played),
                  .text = {.builtIn = small ? "problem.play.small" : "problem.play"}};
  LessonStep who{.id = kWhoStepId, .board = Link(game).set(keys::kOpponent, ""), .then = whoWins(winner)};
  if (small) {
    who.kind = StepKind::Options;
    who.text.builtIn = "problem.who.large";
    who.options = winnerOptions(winner);
    who.then.builtIn = "problem.who.right";
  } else {
    who.board.set(keys::kTask, "who");
  }
  return {std::move(play), std::move(who)};
}

Result<Lesson> readLesson(std::string_view text) {
  return readFile(text, readWhole);
}

Result<std::vector<IndexEntry>> readLessonIndex(std::string_view text) {
  return readFile(text, readIndex);
}

Result<LessonClaim> parseClaim(std::string_view text) {
  const auto malformed = [&] { return failure(Message("claim.malformed").with("value", excerpt(text))); };
  std::vector<std::string_view> words = split(text, ' ');
  std::erase(words, "");
  if (words.size() < 3 || words[words.size() - 2] != "is") return malformed();
  LessonClaim claim{.measure = std::string(words.front()), .value = std::string(words.back())};
  for (size_t index = 1; index + 2 < words.size(); ++index) {
    const bool isKeys = words[index].contains('=');
    if (isKeys ? !claim.keys.entries().empty() : !claim.argument.empty()) return malformed();
    const Result<Link> keys = isKeys ? Link::parse(words[index]) : claim.keys;
    if (!keys) return failure(keys.error());
    claim.keys = *keys;
    if (!isKeys) claim.argument = words[index];
  }
  return claim;
}

}  // namespace vidlicka
