// Is a battle fair, and does better play pay in it? Give it a scenario file, or a built-in name.
#include <iostream>

#include "libai/studies.h"

int refuse(const absl::Status& error) {
  std::cerr << error.message() << '\n';
  return 2;
}

int main(int count, char** words) {
  const auto position = vedette::Position::load(count > 1 ? words[1] : "skirmish");
  if (!position.ok()) return refuse(position.status());
  const vedette::Schedule schedule{.games = 40, .threads = 2};

  const auto study = vedette::balance(*position, schedule, "best:nodes=100", /*quick=*/true);
  if (!study.ok()) return refuse(study.status());
  std::cout << study->verdict << '\n';
  for (const std::string& finding : study->findings) std::cout << finding << '\n';

  const auto result = vedette::match(*position, "veteran", "recruit", schedule);
  if (!result.ok()) return refuse(result.status());
  std::cout << "A veteran scores " << result->score << " against a recruit (" << result->low
            << " to " << result->high << ")\n";
}
