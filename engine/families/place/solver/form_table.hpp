#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

namespace vidlicka::place {

// Facts about games, each under its whole form. It serves every board, since a form does not say where it
// lies.
class FormTable {
 public:
  // 0 says nothing.
  using Fact = std::uint32_t;

  // When it is full, it starts afresh.
  void limitTo(size_t bytes) { mostBytes_ = bytes; }

  [[nodiscard]] Fact find(const std::string& form) const {
    const auto known = facts_.find(form);
    return known == facts_.end() ? 0 : known->second;
  }

  void store(const std::string& form, Fact fact) {
    constexpr size_t kOverhead = 12 * sizeof(void*);
    if (bytes_ > mostBytes_) {
      facts_.clear();
      bytes_ = 0;
    }
    if (facts_.insert_or_assign(form, fact).second) bytes_ += form.size() + kOverhead;
  }

 private:
  std::unordered_map<std::string, Fact> facts_;
  size_t bytes_ = 0;
  size_t mostBytes_ = 0;
};

}  // namespace vidlicka::place
