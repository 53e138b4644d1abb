#include "tools/study/lab.h"

#include <chrono>

#include "gamestate/core/status.h"
#include "libai/core/in_order.h"
#include "tools/migrations/studies.h"

namespace vedette {
namespace {

/// Trials by their jobs.
using Haul = std::map<std::int64_t, Trial>;

void add_to_parcel(std::string& parcel, std::int64_t job, const Trial& trial) {
  const std::string bytes = packed(trial);
  parcel += absl::StrFormat("%d %d:", job, bytes.size()) + bytes;
}

Haul open_parcels(const std::vector<std::string>& parcels) {
  Haul haul;
  for (const std::string& parcel : parcels) {
    for (const char* at = parcel.c_str(); at < parcel.c_str() + parcel.size();) {
      char* end = nullptr;
      const std::int64_t job = std::strtoll(at, &end, 10);
      const std::size_t size = std::strtoull(end, &end, 10);
      haul[job] = unpacked({end + 1, size}).value();
      at = end + 1 + size;
    }
  }
  return haul;
}

const network::Layout& layout_for(const Tuning& tuning) {
  return rule_set_of(*tuning.battles.front()).layout;
}

absl::StatusOr<SharedWeights> weights_from(const std::string& bytes, const Tuning& tuning) {
  return weights_in(bytes, rule_set_of(*tuning.battles.front()), "the study's weights");
}

}  // namespace

/// One batch. Its jobs are numbered row by row, and a row is one game of each series.
class Lab::Run {
 public:
  Run(Lab& lab, const Batch& batch, const Take& take)
      : lab_(lab),
        kit_(lab.equipment_),
        batch_(batch),
        take_(take),
        width_(std::ssize(batch.series)),
        step_(kit_.shard.count),
        first_(batch.first + (kit_.shard.index + step_ - batch.first % step_) % step_),
        rows_(std::max<std::int64_t>(0, (batch.end - first_ + step_ - 1) / step_)) {}

  /// How many games it will want is not known until one is in.
  void announce() const { lab_.announce("starting on " + batch_.title); }

  absl::Status alone() {
    const auto make = [&](std::int64_t job) -> std::optional<Trial> {
      if (!status().ok()) return std::nullopt;
      std::optional<Trial> trial = look_up(job);
      if (!trial) keep(job, trial.emplace(play(job)));
      return trial;
    };
    VEDETTE_TRY(map_in_order(rows_ * width_, kit_.threads, make, [&](std::optional<Trial> trial) {
      return trial && hand_over(*std::move(trial));
    }));
    return status();
  }

  absl::Status from_the_store() {
    const absl::StatusOr<std::int64_t> end = kit_.store->end_of(batch_.series.front().name);
    VEDETTE_TRY(end.status());
    bool whole = true;
    while (wanted_ > 0 && done_ < rows_ && game_of(done_ * width_) < *end) {
      std::vector<Trial> row;
      for (std::int64_t job = done_ * width_; job < (done_ + 1) * width_; ++job) {
        if (std::optional<Trial> trial = look_up(job)) row.push_back(*std::move(trial));
      }
      whole = whole && std::ssize(row) == width_;
      if (std::ssize(row) == width_) wanted_ = take_(game_of(done_ * width_), row);
      ++done_;
    }
    if (!whole || (wanted_ > 0 && done_ < rows_)) ++lab_.shortfalls_;
    return status();
  }

  /// In rounds, after each of which every rank knows every game, and so takes the same course.
  absl::Status together(const Cluster& cluster) {
    constexpr std::int64_t kLargestRound = 1 << 13;
    const std::int64_t jobs = rows_ * width_;
    std::int64_t each = 2;
    for (std::int64_t from = 0; from < jobs && wanted_ > 0;) {
      const std::int64_t size = std::min({jobs - from, wanted_ * width_, each * cluster.ranks()});
      const auto start = std::chrono::steady_clock::now();
      for (auto& [job, trial] : round(cluster, from, from + size)) {
        if (job != from++ || !hand_over(std::move(trial))) break;
      }
      VEDETTE_TRY(cluster.agree(status()));
      // Long rounds waste least in waiting for the slowest rank; short ones lose least to a kill.
      const bool brief = std::chrono::steady_clock::now() - start < std::chrono::seconds(1);
      if (cluster.exchange(brief ? "brief" : "").front() == "brief") {
        each = std::min(2 * each, kLargestRound / cluster.ranks() + 2);
      }
    }
    return cluster.agree(status());
  }

 private:
  const Series& series_of(std::int64_t job) const { return batch_.series[job % width_]; }
  std::int64_t game_of(std::int64_t job) const { return first_ + job / width_ * step_; }
  Trial play(std::int64_t job) const { return series_of(job).play(game_of(job)); }

  absl::Status status() {
    if (kit_.stop != nullptr && *kit_.stop) lab_.check(absl::CancelledError("interrupted"));
    const std::scoped_lock lock(lab_.mutex_);
    return lab_.status_;
  }

