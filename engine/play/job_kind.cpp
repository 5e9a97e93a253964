#include "play/job_kind.hpp"

#include <utility>

#include "core/text.hpp"
#include "game/registry.hpp"
#include "link/keys.hpp"

namespace vidlicka {

JobPosition JobPosition::of(const Game& game) {
  return {game.link().text()};
}

// Not through a Record, which would end the game at a repetition: the solver knows no history.
Result<GamePtr> JobPosition::open() const {
  const Result<Link> position = Link::parse(link);
  if (!position) return failure(position.error());
  Result<GamePtr> game = openStart(*position);
  const std::string moves = position->get(keys::kPlay);
  for (const std::string_view move : split(moves, ',')) {
    game = game.and_then([&](const GamePtr& before) { return before->play(move); });
  }
  return game;
}

// NOLINTBEGIN(readability-identifier-naming): the JSON library chooses these names.
void to_json(Json& json, const Verdict& verdict) {
  json["value"] = verdict.value;
  if (verdict.score) json["score"] = *verdict.score;
  if (verdict.plies) json["plies"] = *verdict.plies;
}

void from_json(const Json& json, Verdict& verdict) {
  verdict = {json["value"].get<Value>()};
  if (json.contains("score")) json["score"].get_to(verdict.score.emplace());
  if (json.contains("plies")) json["plies"].get_to(verdict.plies.emplace());
}

void to_json(Json& json, const Message& message) {
  json = {{"key", message.key()}, {"text", message.text()}, {"arguments", Json::array()}};
  for (const Message::Argument& argument : message.arguments()) {
    json["arguments"].push_back({{"name", argument.name}, {"value", argument.value}});
  }
  const ErrorOrigin& origin = message.origin();
  if (origin == ErrorOrigin{}) return;
  json["origin"] = {{"kind", origin.kind}, {"linkKey", origin.linkKey}};
  if (origin.at) json["origin"]["at"] = Json::array({origin.at->line, origin.at->column});
}

void from_json(const Json& json, Message& message) {
  const std::string key = json["key"];
  message = key.empty() ? Message::literal(json["text"].get<std::string>()) : Message(key);
  for (const Json& argument : json["arguments"]) {
    const std::string name = argument["name"];
    message = std::move(message).with(name.c_str(), argument["value"].get<Message>());
  }
  if (!json.contains("origin")) return;
  const Json& written = json["origin"];
  ErrorOrigin origin{.kind = written["kind"].get<ErrorKind>(),
                     .linkKey = written["linkKey"].get<std::string>()};
  if (written.contains("at")) origin.at = Location{written["at"][0].get<int>(), written["at"][1].get<int>()};
  message = std::move(message).withOrigin(std::move(origin));
}
// NOLINTEND(readability-identifier-naming)

}  // namespace vidlicka
