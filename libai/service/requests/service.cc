#include "libai/service/requests/service.h"

#include "gamestate/core/text.h"
#include "libai/service/json_lines.h"
#include "libai/service/requests/page_requests.h"
#include "libai/service/requests/position_requests.h"

namespace vedette::service {
namespace {

struct Op {
  std::string_view name;
  Json (*answer)(const Request& request);
  /// All that it may have, with spaces between.
  std::string_view fields;
};

constexpr auto kOps = std::to_array<Op>({
    // These are public, and docs/engine.md describes them.
    {"hello", hello, ""},
    {"load", load, "scenario toml points side"},
    {"position", position, "toml"},
    {"scene", scene, "toml"},
    {"orders", orders, "toml"},
    {"play", play, "actions"},
    {"roll", roll, "seed"},
    {"undo", undo, "steps"},
    {"odds", odds, "toml order shot melee reaction rules event"},
    {"evaluate", evaluate, "toml positions"},
    {"rollout", rollout, "toml games player seed"},
    {"balance", balance, "toml games player seed quick progress"},
    // An outside player is sent the last two, and the engine may be one.
    {"best", best, "toml player milliseconds nodes seed only avoid lines progress scene orders"},
    {"stop", stop, ""},

    // The rest change with the page, whose types.d.ts has their answers.
    {"levels", levels, ""},
    {"library", library, ""},
    {"preview", preview, "builtIn toml base64 origin"},
    {"draft", draft, "builtIn toml base64 origin"},
    {"check", check, "draft"},
    {"book", rule_book, "toml"},
    {"study", study, "toml kind choices"},
    {"begin", begin, "builtIn toml base64 origin blue red manualDice seed"},
    {"stored", stored, "game"},
    {"discard", discard, "game"},
    {"hurry", hurry, "game"},
    {"homework", homework, "game"},
    {"state", state, "game seen"},
    {"primer", primer, "game"},
    {"generals", generals, "game shown"},
    {"settings", settings, "game shown at"},
    {"hint", hint, "game"},
    {"forecast", forecast, "game text"},
    {"sights", sights, "game from"},
    {"objection", objection, "game from to general"},
    {"review", review, "game"},
    {"save", save, "game"},
    {"snapshot", snapshot, "game steps"},
    {"decide", decide, "game stamp text"},
    {"throw", throw_dice, "game stamp text"},
    {"correct", correct, "game stamp shown text"},
    {"advance", advance, "game stamp inHaste"},
    {"takeback", take_back, "game stamp"},
    {"dice", choose_dice, "game stamp manualDice"},
});

absl::Status no_such_op(const std::string& op) {
  std::array<std::string_view, kOps.size()> names;
  std::ranges::transform(kOps, names.begin(), &Op::name);
  return blamed_on("op", absl::NotFoundError(unknown_name("op", op, names)));
}

int code_of(const absl::Status& error) {
  if (absl::IsNotFound(error)) return 404;
  if (absl::IsAborted(error)) return 409;
  return absl::IsInvalidArgument(error) || !field_blamed(error, "").empty() ? 400 : 500;
}

}  // namespace

Service::Service(Host host) : desk_(std::make_unique<Desk>(host)) {}
Service::~Service() = default;

absl::StatusOr<Json> Service::answer(const std::string& op, const Json& fields,
                                     const Caller& caller) {
  const absl::Span<const Op> ops = kOps;
  const Op* const entry = std::ranges::find(ops, op, &Op::name);
  if (entry == ops.end()) return no_such_op(op);
  try {
    const Request request(*desk_, fields, caller);
    request.allow_only(entry->fields);
    return entry->answer(request);
  } catch (const Failure& failure) {
    return failure.status;
  } catch (const Json::exception&) {
    return bad_input("the request is malformed: it lacks something, or has it in the wrong form");
  }
}

Reply Service::reply(const std::string& op, std::string_view body, const Caller& caller) {
  const absl::StatusOr<Json> fields = parse_json_line(body, kLargestRequest);
  const absl::StatusOr<Json> json =
      fields.ok() ? answer(op, *fields, caller)
                  : bad_input("the request is malformed: %s", fields.status().message());
  if (json.ok()) return {200, json_line(*json)};
  return {code_of(json.status()), json_line(error_json(json.status(), ""))};
}

}  // namespace vedette::service
