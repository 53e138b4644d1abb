// The table of requests, as the server and the site serve it.
#include <gmock/gmock.h>

#include "libai/service/json_lines.h"
#include "libai/service/requests/engine.h"
#include "libai/service/requests/service.h"
#include "libai/study/local_games.h"
#include "libai/study/terms.h"
#include "tests/support/check.h"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;

/// For requests that concern no saved game.
class NoSaves final : public page::Storage {
 public:
  std::vector<Number> numbers() const override { return {}; }
  std::int64_t last_played(Number /*number*/) const override { return 0; }
  std::string name_of(Number /*number*/) const override { return ""; }
  absl::StatusOr<std::optional<std::string>> read(Number /*number*/) const override {
    return std::optional<std::string>();
  }
  absl::StatusOr<Number> add(const std::string& /*save*/) override { return none(); }
  absl::StatusOr<std::shared_ptr<void>> hold(Number /*number*/) override { return none(); }
  absl::Status write(Number /*number*/, const std::string& /*save*/) override { return none(); }
  absl::Status discard(Number /*number*/) override { return none(); }

 private:
  static absl::Status none() { return absl::UnimplementedError("there are no saves"); }
};

class Requests : public ::testing::Test {
 protected:
  Json of_page(const std::string& op, const Json& fields, int code = 200,
               const service::Caller& caller = {}) {
    const service::Reply reply = service.reply(op, json_line(fields), caller);
    EXPECT_EQ(reply.code, code) << op << ": " << reply.body;
    return Json::parse(reply.body);
  }

  Json of_engine(const std::string& op, Json fields) {
    fields["op"] = op;
    Json answer = Json::parse(engine.answer(json_line(fields)));
    answer.erase("id");
    return answer;
  }

  NoSaves saves;
  service::Service service{{saves}};
  Engine engine;
};

TEST_F(Requests, HaveTheSameAnswersForAPageAndForTheEngine) {
  const Json none = Json::object();
  const std::vector<std::pair<std::string, Json>> conversation{
      {"hello", none},
      {"load", {{"scenario", "skirmish"}, {"points", 3}}},
      {"orders", none},
      {"play", {{"actions", {"end"}}}},
      {"roll", {{"seed", 4}}},
      {"undo", none},
      {"scene", none},
      {"evaluate", none},
      {"balance", {{"games", 4}, {"player", "random"}, {"quick", true}}},
      {"levels", none},
      {"preview", {{"builtIn", "naseby"}}}};
  for (const auto& [op, fields] : conversation)
    EXPECT_EQ(of_page(op, fields), of_engine(op, fields));
}

TEST_F(Requests, OfAPageNameNoFile) {
  const std::string scenario = data_path("ecw-scenario-1.toml");
  EXPECT_FALSE(of_engine("load", {{"scenario", scenario}}).contains("error"));
  EXPECT_THAT(of_page("load", {{"scenario", scenario}}, 400)["error"].get<std::string>(),
              HasSubstr("unknown scenario"));

  const Json skirmish{{"scenario", "skirmish"}, {"points", 3}};
  of_page("load", skirmish);
  of_engine("load", skirmish);
  const std::string weights = "best:nodes=10,weights=" + data_path("weights-2/hm.weights");
  EXPECT_TRUE(of_engine("best", {{"player", weights}}).contains("orders"));
  for (const std::string& player : {weights, "best:book=" + data_path("book-1.book")}) {
    for (const Json& answer : {of_page("best", {{"player", player}}, 400),
                               of_page("rollout", {{"player", player}, {"games", 1}}, 400),
                               of_page("balance", {{"player", player}, {"games", 1}}, 400)})
      EXPECT_THAT(answer["error"].get<std::string>(), HasSubstr("may name no file"));
  }
  EXPECT_THAT(of_page("best", {{"player", "engine:command=true"}}, 400)["error"].get<std::string>(),
              HasSubstr("unknown name"));
}

TEST_F(Requests, ThatBringAPositionLeaveTheLoadedOneAlone) {
  const Position other = must(Position::load("naseby"));
  EXPECT_EQ(of_page("scene", Json::object(), 400)["field"], "op");
  of_page("load", {{"scenario", "skirmish"}});
  const Json before = of_page("position", Json::object());
  EXPECT_EQ(of_page("evaluate", {{"toml", other.to_toml()}})["win_probability"], other.evaluate());
  EXPECT_EQ(of_page("position", Json::object()), before);
}