  std::optional<Trial> look_up(std::int64_t job) {
    if (kit_.store == nullptr) return std::nullopt;
    const std::scoped_lock lock(lab_.mutex_);
    auto found = kit_.store->find(series_of(job).name, game_of(job));
    lab_.status_.Update(found.status());
    return std::move(found).value_or(std::nullopt);
  }

  void keep(std::int64_t job, const Trial& trial) {
    const std::scoped_lock lock(lab_.mutex_);
    ++lab_.played_;
    if (kit_.store == nullptr) return;
    lab_.status_.Update(kit_.store->keep(series_of(job).name, game_of(job), trial));
  }

  bool hand_over(Trial trial) {
    row_.push_back(std::move(trial));
    if (std::ssize(row_) < width_) return true;
    wanted_ = take_(game_of(done_ * width_), row_);
    row_.clear();
    wanted_ = std::min(wanted_, rows_ - ++done_);
    if (kit_.progress) kit_.progress(batch_.title, done_ * width_, (done_ + wanted_) * width_);
    return wanted_ > 0;
  }

  Haul round(const Cluster& cluster, std::int64_t from, std::int64_t to) {
    std::string parcel;
    for (std::int64_t job = from; job < to; ++job) {
      if (const std::optional<Trial> trial = look_up(job)) add_to_parcel(parcel, job, *trial);
    }
    Haul haul = open_parcels(cluster.exchange(parcel));
    // Each rank takes a stretch of jobs, so that it gets its share of a slow series.
    std::vector<std::int64_t> missing;
    for (std::int64_t job = from; job < to; ++job) {
      if (!haul.contains(job)) missing.push_back(job);
    }
    const std::size_t begin = missing.size() * cluster.rank() / cluster.ranks();
    const std::size_t end = missing.size() * (cluster.rank() + 1) / cluster.ranks();
    parcel.clear();
    std::size_t next = begin;
    lab_.check(map_in_order(
        end - begin, kit_.threads, [&](std::int64_t i) { return play(missing[begin + i]); },
        [&](const Trial& trial) {
          add_to_parcel(parcel, missing[next++], trial);
          return true;
        }));
    Haul played = open_parcels(cluster.exchange(parcel));
    for (const auto& [job, trial] : played) keep(job, trial);
    haul.merge(played);
    return haul;
  }

  Lab& lab_;
  const Equipment& kit_;
  const Batch& batch_;
  const Take& take_;
  std::int64_t width_;
  std::int64_t step_;
  std::int64_t first_;
  std::int64_t rows_;
  std::vector<Trial> row_;
  std::int64_t done_ = 0;
  std::int64_t wanted_ = kAll;
};

absl::Status Lab::run(const Batch& batch, const Take& take) {
  Run run(*this, batch, take);
  if (equipment_.closed) return run.from_the_store();
  run.announce();
  const Cluster* const cluster = equipment_.cluster;
  return cluster != nullptr && cluster->ranks() > 1 ? run.together(*cluster) : run.alone();
}

absl::StatusOr<SharedWeights> Lab::find_or_learn(const std::string& name,
                                                 const Tuning& tuning) const {
  const Equipment& kit = equipment_;
  if (kit.store != nullptr) {
    const absl::StatusOr<std::optional<std::string>> kept = kit.store->find_weights(name);
    VEDETTE_TRY(kept.status());
    if (*kept) return weights_from(**kept, tuning);
    if (kit.closed) return tuning.starting_weights();
  }
  const auto goes_on = [&](std::int64_t games) {
    if (kit.progress) kit.progress("games of learning", games, tuning.games);
    return kit.stop == nullptr || !*kit.stop;
  };
  const absl::StatusOr<Tuned> tuned = tune(tuning, Effort{kit.threads, goes_on});
  VEDETTE_TRY(tuned.status());
  if (tuned->games < tuning.games) return absl::CancelledError("interrupted");
  if (kit.store != nullptr)
    VEDETTE_TRY(
        kit.store->keep_weights(name, network::encode(*tuned->weights, layout_for(tuning))));
  return tuned->weights;
}

absl::StatusOr<SharedWeights> Lab::learn(const std::string& name, const Tuning& tuning) {
  const Cluster* const cluster = equipment_.cluster;
  if (cluster == nullptr || cluster->ranks() == 1) return find_or_learn(name, tuning);
  absl::StatusOr<SharedWeights> own =
      cluster->leads() ? find_or_learn(name, tuning) : SharedWeights();
  VEDETTE_TRY(cluster->agree(own.status()));
  const std::string bytes =
      cluster->exchange(*own ? network::encode(**own, layout_for(tuning)) : "").front();
  if (*own) return own;
  return weights_from(bytes, tuning);
}

const Method& Lab::method() const {
  const Method* const old = migrations::method_of(equipment_.format);
  return old != nullptr ? *old : GameSource::method();
}

void Lab::check(const absl::Status& status) {
  const std::scoped_lock lock(mutex_);
  status_.Update(status);
}

}  // namespace vedette
