// The service for a browser's worker. The worker keeps nothing: each request comes with the saves
// that it may need, and its reply says what is to be written.
#include "libai/service/json_forms.h"
#include "libai/service/json_lines.h"
#include "libai/service/requests/service.h"

namespace vedette::page {
namespace {

/// The saves that one request was lent.
class LentSaves final : public Storage {
 public:
  void borrow(const Json& letter) {
    saves_.clear();
    for (const Json& save : letter.at("saves"))
      saves_.push_back({save.at("number"), save.at("save"), save.at("played")});
    fresh_number_ = letter.at("freshNumber");
    written_ = Json::array();
  }

  const Json& written() const { return written_; }

  std::vector<Number> numbers() const override {
    std::vector<Number> all;
    all.reserve(saves_.size());
    for (const Save& save : saves_) all.push_back(save.number);
    return all;
  }
  std::string name_of(Number number) const override { return "game " + std::to_string(number); }
  absl::StatusOr<std::optional<std::string>> read(Number number) const override {
    const auto found = std::ranges::find(saves_, number, &Save::number);
    return found == saves_.end() ? std::nullopt : std::optional(found->text);
  }
  std::int64_t last_played(Number number) const override {
    return std::ranges::find(saves_, number, &Save::number)->played;
  }
  absl::StatusOr<Number> add(const std::string& save) override {
    VEDETTE_TRY(write(fresh_number_, save));
    return fresh_number_;
  }
  /// The lender writes a save only if it is still as it was lent.
  absl::StatusOr<std::shared_ptr<void>> hold(Number /*number*/) override {
    return std::shared_ptr<void>();
  }
  absl::Status write(Number number, const std::string& save) override {
    written_.push_back(Json::array({number, save}));
    return absl::OkStatus();
  }
  absl::Status discard(Number number) override {
    written_.push_back(Json::array({number, nullptr}));
    return absl::OkStatus();
  }
  /// To hurry the AI, the page ends its worker.
  bool wants_every_step() const override { return true; }

 private:
  struct Save {
    Number number = 0;
    std::string text;
    std::int64_t played = 0;
  };

  std::vector<Save> saves_;
  Number fresh_number_ = 0;
  Json written_;
};

KeptWeights weights;

std::string reply_to(const Json& letter) {
  static LentSaves saves;
  static service::Service service({saves});
  saves.borrow(letter);
  weights.learnt.clear();
  const service::Reply reply = service.reply(
      letter.at("verb"), letter.at("request").get<std::string>(), {.weights = &weights});
  const std::string& learnt = weights.learnt;
  return json_line(
      {{"weights",
        {{"at", reinterpret_cast<std::uintptr_t>(learnt.data())}, {"size", learnt.size()}}},
       {"status", reply.code},
       {"answer", reply.body},
       {"written", saves.written()}});
}

}  // namespace
}  // namespace vedette::page

/// For the next letter's.
extern "C" char* vedette_room_for_weights(std::size_t size) {
  vedette::page::weights.lent.assign(size, 0);
  return vedette::page::weights.lent.data();
}

/// page/site.d.ts has the shapes of both. The reply lasts until the next call.
extern "C" const char* vedette_reply(const char* letter) {
  static std::string reply;
  reply = vedette::page::reply_to(vedette::Json::parse(letter));
  return reply.c_str();
}
