#include "libai/study/game_source.h"

#include "libai/study/method.h"

namespace vedette {

const Method& GameSource::method() const {
  static const Method usual;
  return usual;
}

}  // namespace vedette