TEST_F(Requests, ThatAreWrongNameTheirField) {
  EXPECT_EQ(of_page("nonsense", Json::object(), 404)["field"], "op");
  EXPECT_EQ(of_page("state", {{"game", "one"}}, 400)["field"], "game");
  EXPECT_EQ(of_page("state", {{"game", 1}, {"sen", 0}}, 400)["field"], "sen");
  of_page("state", {{"game", 1}}, 404);
}

TEST_F(Requests, InHandAreEndedByAStop) {
  of_page("load", {{"scenario", "skirmish"}});
  const service::Caller caller{.interim = [&](const Json& so_far) {
    if (so_far["games"] == 3) of_page("stop", Json::object());
  }};
  const Json study{{"games", 1'000'000}, {"player", "random"}, {"progress", true}};
  EXPECT_EQ(of_page("balance", study, 200, caller)["games"], 3);
  EXPECT_EQ(of_page("rollout", {{"games", 2}, {"player", "random"}})["games"], 2);
}

TEST_F(Requests, OfThePageWorkThroughTheEngine) {
  const Json game{{"game", of_engine("begin", {{"builtIn", "skirmish"},
                                               {"blue", "script"},
                                               {"red", "script"}})["game"]}};
  Json step = game;
  step["stamp"] = of_engine("state", game)["stamp"];
  EXPECT_EQ(of_engine("advance", step)["steps"].size(), 1);
  EXPECT_THAT(of_engine("advance", step)["error"].get<std::string>(), HasSubstr("moved on"));
  EXPECT_TRUE(of_engine("generals", game)["answer"].is_array());
}

TEST_F(Requests, OfAStudyGiveTheHostItsWeightsOnceAndTakeThemBack) {
  const Json study{{"kind", "balance"}, {"toml", R"(
    name = "Pickets"
    rules = "hm"
    turns = 1
    map = { terrain = "....\n....\n....\n....", objectives = [{ at = "b2" }] }
    blue.units = [{ type = "cavalry", at = "b1" }]
    red.units = [{ type = "infantry-muskets", at = "c4" }])"}};
  page::KeptWeights kept;
  const auto until_tuned = [&](service::Service& worker) {
    Json answer;
    do {
      answer = must(worker.answer("study", study, {.weights = &kept}));
    } while (answer["early"] == true);
    return answer;
  };
  const Json learnt = until_tuned(service);
  ASSERT_NE(kept.learnt, "");

  kept = {.lent = kept.learnt};
  service::Service later({saves});
  const Json lent = until_tuned(later);
  EXPECT_EQ(kept.learnt, "");
  EXPECT_EQ(lent["tuning"], learnt["tuning"]);
  EXPECT_GT(learnt["games"], 1000);
  EXPECT_LT(lent["games"], 1000);
}

TEST(LocalGames, InSittingsGiveTheFiguresOfOneRun) {
  Setting setting = must(setting_for(must(load_battle("skirmish")), "best:nodes=20,tune=64"));
  setting.extent = {6};
  LocalGames at_once(1);
  const Balance whole = must(run_balance(at_once, setting, {.quick = true}));

  LocalGames in_sittings(1);
  absl::StatusOr<Balance> study;
  int sittings = 0;
  for (; !study.ok(); ++sittings) {
    in_sittings.begin_sitting(-std::chrono::hours(1), /*patient=*/true);
    study = run_balance(in_sittings, setting, {.quick = true});
  }
  EXPECT_EQ(sittings, 2 + 6);
  EXPECT_EQ(study->adjusted.mean(), whole.adjusted.mean());
}

TEST(JsonLines, MayHaveManySmallObjectsButNoVastOne) {
  Json many = Json::array();
  std::string vast = "{";
  for (int i = 0; i < 11'000; ++i) {
    if (i % 5 == 0) many.push_back({{"a", 0}, {"b", 0}, {"c", 0}, {"d", 0}, {"e", 0}});
    vast += absl::StrFormat(R"("%d":0,)", i);
  }
  EXPECT_TRUE(parse_json_line(json_line({{"orders", many}})).ok());
  EXPECT_THAT(message_of(parse_json_line(vast + R"("last":0})").status()), HasSubstr("keys"));
}

}  // namespace
}  // namespace vedette::testing
