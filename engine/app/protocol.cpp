#include "app/protocol.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/json.hpp"
#include "core/resource.hpp"
#include "language/advice.hpp"
#include "picture/painters.hpp"
#include "picture/palette.hpp"
#include "picture/picture.hpp"
#include "picture/words.hpp"

namespace vidlicka {
namespace {

constexpr int kMostElements = 1024;
// Past that, only the cells this near to the keyboard's cursor get elements.
constexpr int kWindowReach = 5;
// With more cells in view, their elements would hold up the picture.
constexpr int kMostAtOnce = 400;

// In hundredths of a pixel, since whole numbers are far cheaper to write.
Json boxJson(const Box& box) {
  Json json = Json::array();
  for (const float length : {box.x, box.y, box.width, box.height}) {
    json.push_back(static_cast<int>(std::lround(length * 100)));
  }
  return json;
}

std::vector<Cell> cellsWithElements(const Scene& scene, const Arrangement& layout, Cell cursor) {
  const Board& board = scene.board;
  std::vector<Cell> cells;
  if (!scene.isGrid() || cursor >= board.cellCount() || layout.countInView() <= kMostElements) {
    cells = layout.placesInView();
  } else {
    for (int row = std::max(0, board.rowOf(cursor) - kWindowReach);
         row < std::min(board.rows(), board.rowOf(cursor) + kWindowReach + 1); ++row) {
      for (int column = std::max(0, board.columnOf(cursor) - kWindowReach);
           column < std::min(board.columns(), board.columnOf(cursor) + kWindowReach + 1); ++column) {
        cells.push_back(board.cellAt(row, column, board.layerOf(cursor)));
      }
    }
  }
  std::erase_if(cells, [&](Cell cell) { return !layout.isVisible(cell); });
  if (cells.size() <= kMostElements) return cells;
  const Point centre = layout.boxOf(cursor).centre();
  std::ranges::nth_element(cells, cells.begin() + kMostAtOnce, {},
                           [&](Cell cell) { return (layout.boxOf(cell).centre() - centre).length(); });
  cells.resize(kMostAtOnce);
  return cells;
}

// Where a finger's drag belongs to the picture, and must not scroll the page.
void addGrips(Json& stage, const View& view, const Picture& picture) {
  const Arrangement& board = *picture.board;
  Json& pieces = stage["pieces"] = Json::array();
  for (const Mark& mark : view.stage->scene.marks) {
    if (view.dragPaints || !isDraggable(mark) || !view.stage->scene.hasPlace(mark.cell)) continue;
    if (board.isVisible(mark.cell)) pieces.push_back(boxJson(board.boxOf(mark.cell).within(board.window())));
  }
  if (!picture.space.empty()) stage["space"] = boxJson(picture.space);
  if (!board.zoomedIn()) return;
  const Box& range = board.panRange();
  const Point corner = board.content().topLeft();
  Json& pans = stage["pans"];
  pans["box"] = boxJson(board.room());
  pans["left"] = corner.x > range.x + 1;
  pans["right"] = corner.x < range.right() - 1;
  pans["up"] = corner.y > range.y + 1;
  pans["down"] = corner.y < range.bottom() - 1;
}

// As the eye reads them: a row of the grid runs across all the layers that stand side by side.
Json rowsOfCells(const Scene& scene, const Arrangement& layout, Cell cursor, const Language& language) {
  std::map<float, std::multimap<float, Cell>> rows;
  for (const Cell cell : cellsWithElements(scene, layout, cursor)) {
    const Box box = layout.boxOf(cell);
    rows[box.y].emplace(box.x, cell);
  }
  const SceneWords words(scene);
  Json json = Json::array();
  for (const auto& [y, row] : rows) {
    Json& cells = json.emplace_back(Json::array());
    for (const auto& [x, cell] : row) {
      Json& element = cells.emplace_back();
      element["cell"] = scene.nameOf(cell);
      element["label"] = say(words.about(cell), language);
      element["box"] = boxJson(layout.boxOf(cell).within(layout.window()));
    }
  }
  return json;
}

// The shell shows a plain field until these have come. Both are ordered at once.
bool hasCodeEditor(Role role) {
  if (role != Role::Rules) return role == Role::Program && askResource("editor");
  const bool hasGlossary = askResource(language::kGlossary).has_value();
  return askResource("editor") && hasGlossary;
}

Json termJson(const language::Term& term) {
  return {{"word", term.word},
          {"category", nameOf(term.category)},
          {"code", term.code},
          {"meaning", term.meaning}};
}

Json describeAdvice(const language::Advice& advice, const Language& language) {
  Json json{{"colours", Json::array()},
            {"word", {advice.word.from, advice.word.to}},
            {"completions", Json::array()}};
  for (const language::Stretch& stretch : advice.colours) {
    // Names keep the text's own colour.
    if (stretch.category == language::Category::Name) continue;
    json["colours"].push_back(Json::array({stretch.from, stretch.to, nameOf(stretch.category)}));
  }
  if (advice.help) json["help"] = termJson(*advice.help);
  for (const language::Term& term : advice.completions) {
    json["completions"].push_back(termJson(term));
  }
  // What CodeMirror says to a screen reader, under its own words for it.
  json["phrases"] = {{"Completions", say("advice.completions", language)},
                     {"Selection deleted", say("advice.deleted", language)}};
  return json;
}

void hearOfJob(App& app, const Json& event) {
  const Result<Job> job = Job::read(event["job"].get<std::string>());
  if (!job) return app.reportTrouble(job.error());
  if (event["type"] == "reports") return app.context().oracle.receive(*job, event["reports"], event["done"]);
  // No worker could finish the job, so it gets a moment of the page's own time.
  constexpr double kMoment = 0.25;
  app.context().oracle.runHere(*job, kMoment);
  app.reportTrouble("trouble.worker");
}

}  // namespace

const char* shellName(WidgetKind kind) {
  switch (kind) {
    case WidgetKind::Heading: return "heading";
    case WidgetKind::Text: return "text";
    case WidgetKind::Feedback: return "feedback";
    case WidgetKind::Code: return "code";
    case WidgetKind::Legend: return "legend";
    case WidgetKind::Progress: return "progress";
    case WidgetKind::Button: return "button";
    case WidgetKind::Toggle: return "toggle";
    case WidgetKind::Item: return "item";
    case WidgetKind::Choice: return "choice";
    case WidgetKind::Menu: return "menu";
    case WidgetKind::Option: return "option";
    case WidgetKind::Slider: return "slider";
    case WidgetKind::Field: return "field";
    case WidgetKind::TextArea: return "text-area";
    case WidgetKind::Number: return "number";
    case WidgetKind::FileOpener: return "file-opener";
    case WidgetKind::Link: return "link";
    case WidgetKind::Address: return "address";
    case WidgetKind::Card: return "card";
    case WidgetKind::Row: return "row";
    case WidgetKind::Stack: return "stack";
    case WidgetKind::Group: return "group";
    case WidgetKind::Fold: return "fold";
    case WidgetKind::Table: return "table";
    case WidgetKind::Snippet: return "snippet";
    case WidgetKind::Preview: return "preview";
    case WidgetKind::Figure: return "figure";
  }
  std::unreachable();
}

const char* shellName(Role role) {
  switch (role) {
    case Role::Plain: return "plain";
    case Role::Primary: return "primary";
    case Role::Entry: return "entry";
    case Role::Done: return "done";
    case Role::Brand: return "brand";
    case Role::Download: return "download";
    case Role::Note: return "note";
    case Role::Lead: return "lead";
    case Role::Question: return "question";
    case Role::Verdict: return "verdict";
    case Role::Rules: return "rules";
    case Role::Program: return "program";
    case Role::Blank: return "blank";
    case Role::Ruled: return "ruled";
    case Role::Tabs: return "tabs";
    case Role::Brushes: return "brushes";
    case Role::Tight: return "tight";
    case Role::Chips: return "chips";
    case Role::Cards: return "cards";
    case Role::Columns: return "columns";
    case Role::TitleBar: return "title-bar";
    case Role::Moves: return "moves";
    case Role::Answers: return "answers";
    case Role::Steps: return "steps";
    case Role::GameList: return "game-list";
    case Role::RuleList: return "rule-list";
    case Role::Active: return "active";
    case Role::Callout: return "callout";
  }
  std::unreachable();
}

const char* shellName(Icon icon) {
  switch (icon) {
    case Icon::Undo: return "undo";
    case Icon::Redo: return "redo";
    case Icon::Restart: return "restart";
    case Icon::Hint: return "hint";
    case Icon::Verdict: return "verdict";
    case Icon::Review: return "review";
    case Icon::Tree: return "tree";
    case Icon::First: return "first";
    case Icon::Previous: return "previous";
    case Icon::Next: return "next";
    case Icon::Last: return "last";
    case Icon::Play: return "play";
    case Icon::Pause: return "pause";
    case Icon::Stop: return "stop";
    case Icon::Up: return "up";
    case Icon::Down: return "down";
    case Icon::Plus: return "plus";
    case Icon::Minus: return "minus";
    case Icon::Close: return "close";
    case Icon::Check: return "check";
    case Icon::Erase: return "erase";
    case Icon::Edit: return "edit";
    case Icon::Rotate: return "rotate";
    case Icon::Shuffle: return "shuffle";
    case Icon::Open: return "open";
    case Icon::Save: return "save";
    case Icon::Print: return "print";
    case Icon::Share: return "share";
    case Icon::Help: return "help";
    case Icon::Language: return "language";
    case Icon::Fork: return "fork";
  }
  std::unreachable();
}

const char* shellName(EffectKind kind) {
  switch (kind) {
    case EffectKind::Store: return "store";
    case EffectKind::Announce: return "announce";
    case EffectKind::SaveFile: return "save-file";
    case EffectKind::SavePng: return "save-png";
    case EffectKind::SaveScript: return "save-script";
    case EffectKind::Print: return "print";
  }
  std::unreachable();
}

Json WidgetWriter::write(const Widget& widget) const {
  Json json = Json::object();
  const auto put = [&](const char* key, const std::string& text) {
    if (!text.empty()) json[key] = text;
  };
  put("kind", shellName(widget.kind));
  put("id", widget.id);
  put("label", say(widget.label, *context_.language));
  put("detail", say(widget.detail, *context_.language));
  put("value", widget.value);
  put("error", say(widget.error, *context_.language));
  // The place in a field's error is one in some other text, such as the rules in a pasted link.
  const std::optional<Location>& at = widget.error.origin().at;
  if (at && widget.kind == WidgetKind::TextArea) json["errorAt"] = Json::array({at->line, at->column});
  if (widget.kind == WidgetKind::TextArea && hasCodeEditor(widget.role)) json["hasEditor"] = true;
  if (widget.role != Role::Plain) put("role", shellName(widget.role));
  if (widget.icon) put("icon", shellName(*widget.icon));
  if (widget.labelHidden) json["labelHidden"] = true;
  if (widget.reportsTyping) json["reportsTyping"] = true;
  if (widget.range.least < 0) json["signed"] = true;
  put("symbol", widget.symbol);
  if (widget.on) json["on"] = true;
  if (widget.disabled) json["disabled"] = true;
  if (widget.range.most > 0) json["most"] = widget.range.most;
  if (widget.tone) {
    put("strong", hexOf(paletteFor(dark_).strong(*widget.tone)));
    put("soft", hexOf(paletteFor(dark_).soft(*widget.tone)));
  }
  if (widget.target) json["link"] = context_.leadingTo(*widget.target).text();
  if (widget.picture) put("svg", writeSvg(drawThumbnail(*widget.picture, {0, 0, 200, 140}, dark_), "", ""));
  if (!widget.children.empty()) json["children"] = write(widget.children);
  return json;
}

Json WidgetWriter::write(const Widgets& widgets) const {
  Json list = Json::array();
  for (const Widget& widget : widgets) {
    const bool onlyHoldsOthers = widget.kind == WidgetKind::Row || widget.kind == WidgetKind::Stack ||
                                 widget.kind == WidgetKind::Group;
    if (!onlyHoldsOthers || !widget.children.empty()) list.push_back(write(widget));
  }
  return list;
}

Json describeEffect(const Effect& effect) {
  return {{"kind", shellName(effect.kind)}, {"name", effect.name}, {"value", effect.value}};
}

Json describeStage(App& app, Elements elements) {
  const Picture& picture = *app.stage().picture();
  const Scene& scene = app.view().stage->scene;
  const Language& language = *app.context().language;

  Json stage = Json::object();
  stage["height"] = static_cast<int>(picture.drawing.height);
  stage["zoomable"] = picture.board->zoomable();
  const auto* graph = std::get_if<GraphLayout>(&scene.layout);
  const bool isGameGraph = graph != nullptr && graph->placing == GraphLayout::Placing::Layers;
  stage["isDetailed"] = scene.inSpace || isGameGraph || !app.view().stage->tree.empty();
  addGrips(stage, app.view(), picture);
  stage["pointing"] = app.stage().pointsAtSomething();
  if (elements == Elements::Unchanged) return stage;

  const std::optional<Cell> cursor = app.stage().settleCursor();
  if (elements == Elements::IfFew && picture.board->countInView() > kMostAtOnce) {
    stage["elementsFollow"] = true;
    return stage;
  }
  stage["label"] = say(Message("stage.label").with("board", titleOf(scene)), language);
  stage["cursor"] = cursor ? scene.nameOf(*cursor) : "";
  stage["rows"] = cursor ? rowsOfCells(scene, *picture.board, *cursor, language) : Json::array();
  stage["buttons"] = Json::array();
  for (const Region& region : picture.drawing.regions) {
    if (region.action.empty()) continue;
    Json& button = stage["buttons"].emplace_back();
    button["id"] = region.action;
    button["label"] = say(region.label, language);
    button["box"] = boxJson(region.box);
    if (region.disabled) button["disabled"] = true;
    if (region.expanded) button["expanded"] = *region.expanded;
  }
  return stage;
}

std::unique_ptr<App> startApp(std::string_view environmentJson) {
  const Json given = parseJson(environmentJson);
  Environment environment{
      .dark = given["dark"], .address = given["address"], .workers = given["workers"], .seed = given["seed"]};
  environment.framed = given["framed"];
  environment.inSite = given["inSite"];
  for (const Json& tag : given["languages"]) {
    environment.languages.push_back(tag);
  }
  for (const auto& [key, value] : given["stored"].items()) {
    environment.stored[key] = value;
  }
  return std::make_unique<App>(std::move(environment));
}

std::string handleEvent(App& app, std::string_view eventJson) {
  const Json event = parseJson(eventJson);
  const auto text = [&](const char* key) { return event[key].get<std::string>(); };
  const std::string type = text("type");
  app.setTime(event["now"]);

  if (type == "print") return writeJson(WidgetWriter(app.context(), false).write(app.sheet()));
  if (type == "advice") {
    const Language& language = askLanguage(*app.context().language);
    return writeJson(describeAdvice(language::adviceOn(text("text"), event["caret"], language), language));
  }
  if (type == "elements") return describePage(app, Elements::All);

  bool keyUsed = false;
  if (type == "link") app.open(text("link"), event.value("returning", false));
  if (type == "act") app.act(text("id"), text("value"));
  if (type == "resize") app.stage().resize(event["width"], event["height"]);
  if (type == "key") keyUsed = app.stage().press(text("key"));
  if (type == "focus") app.stage().focusCell(text("cell"), event["points"]);
  if (type == "activate") app.stage().activateCell(text("cell"));
  if (type == "point") app.stage().pointAtButton(text("id"));
  if (type == "blur") app.stage().hover(std::nullopt);
  if (type == "stored") app.context().stored[text("key")] = text("value");
  if (type == "unsaved") app.context().unsaved = event["keys"].get<std::set<std::string>>();
  if (type == "system") {
    app.setSystemDark(event["dark"]);
    app.setAnimates(event["animates"]);
  }
  if (type == "reports" || type == "failed") hearOfJob(app, event);
  if (type == "unavailable") failResource(text("resource"));
  app.refresh();
  return describePage(app, Elements::IfFew, keyUsed);
}

std::string describePage(App& app, Elements elements, bool keyUsed) {
  Context& context = app.context();
  const View& view = app.view();
  const Language& language = askLanguage(*context.language);
  const WidgetWriter widgets(context, app.isDark());

  Json page = Json::object();
  if (const std::optional<Link> link = app.link()) page["link"] = link->text();
  page["navigated"] = app.takeNavigation();
  page["language"] = language.code;
  page["dark"] = app.isDark();
  page["embedded"] = context.preferences.embedded;
  page["title"] = say(view.title, language);
  Widget status = ui::text(view.status);
  if (view.statusTone != Tone::Plain) status.tone = view.statusTone;
  page["status"] = widgets.write(status);
  // An exercise may have put its own words in place of the game's.
  if (view.finale && say(view.status, language).starts_with(say(view.finale->headline, language))) {
    page["finale"] = {{"headline", say(view.finale->headline, language)},
                      {"lastMoves", say(view.finale->lastMoves, language)},
                      {"isStudentsWin", view.finale->isStudentsWin}};
  }
  page["alert"] = say(view.alert, language);
  page["header"] = widgets.write(app.header());
  page["dialog"] = widgets.write(app.dialog());
  page["intro"] = widgets.write(view.intro);
  page["messages"] = widgets.write(view.messages);
  page["actions"] = widgets.write(view.actions);
  page["more"] = say("frame.more", language);
  page["controls"] = widgets.write(view.controls);
  page["panel"] = widgets.write(context.preferences.embedded ? Widgets{} : view.panel);
  if (view.stage) page["stage"] = describeStage(app, elements);
  page["jobs"] = Json::array();
  for (const Job& job : context.oracle.wanted()) {
    page["jobs"].push_back(job.text());
  }
  page["resources"] = wantedResources();
  if (context.wakeAt) page["wakeAt"] = static_cast<std::int64_t>(std::ceil(*context.wakeAt));
  page["keyUsed"] = keyUsed;
  page["effects"] = Json::array();
  for (const Effect& effect : std::exchange(context.effects, {})) {
    page["effects"].push_back(describeEffect(effect));
  }
  return writeJson(page);
}

}  // namespace vidlicka
