#include "course/json_field.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <utility>

#include "core/text.hpp"

namespace vidlicka {
namespace {

// Finds what the library's own parser does not tell: where the text breaks, and a field that is given twice.
class SyntaxCheck final : public Json::json_sax_t {
 public:
  explicit SyntaxCheck(std::string_view text) : text_(text) {}

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(std::int64_t /*value*/) override { return true; }
  bool number_unsigned(std::uint64_t /*value*/) override { return true; }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return true; }
  bool string(std::string& /*value*/) override { return true; }
  bool binary(Json::binary_t& /*value*/) override { return true; }
  bool start_object(size_t /*size*/) override { return open(); }
  bool start_array(size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    constexpr size_t kMostFields = 64;
    std::set<std::string>& seen = fieldsSeen_.back();
    if (!seen.insert(name).second) fault = Message("lessonFile.repeatedField").with("value", excerpt(name));
    if (seen.size() > kMostFields) fault = "lessonFile.tooNested";
    return fault.empty();
  }

  bool parse_error(size_t read, const std::string& /*token*/, const Json::exception& /*error*/) override {
    const Location at = locationAfter(text_.substr(0, std::max<size_t>(read, 1) - 1));
    fault = Message("lessonFile.notJson").with("line", at.line).with("column", at.column);
    return false;
  }

  Message fault;

 private:
  bool open() {
    constexpr size_t kDeepest = 16;
    fieldsSeen_.emplace_back();
    if (fieldsSeen_.size() > kDeepest) fault = "lessonFile.tooNested";
    return fault.empty();
  }

  bool close() {
    fieldsSeen_.pop_back();
    return true;
  }

  std::string_view text_;
  std::vector<std::set<std::string>> fieldsSeen_;
};

}  // namespace

Result<Json> readJsonFile(std::string_view text) {
  if (text.size() > kMaxLinkBytes) return failure("lessonFile.tooLong");
  SyntaxCheck check(text);
  if (!Json::sax_parse(text, &check)) return failure(check.fault);
  return parseJson(text);
}

void JsonField::refuse(Message cause) const {
  if (!*firstFault_) *firstFault_ = lessonFault(place_, std::move(cause));
}

JsonField JsonField::child(const Json* value, std::string place) const {
  JsonField field = *this;
  field.value_ = value;
  field.place_ = std::move(place);
  return field;
}

bool JsonField::expect(bool (Json::*isOfKind)() const noexcept, const char* otherwise) const {
  if (!isGiven()) return false;
  if (!(value_->*isOfKind)()) refuse(otherwise);
  return (value_->*isOfKind)();
}

void JsonField::allowOnly(std::string_view names) const {
  if (!expect(&Json::is_object, "lessonFile.needsObject")) return;
  for (const auto& field : value_->items()) {
    if (const Result<std::string> known = choiceOf(field.key(), names); !known) refuse(known.error());
  }
}

JsonField JsonField::optional(const std::string& name) const {
  const bool isThere = expect(&Json::is_object, "lessonFile.needsObject") && value_->contains(name);
  return child(isThere ? &(*value_)[name] : nullptr, place_.empty() ? name : place_ + "." + name);
}

JsonField JsonField::required(const std::string& name) const {
  JsonField field = optional(name);
  if (!field.isGiven()) field.refuse("lessonFile.missing");
  return field;
}

std::vector<JsonField> JsonField::items(size_t most) const {
  if (!expect(&Json::is_array, "lessonFile.needsList")) return {};
  if (value_->empty() || value_->size() > most) {
    refuse(Message("lessonFile.listLength").with("limit", most));
    return {};
  }
  std::vector<JsonField> fields;
  fields.reserve(value_->size());
  for (const Json& item : *value_) {
    fields.push_back(child(&item, placeOfItem(place_, fields.size())));
  }
  return fields;
}

std::optional<int> JsonField::number() const {
  if (!isGiven()) return std::nullopt;
  const std::optional<int> number = value_->is_number() ? parseInteger(writeJson(*value_)) : std::nullopt;
  if (!number) refuse("lessonFile.needsNumber");
  return number;
}

std::string JsonField::string() const {
  if (!expect(&Json::is_string, "lessonFile.needsString")) return {};
  const std::string_view text = trim(value_->get_ref<const std::string&>());
  if (text.empty()) refuse("lessonFile.blank");
  return std::string(text);
}

Link JsonField::link() const {
  const Result<Link> link = Link::parse(string());
  if (!link) refuse(link.error());
  return link.value_or(Link());
}

int JsonField::choiceIndex(std::string_view names) const {
  if (!isGiven()) return 0;
  const Result<std::string> name = choiceOf(lowerCase(string()), names);
  if (!name) {
    refuse(name.error());
    return 0;
  }
  const std::vector<std::string_view> choices = split(names, ',');
  return static_cast<int>(std::ranges::find(choices, *name) - choices.begin());
}

Wording JsonField::wording() const {
  if (!isGiven()) return {};
  if (!value_->is_object()) return {{{std::string(english().code), string()}}};
  Wording wording;
  std::vector<std::string> codes;
  codes.reserve(languages().size());
  for (const Language& language : languages()) {
    codes.emplace_back(language.code);
    if (const JsonField text = optional(codes.back()); text.isGiven())
      wording.translations[codes.back()] = text.string();
  }
  allowOnly(join(codes, ","));
  if (wording.empty()) refuse("lessonFile.blank");
  return wording;
}

}  // namespace vidlicka
