#include "exercises/reply/editor.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "link/keys.hpp"

namespace vidlicka::reply {
namespace {

void unpair(Partners& partners, Cell place) {
  if (partners[place] != kNoPartner) partners[std::exchange(partners[place], kNoPartner)] = kNoPartner;
}

Widget turnChoice(const Plan& plan, const Strategy::Edit& edit) {
  const bool isFirst = plan.opens() || plan.picksOpening;
  const auto choose = [keys = plan.link(), edit](const std::string& turn) {
    edit(Link(keys).set(kOpenKey, "").set(kPickKey, turn == "first" ? "opening" : ""));
  };
  return ui::choice("turn-order", "reply.turn", ui::optionsFrom("second,first", "reply.turn."),
                    isFirst ? "first" : "second", choose)
      .unlabelled();
}

Widget methodMenu(const Plan& plan, const Strategy::Edit& edit) {
  std::vector<Method> methods = methodsToOffer(plan.places.get());
  if (plan.method && !std::ranges::contains(methods, *plan.method)) methods.push_back(*plan.method);
  std::vector<ui::Option> options;
  if (!plan.method) options.push_back({"none", "reply.method.none"});
  for (const Method method : methods) {
    options.push_back({std::string(nameOf(method)), wordsOf(method, plan.places.get())});
  }
  Link keys = plan.link();
  if (plan.picked) keys.set(kPickKey, "");
  const std::string chosen(plan.method ? nameOf(*plan.method) : "none");
  const auto choose = [keys, chosen, edit](const std::string& name) {
    if (name != chosen) edit(Link(keys).set(kReplyKey, name));
  };
  return ui::menu("method", "reply.method", options, chosen, choose);
}

Widget openingRow(const Plan& plan, const Strategy::Edit& edit) {
  const auto change = [keys = plan.link(), edit] {
    edit(Link(keys).set(kOpenKey, "").set(kPickKey, "opening"));
  };
  return ui::row("opening", {ui::text(Message("reply.opening").with("move", plan.opened->lastMoveLabel())),
                             ui::button("change-opening", "reply.changeOpening", change).shownAs(Icon::Edit)})
      .as(Role::TitleBar);
}

Widget goalChoice(const Plan& plan, const Strategy::Edit& edit) {
  const auto choose = [keys = plan.link(), edit](const std::string& goal) {
    edit(Link(keys).set(keys::kGoal, goal));
  };
  return ui::choice("goal", "plan.goal", ui::optionsFrom(keys::kGoal.choices, "plan.goal."),
                    plan.link().get(keys::kGoal, "win"), choose);
}

Widgets planInWords(const Plan& plan) {
  if (!plan.method) return {ui::text("reply.paper")};
  Widgets lines;
  if (plan.opens())
    lines.push_back(ui::text(Message("reply.opening").with("move", plan.opened->lastMoveLabel())));
  lines.push_back(
      ui::text(Message("reply.inWords").with("method", wordsOf(*plan.method, plan.places.get()))));
  return lines;
}

// A line between two cards of a row, or two heaps, would run over those between them.
void labelPartner(Scene& scene, Cell cell, const std::string& partner, Tone tone) {
  if (auto* cards = std::get_if<CardsLayout>(&scene.layout); cards != nullptr && scene.hasPlace(cell)) {
    CardsLayout::Card& card = cards->cards[cell];
    card.label += (card.label.empty() ? "→" : " →") + partner;
    if (card.tone == Tone::Plain) card.tone = tone;
  }
  if (auto* heaps = std::get_if<HeapsLayout>(&scene.layout)) {
    const int index = HeapsLayout::spotOf(cell)->heap;
    heaps->heaps[index].label = Message::literal(std::to_string(index + 1) + "→" + partner);
    heaps->heaps[index].tone = tone;
  }
}

void drawPairs(Scene& scene, const Places& places, const State& state, const Partners& partners) {
  const bool isInLayers = scene.isGrid() && scene.board.layers() > 1;
  const auto labelOfPartner = [&](Cell place) {
    return places.areKnownByFaces() ? places.labelOf(place) : places.nameOf(place);
  };
  auto* graph = std::get_if<GraphLayout>(&scene.layout);
  int drawn = 0;
  for (Cell place = 0; place < std::ssize(partners); ++place) {
    const Cell partner = partners[place];
    if (partner <= place) continue;
    // By the place, so that a pair keeps its colour as others come and go.
    const Tone tone = kindTone(place);
    const std::string number = std::to_string(++drawn);
    const std::optional<Cell> one = places.cellOf(state, place);
    const std::optional<Cell> other = places.cellOf(state, partner);
    const Message words =
        Message("reply.pair").with("one", places.labelOf(place)).with("other", places.labelOf(partner));
    if (graph != nullptr && one && other) {
      graph->edges.push_back({*one, *other, tone});
      graph->nodes[*one].words = graph->nodes[*other].words = words;
    } else if (places.arrangement() == PlaceLayout::Row) {
      if (one) labelPartner(scene, *one, labelOfPartner(partner), tone);
      if (other) labelPartner(scene, *other, labelOfPartner(place), tone);
    } else if (one && other && isInLayers) {
      scene.marks.push_back({*one, Figure::Wash, tone, words, number});
      scene.marks.push_back({*other, Figure::Wash, tone, words, number});
    } else if (one && other) {
      scene.strokes.push_back({{*one, *other}, tone, false, words});
    }
  }
}

}  // namespace

void showPlanEditor(View& view, const Plan& plan, bool inLesson, Strategy::Editing editing) {
  const Strategy::Edit& edit = editing.edit;
  view.controls.push_back(methodMenu(plan, edit));
  Widgets turn{turnChoice(plan, edit)};
  turn.append_range(editing.buttons);
  view.controls.push_back(ui::row("turn-row", std::move(turn)).as(Role::TitleBar));
  if (plan.opens()) view.controls.push_back(openingRow(plan, edit));

  // Under the normal ending, only endless play is a draw, and few such games have any.
  const bool mayEndInDraw = plan.start->mayDraw() && !plan.start->traits().normalPlay;
  if (!inLesson && (mayEndInDraw || plan.goal == Goal::NotLose))
    view.controls.push_back(goalChoice(plan, edit));
  if (plan.goal == Goal::NotLose && plan.method != Method::Any)
    view.controls.push_back(ui::note("reply.spare"));
  if (plan.method == Method::Axis) view.controls.push_back(ui::note("reply.axis"));
  if (plan.method == Method::Pairs && plan.link().get(kReplyKey) != nameOf(Method::Pairs)) {
    const auto clear = [keys = plan.link(), edit] {
      edit(Link(keys).set(kReplyKey, nameOf(Method::Pairs)).set(kPickKey, ""));
    };
    view.controls.push_back(
        ui::row("pair-tools", {ui::button("clear-pairs", "reply.clearPairs", clear).withIcon(Icon::Erase)}));
  }
  view.handout = planInWords(plan);
}

Plan withTap(Plan plan, const Game& shown, const Touch& touch) {
  const auto placeAt = [&](Cell cell) { return plan.places->placeAt(shown.state(), cell); };
  const std::optional<Cell> place = placeAt(touch.cell);
  if (!place || std::ranges::binary_search(plan.places->scene().blocked, *place)) return plan;
  const bool isDrag = touch.draggedFrom && touch.draggedFrom != touch.cell;
  const std::optional<Cell> first = isDrag ? placeAt(*touch.draggedFrom) : plan.picked;
  plan.picked = first ? std::nullopt : place;
  if (!first) return plan;
  unpair(plan.partners, *first);
  unpair(plan.partners, *place);
  if (first == place) return plan;
  plan.partners[*first] = *place;
  plan.partners[*place] = *first;
  return plan;
}

void drawPlan(Scene& scene, const Plan& plan, const Game& shown, const std::optional<RingAxis>& axis) {
  // An overlay may have put another picture in the game's place.
  if (!plan.places || !plan.method || scene.movesByPlace) return;
  const std::optional<Mirror> mirror = mirrorOf(*plan.method);
  if (mirror && scene.isGrid() && scene.board.layers() == 1) {
    scene.mirror = static_cast<MirrorMark>(*mirror);
    return;
  }
  drawPairs(scene, *plan.places, shown.state(), axis ? axis->partners() : plan.partners);
  if (!plan.picked) return;
  if (const std::optional<Cell> cell = plan.places->cellOf(shown.state(), *plan.picked))
    scene.marks.push_back(selectedMark(*cell));
}

void drawMissingAnswer(Scene& scene, const Plan& plan, const Game& shown, const std::vector<Cell>& places) {
  for (const Cell place : places) {
    const std::optional<Cell> cell = plan.places->cellOf(shown.state(), place);
    if (cell && scene.hasPlace(*cell))
      scene.marks.push_back({*cell, Figure::Frame, Tone::Loss, "reply.mark.missing"});
  }
}

}  // namespace vidlicka::reply
