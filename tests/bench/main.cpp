// Usage: bench NAME [WORD...], where NAME.cpp is one of the files beside this one.
#include <cstdio>
#include <map>
#include <string_view>

#include "benchmarks.hpp"
#include "families/bundle.hpp"

int main(int count, char** words) {
  const std::map<std::string_view, bool (*)(BenchWords)> benchmarks{
      {"arguments", benchArguments},  {"finding", benchFinding},       {"heaps", benchHeaps},
      {"lines", benchLines},          {"placing", benchPlacing},       {"replies", benchReplies},
      {"rule_texts", benchRuleTexts}, {"strategies", benchStrategies}, {"tables", benchTables},
  };
  const auto named = benchmarks.find(count > 1 ? words[1] : "");
  if (named == benchmarks.end()) {
    std::puts("Name a benchmark:");
    for (const auto& [name, run] : benchmarks) {
      std::printf("  %s\n", std::string(name).c_str());
    }
    return 2;
  }
  vidlicka::registerBundle();
  return named->second(BenchWords(words, count).subspan(2)) ? 0 : 1;
}
