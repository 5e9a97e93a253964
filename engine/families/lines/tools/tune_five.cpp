// Learns the weights of five in a row from games that the alpha-beta search plays against itself, and writes
// them to standard output as lines/solver/five/weights.inc. It starts from the present weights.
//
//   tune_five ROUNDS GAMES-A-ROUND STEPS-A-MOVE

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <span>
#include <vector>

#include "families/lines/solver/five/player.hpp"

namespace vidlicka::lines::five {
namespace {

constexpr int kSide = 15;

struct Sample {
  PositionKey<CellBits> key;
  Side mover;
  Cell best;
  // The chance that the mover wins.
  double chance;
  bool teachesValue;
  bool teachesPolicy;
};

double chanceOf(double score) {
  return 1 / (1 + std::exp(-score / kScale));
}

// One table of weights, as real numbers that follow their gradient by the Adam method.
class Learner {
 public:
  Learner(std::span<std::int16_t> weights, double rate) : weights_(weights), rate_(rate) {
    for (const std::int16_t weight : weights) {
      parameters_.push_back({.value = static_cast<double>(weight)});
    }
  }

  [[nodiscard]] double operator[](int index) const { return parameters_[index].value; }
  void blame(int index, double gradient) { parameters_[index].gradient += gradient; }

  void step(double pace) {
    for (size_t index = 0; index < parameters_.size(); ++index) {
      auto& [value, gradient, mean, square] = parameters_[index];
      mean += (gradient - mean) / 10;
      square += (gradient * gradient - square) / 100;
      value -= pace * rate_ * mean / (std::sqrt(square) + 0.1);
      gradient = 0;
      weights_[index] = static_cast<std::int16_t>(std::lround(value));
    }
  }

 private:
  struct Parameter {
    double value = 0;
    double gradient = 0;
    double mean = 0;
    double square = 0;
  };

  std::span<std::int16_t> weights_;
  double rate_;
  std::vector<Parameter> parameters_;
};

class Tuner {
 public:
  Tuner() {
    for (int pattern = 0; pattern < kPatterns; ++pattern) {
      pairs_.push_back(pairsOf(pattern));
    }
  }

  void playGames(int games, Steps steps) {
    // The games of weaker weights fade out.
    samples_.resize(samples_.size() * 2 / 3);
    const PatternTable table(weights_);
    for (int game = 0; game < games; ++game) {
      playGame(table, steps);
    }
  }

  void learn() {
    constexpr int kEpochs = 4;
    constexpr int kBatch = 128;
    PatternBoard board(board_);
    for (int epoch = 1; epoch <= kEpochs; ++epoch) {
      std::ranges::shuffle(samples_, random_);
      valueLoss_ = policyLoss_ = 0;
      for (size_t index = 0; index < samples_.size(); ++index) {
        board.load(samples_[index].key);
        if (samples_[index].teachesValue) learnValue(board, samples_[index]);
        if (samples_[index].teachesPolicy) learnPolicy(board, samples_[index]);
        if (index % kBatch != 0) continue;
        for (auto* learners : {&value_, &threat_, &policy_}) {
          for (Learner& learner : *learners) {
            learner.step(1.0 / (epoch * epoch));
          }
        }
      }
    }
    const auto count = [&](auto member) {
      return static_cast<double>(std::ranges::count(samples_, true, member));
    };
    std::fprintf(stderr, "%zu positions; loss of the value %.4f, of the policy %.3f\n", samples_.size(),
                 valueLoss_ / count(&Sample::teachesValue), policyLoss_ / count(&Sample::teachesPolicy));
  }

  void print() const {
    std::puts("// Written by engine/families/lines/tools/tune_five.cpp.");
    printTable("value", weights_.value);
    printTable("threat", weights_.threat);
    printTable("policy", weights_.policy);
  }

 private:
  void playGame(const PatternTable& table, Steps steps) {
    constexpr size_t kMostMoves = 70;
    constexpr size_t kMemory = 1 << 18;
    PatternBoard board(board_, table);
    Budget budget;
    AlphaBeta search(board, budget, kMemory);
    PositionKey<CellBits> key{board.free(), board.free()};
    Side mover = Attacker;
    const auto play = [&](Cell move) {
      (mover == Attacker ? key.defenders : key.attackers).remove(move);
      board.load(key);
      mover = otherThan(mover);
    };
    for (const Cell move : randomOpening()) {
      play(move);
    }
    std::vector<Sample> game;
    while (game.size() < kMostMoves && board.cellsThat(MakesFive, mover).none()) {
      const CellBits& fives = board.cellsThat(MakesFive, otherThan(mover));
      if (fives.any()) {
        play(fives.first());
        continue;
      }
      const CellBits moves = board.sensibleMoves(mover);
      if (moves.none() || board.cellsThat(MakesOpenFour, mover).any() || search.winsByFours(mover)) break;
      budget.setQuota(steps);
      const auto [move, score] = search.choose(mover, moves);
      game.push_back({key, mover, move, chanceOf(score), true, score > -AlphaBeta::kDecided});
      play(move);
    }
    // Each position learns mostly from what the later searches found.
    constexpr double kHindsight = 0.75;
    for (size_t index = game.size(); index-- > 1;) {
      Sample& earlier = game[index - 1];
      const double later = earlier.mover == game[index].mover ? game[index].chance : 1 - game[index].chance;
      earlier.chance += kHindsight * (later - earlier.chance);
    }
    samples_.append_range(game);
  }

