#include "authoring/screens.hpp"

#include <array>

#include "authoring/diagnosis.hpp"
#include "authoring/sweep.hpp"
#include "link/keys.hpp"

namespace vidlicka::authoring {

Link withWayBack(const Context& context, Link target) {
  const std::string left = context.here.text();
  return target.set(keys::kBefore, left.size() < kMaxLinkBytes / 4 ? left : "");
}

void addScreens() {
  declareKeys(std::array{kVary});
  addJobKind(kDiagnosisJob);
  addJobKind(kSweepJob);
  addScreenKind(kSweepScreen);
  addScreenKind(kAuthorScreen);
}

}  // namespace vidlicka::authoring
