#pragma once

#include <cstdint>
#include <string_view>

namespace vidlicka::teach {

// Each list has the names of its enum's values, in their order.
enum class GameKind : std::uint8_t { Heaps, Numbers, Pieces, Placing, Lines, Other };
constexpr std::string_view kGameKinds = "heaps,numbers,pieces,placing,lines,other";

enum class Argument : std::uint8_t { Table, Invariant, Parity, Mirror, Pairing, Xor, Cases, Other };
constexpr std::string_view kArguments = "table,invariant,parity,mirror,pairing,xor,cases,other";

enum class Winner : std::uint8_t { First, Second, Draw };
constexpr std::string_view kWinners = "first,second,draw";

constexpr int kHardestLevel = 3;

// What the library sorts a problem by. It tells nothing of the answer.
struct Shelf {
  GameKind kind = GameKind::Other;
  int level = 1;
};

}  // namespace vidlicka::teach
