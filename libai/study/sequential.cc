#include "libai/study/sequential.h"

#include <algorithm>

namespace vedette {

void GainTest::add(double difference) {
  // No one game can then empty a purse.
  constexpr double kGreatestStake = 0.8;
  // Kelly's stake for a gambler who is right, from the earlier games alone.
  const double stake =
      std::min(kGreatestStake, kMisplay / (differences_.variance() + kMisplay * kMisplay));
  differences_.add(difference);
  if (finding_ != Finding::open) return;
  // Subtracting luck can take a difference a little beyond what a game can give.
  const double gain = std::clamp(difference, -1.0, 1.0) - allowance_;
  purse_for_ *= 1 + stake * gain;
  purse_against_ *= 1 + stake * (kMisplay - gain);
  if (purse_against_ >= 1 / kMisses) finding_ = Finding::no_misplay;
  if (purse_for_ >= tests_ / kFalseAlarms) finding_ = Finding::misplay;
}

}  // namespace vedette
