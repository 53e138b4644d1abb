// H&M as the plain data that pages, reports and studies are shown.
#pragma once

#include "gamestate/core/scene.h"
#include "gamestate/hm/view.h"

namespace vedette::hm {

template <class Size>
class Staging {
 public:
  explicit Staging(View<Size> view) : view_(view), scenario_(view.field.scenario) {}

  // As in `Battle`.
  Chart chart() const;
  Scene scene() const;
  Gesture gesture(Order order) const;
  std::vector<Blow> blows(Order roll) const;

 private:
  Scene::Unit standing(UnitId id) const;
  int number_at(Cell cell) const;

  View<Size> view_;
  const Scenario& scenario_;
};

}  // namespace vedette::hm