  // A few marks close together, anywhere but at the very edge.
  std::vector<Cell> randomOpening() {
    const auto between = [&](int least, int most) {
      return std::uniform_int_distribution(least, most)(random_);
    };
    const int reach = between(2, 3);
    const Cell centre = between(reach, kSide - 1 - reach) * kSide + between(reach, kSide - 1 - reach);
    std::vector<Cell> moves;
    for (const size_t count = between(2, 7); moves.size() < count;) {
      const Cell move = centre + between(-reach, reach) * kSide + between(-reach, reach);
      if (!std::ranges::contains(moves, move)) moves.push_back(move);
    }
    return moves;
  }

  // Calls `visit` with the role and the number of each pair of shapes on the cell.
  void forEachPair(const PatternBoard& board, Side mover, Cell cell, auto visit) const {
    for (const PatternOwner role : {Mover, Waiter}) {
      for (const int pair : pairs_[board.patternAt(cell, role == Mover ? mover : otherThan(mover))]) {
        visit(role, pair);
      }
    }
  }

  void learnValue(const PatternBoard& board, const Sample& sample) {
    const auto forEachWeight = [&](auto visit) {
      for (const Cell cell : board.free()) {
        forEachPair(board, sample.mover, cell, [&](PatternOwner role, int pair) {
          if (pair >= kFirstPairWithTwo) visit(value_[role], pair);
        });
      }
      for (int threat = 0; threat < kThreats; ++threat) {
        if (board.cellsThat(Threat(threat), sample.mover).any()) visit(threat_[Mover], threat);
        if (board.cellsThat(Threat(threat), otherThan(sample.mover)).any()) visit(threat_[Waiter], threat);
      }
    };
    double score = 0;
    forEachWeight([&](const Learner& learner, int index) { score += learner[index]; });
    const double error = chanceOf(score) - sample.chance;
    valueLoss_ += error * error;
    forEachWeight([&](Learner& learner, int index) { learner.blame(index, error); });
  }

  void learnPolicy(const PatternBoard& board, const Sample& sample) {
    const CellBits moves = board.sensibleMoves(sample.mover);
    std::array<double, kMaxCells> odds{};
    double total = 0;
    for (const Cell move : moves) {
      double score = 0;
      forEachPair(board, sample.mover, move,
                  [&](PatternOwner role, int pair) { score += policy_[role][pair]; });
      total += odds[move] = std::exp(score / kScale);
    }
    policyLoss_ -= std::log(odds[sample.best] / total);
    for (const Cell move : moves) {
      const double error = odds[move] / total - (move == sample.best ? 1 : 0);
      forEachPair(board, sample.mover, move,
                  [&](PatternOwner role, int pair) { policy_[role].blame(pair, error); });
    }
  }

  static void printTable(const char* name, const auto& table) {
    constexpr int kPerLine = 16;
    std::printf(".%s = {{\n", name);
    for (const auto& weights : table) {
      for (size_t index = 0; index < weights.size(); ++index) {
        std::printf("%s%d,", index == 0 ? "  {" : index % kPerLine == 0 ? "\n   " : " ", weights[index]);
      }
      std::puts("},");
    }
    std::puts("}},");
  }

  // Cells far from every mark are so many that rounding their weights would drown the rest.
  static constexpr int kFirstPairWithTwo = Two * (Two + 1) / 2;

  Board board_{{kSide, kSide}};
  Weights weights_ = PatternTable::tuned().weights;
  std::array<Learner, 2> value_{{{weights_.value[Mover], 0.6}, {weights_.value[Waiter], 0.6}}};
  std::array<Learner, 2> threat_{{{weights_.threat[Mover], 3}, {weights_.threat[Waiter], 3}}};
  std::array<Learner, 2> policy_{{{weights_.policy[Mover], 4}, {weights_.policy[Waiter], 4}}};
  std::vector<std::array<int, kPairsInPattern>> pairs_;
  std::vector<Sample> samples_;
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a run should be repeatable.
  std::mt19937 random_{1};
  double valueLoss_ = 0;
  double policyLoss_ = 0;
};

}  // namespace
}  // namespace vidlicka::lines::five

int main(int count, char** arguments) {
  if (count != 4) {
    std::fputs("Usage: tune_five ROUNDS GAMES-A-ROUND STEPS-A-MOVE\n", stderr);
    return EXIT_FAILURE;
  }
  const auto number = [&](int index) { return static_cast<int>(std::strtol(arguments[index], nullptr, 10)); };
  vidlicka::lines::five::Tuner tuner;
  for (int round = 0; round < number(1); ++round) {
    tuner.playGames(number(2), number(3));
    tuner.learn();
  }
  tuner.print();
}
