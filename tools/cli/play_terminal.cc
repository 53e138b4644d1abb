#include "tools/cli/play_terminal.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <deque>
#include <iostream>
#include <map>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "libai/service/odds_words.h"
#include "libai/service/session/correction.h"
#include "libai/service/session/real_dice.h"
#include "libai/service/session/review.h"
#include "libai/service/session/saved_game.h"
#include "tools/cli/homework_thread.h"
#include "tools/common/claim.h"

namespace vedette::cli {
namespace {

using absl::StrFormat;
using session::Step;
using session::Wait;

constexpr std::string_view kPlayHelp =
    R"(Type an order as it is listed, or its number in the last list. Put ; between several.
  orders [c2]        list what you may do, or what the unit on c2 may
  odds ORDER         the exact odds of an order, of a shot (c2xc4) or of the combat on a place (d5)
  hint               what the AI would do in your place; then "accept" does it
  undo               take back your last order, real roll or correction
  board, units       show the field, or list who stands where
  review             your costliest orders so far, and the luck
  save [FILE]        save the game; "vedette play FILE" takes it up again
  quit
At a real table:
  dice manual|auto   who throws the dice. Type what they show (3 5), or "roll" to leave it to me
  put c2 c4          move a unit; "put general d2 d4" moves a general
  set c2 hits 1      set its hits; likewise "facing E", "formation column" or any other of its keys
  remove c2          take it off; "remove general d2" takes him off
  restore c2 NAME    bring back a unit that has gone; "restore general d2 NAME" brings him back
)";

/// More than this are listed only when they are asked for.
constexpr std::size_t kShortList = 12;

std::string trimmed(const std::string& text) {
  return std::string(absl::StripAsciiWhitespace(text));
}

class Terminal {
 public:
  Terminal(session::Session game, TerminalOptions options, std::istream& in, std::ostream& out)
      : game_(std::move(game)), options_(std::move(options)), in_(in), out_(out) {
    // A script's game must not turn on how fast its lines come.
    if (std::optional<Tuning> homework = game_.homework(); homework && options_.typed)
      homework_.emplace(*std::move(homework));
  }

  absl::Status play() {
    if (options_.autosave) VEDETTE_TRY(options_.file->write(game_, options_.force));
    greet();
    absl::Status played = converse();
    autosave(true);
    if (is_unsaved()) return absl::UnavailableError("the game was not saved: " + why_unsaved());
    if (options_.autosave && !failure_)
      out_ << "To go on: vedette play " << printable(options_.file->path()) << '\n';
    return played;
  }

 private:
  absl::Status converse() {
    for (bool changed = true; out_;) {
      if (changed) {
        VEDETTE_TRY(catch_up());
        announce();
      }
      const bool watching = !game_.is_human(Side::blue) && !game_.is_human(Side::red);
      if (watching && game_.wait() == Wait::nothing) break;
      const std::optional<std::string> line = next_line();
      if (!line) break;
      changed = changed_ = false;
      if (find_name(*line, {"quit", "exit", "q"})) {
        if (may_quit()) break;
        continue;
      }
      warned_ = false;
      if (const absl::Status status = obey(*line); !status.ok()) {
        out_ << ink("1;33", "Not done: ") << status.message() << '\n';
        queued_.clear();
      }
      changed = changed_;
    }
    return absl::OkStatus();
  }

  /// A person gets one chance to save the game elsewhere.
  bool may_quit() {
    autosave(true);
    if (!options_.typed || !is_unsaved() || std::exchange(warned_, true)) return true;
    out_ << "The game is not saved: " << why_unsaved()
         << "\nType \"save FILE\" to keep it, or \"quit\" again to lose it.\n";
    return false;
  }

  bool is_unsaved() const {
    const bool at_risk = failure_ || (options_.typed && !options_.autosave);
    return at_risk && session::write_save(game_) != saved_by_hand_;
  }

  std::string why_unsaved() const { return failure_.value_or("it has no file to save itself in"); }

  const Battle& battle() const { return game_.battle(); }

  std::string ink(std::string_view code, const std::string& text) const {
    return options_.colour ? StrFormat("\033[%sm%s\033[0m", code, text) : text;
  }
  std::string ink(Side side, const std::string& text) const {
    return ink(side == Side::blue ? "94" : "91", text);
  }

  void greet() {
    const Briefing& briefing = battle().briefing();
    out_ << ink("1", briefing.name) << '\n';
    if (!briefing.description.empty()) out_ << briefing.description << '\n';
    for (const Side side : kSides) {
      const std::string who =
          game_.is_human(side) ? "you" : printable(game_.arrangements().players[side]);
      out_ << ink(side, StrFormat("%-5s %s: %s", name_of(side), briefing.armies[side], who))
           << '\n';
    }
    out_ << "Type \"help\" for the commands.\n";
    if (game_.arrangements().manual_dice) {
      out_ << '\n' << battle().diagram();
      list_units();
    }
  }

  /// The game goes on after a failure, and tries again at every step.
  void autosave(bool at_once) {
    if (!options_.autosave) return;
    const absl::Status saved = options_.file->keep_up(game_, at_once || failure_);
    const auto before = std::exchange(failure_, std::nullopt);
    if (!saved.ok()) failure_ = message_of(saved);
    if (failure_ && (failure_ != before || at_once)) out_ << "Not saved: " << *failure_ << '\n';
    if (before && !failure_) out_ << "Saved again in " << printable(options_.file->path()) << '\n';
  }

  /// Tells what has happened, and lets the program play until a person is needed.
  absl::Status catch_up() {
    for (told_ = std::min(told_, game_.steps().size());;) {
      for (; told_ < game_.steps().size(); ++told_) tell(game_.steps()[told_]);
      const bool waits = game_.wait() != Wait::ai && game_.wait() != Wait::own_dice;
      autosave(waits && (options_.typed || !options_.has_input()));
      out_.flush();
      if (waits) return absl::OkStatus();
      VEDETTE_TRY(game_.advance());
    }
  }

  void tell(const Step& step) {
    if (step.is_idle()) return;
    for (const session::Throw& dice : step.throws()) {
      if (step.by_hand) break;
      out_ << "  " << ink("2", dice.prompt + ": ") << absl::StrJoin(dice.faces, " ") << '\n';
    }
    if (step.kind == Step::Kind::decision) {
      out_ << "  " << ink(side_of(step.before->actor()), step.sentence());
      const bool passes = step.before->gesture(step.action).kind == Gesture::Kind::pass;
      if (!step.note.empty() && !passes) out_ << ink("2", " (" + step.note + ")");
      out_ << '\n';
    } else {
      out_ << "  " << step.sentence() << '\n';
    }
    for (const Happening& event : step.aftermath())
      out_ << "    " << ink("1", event.sentence) << '\n';
  }

  void announce() {
    listed_.clear();
    hinted_.clear();
    if (game_.wait() == Wait::real_dice) {
      // A tie is thrown again, and the same words twice would look like a refusal.
      out_ << ink("1", (game_.thrown().empty() ? "Throw " : "Now throw ") + game_.call().prompt)
           << '\n';
      const std::string how = session::how_to_throw(game_.call());
      if (!how.empty() && explained_.insert(how).second) out_ << ink("2", how) << '\n';
      return;
    }
    // Not again between one order and the next.
    const bool mid_orders = !game_.steps().empty() && game_.steps().back().by_hand &&
                            game_.steps().back().kind == Step::Kind::decision &&
                            same_orders(*game_.steps().back().before, battle());
    if (!mid_orders) out_ << '\n' << battle().diagram() << '\n';
    out_ << ink("1", battle().headline()) << '\n';
    if (game_.wait() == Wait::nothing) {
      out_ << "The battle is over. Type \"review\" to look back on it, or \"quit\".\n";
    } else if (const ActionList open = battle().actions(); open.size() <= kShortList) {
      if (!mid_orders) out_ << ink("2", battle().stakes()) << '\n';
      list(open);
    } else if (!mid_orders) {
      out_ << StrFormat(
          "Give an order, such as \"%s\". \"orders\" lists them all, and \"orders PLACE\" one "
          "unit's.\n",
          battle().text(open[1]));
    }
  }

  bool read_line(std::string& line) {
    if (homework_) homework_->set_waiting(true);
    const bool has_line = !std::getline(in_, line).fail();
    if (homework_) homework_->set_waiting(false);
    if (homework_) game_.set_weights(homework_->weights());
    return has_line;
  }

  std::optional<std::string> next_line() {
    while (queued_.empty()) {
      if (options_.typed) out_ << "> " << std::flush;
      std::string line;
      if (!read_line(line)) return std::nullopt;
      const std::vector<std::string> parts = absl::StrSplit(line, ';', absl::SkipWhitespace());
      for (const std::string& part : parts) queued_.push_back(trimmed(part));
    }
    std::string line = std::move(queued_.front());
    queued_.pop_front();
    if (!options_.typed) out_ << "> " << printable(line) << '\n';
    return line;
  }

  absl::Status obey(const std::string& line) {
    const std::pair<std::string, std::string> parts =
        absl::StrSplit(line, absl::MaxSplits(absl::ByAnyChar(" \t"), 1));
    const std::string verb = canonical(parts.first);
    const std::string rest = trimmed(parts.second);
    if (verb == "orders") return list_orders(rest);
    if (verb == "odds") return show_odds(rest);
    if (verb == "hint") return show_hint();
    if (verb == "save") return save(rest);
    if (verb == "load") return bad_input(R"(to take up a save, quit and run "vedette play FILE")");
    if (verb == "help" || verb == "?") {
      out_ << kPlayHelp;
    } else if (verb == "board") {
      out_ << battle().diagram() << battle().headline() << '\n';
    } else if (verb == "units") {
      list_units();
    } else if (verb == "review") {
      show_review();
    } else {
      VEDETTE_TRY(change(verb, rest, line));
      changed_ = true;
    }
    return absl::OkStatus();
  }

  absl::Status change(const std::string& verb, const std::string& rest, const std::string& line) {
    if (verb == "undo") {
      VEDETTE_TRY(game_.undo());
      out_ << "  Taken back\n";
      return absl::OkStatus();
    }
    if (verb == "accept") {
      if (hinted_.empty()) return bad_input("ask for a \"hint\" first");
      for (const std::string& order : hinted_) VEDETTE_TRY(game_.decide(order));
      return absl::OkStatus();
    }
    if (verb == "dice") {
      const std::optional<int> kind = find_name(rest, {"auto", "manual"});
      if (!kind) return bad_input(R"(say "dice manual" or "dice auto")");
      return game_.set_arrangements(
          {game_.arrangements().players, *kind == 1, game_.arrangements().seed});
    }
    if (session::is_correction(line)) return game_.correct(line);
    if (game_.wait() != Wait::real_dice) return game_.decide(order_meant(line));
    return verb == "roll" && rest.empty() ? game_.advance() : game_.enter_dice(line);
  }

  std::string order_meant(const std::string& line) const {
    std::size_t number = 0;
    const bool listed = absl::SimpleAtoi(line, &number) && number >= 1 && number <= listed_.size();
    return listed ? listed_[number - 1] : line;
  }

  void list(const ActionList& actions) {
    listed_.clear();
    for (const Action action : actions) {
      const int cost = battle().cost(action);
      listed_.push_back(battle().text(action));
      out_ << StrFormat("%4d  %-18s %s%s\n", listed_.size(), listed_.back(),
                        battle().sentence(action), cost > 0 ? StrFormat(" (costs %d)", cost) : "");
    }
  }

  absl::Status list_orders(const std::string& place) {
    if (game_.wait() != Wait::decision) return bad_input("you have nothing to decide now");
    ActionList wanted;
    for (const Action action : battle().actions()) {
      const std::optional<Square> from = battle().gesture(action).from;
      if (place.empty() || (from && from == parse_square(place))) wanted.push_back(action);
    }
    if (wanted.empty()) return bad_input("nothing on %s can be ordered now", in_quotes(place));
    list(wanted);
    return absl::OkStatus();
  }

  void list_units() {
    for (const Battlefield::Unit& unit : game_.position().scene().units) {
      out_ << StrFormat("  %-4s%s (%s, %s), %d of %s\n", unit.at, ink(unit.side, unit.name),
                        name_of(unit.side), unit.type, unit.hits, counted(unit.strength, "hit"));
    }
  }

  absl::Status show_odds(const std::string& text) {
    const absl::StatusOr<Odds> odds = game_.position().odds(order_meant(text));
    VEDETTE_TRY(odds.status());
    for (const std::string& note : odds->notes) out_ << "  " << note << '\n';
    const OddsInWords words = in_words(*odds);
    if (!words.supposing.empty()) out_ << "  " << words.supposing << '\n';
    for (const Odds::Line& line : odds->summary) {
      if (!line.overlaps) out_ << StrFormat("  %6.2f%%  %s\n", 100 * line.probability, line.text);
    }
    for (const auto& [percentage, result] : words.besides)
      out_ << StrFormat("  Apart from those: %s %s\n", percentage, result);
    if (!words.hits.empty()) out_ << "  " << words.hits << '\n';
    return absl::OkStatus();
  }

  absl::Status show_hint() {
    const absl::StatusOr<Advice> hint = game_.hint();
    VEDETTE_TRY(hint.status());
    hinted_.clear();
    out_ << "Plan: " << hint->plan << '\n';
    for (const Decision& order : hint->orders) {
      out_ << StrFormat("  %-18s %s (%s)\n", order.text, order.sentence,
                        hint->reasons[hinted_.size()]);
      hinted_.push_back(order.text);
    }
    out_ << "It puts your chance of winning at " << percent(hint->win_probability)
         << ". Type \"accept\" to do this.\n";
    return absl::OkStatus();
  }

  void show_review() {
    const session::Review review = review_of(game_);
    out_ << (review.mistakes.empty() ? "No order of yours cost as much as 1%.\n"
                                     : "Your costliest orders, in your chance of winning:\n");
    for (const session::Review::Mistake& mistake : review.mistakes) {
      const Step& step = game_.steps()[mistake.step];
      out_ << StrFormat("  -%s  turn %d: %s\n", percent(mistake.cost), step.before->moment().turn,
                        step.sentence());
      for (const Decision& order : mistake.better.orders)
        out_ << "        better: " << order.sentence << '\n';
    }
    for (const Side side : kSides) {
      out_ << StrFormat("Lucky rolls gave %s %.0f percentage points in all.\n",
                        battle().briefing().armies[side], 100 * review.luck[side].gained);
    }
  }

  absl::Status save(const std::string& name) {
    if (name.empty() && !options_.file) return bad_input(R"(say where, as in "save battle.toml")");
    std::error_code ignored;
    const bool is_own =
        options_.file &&
        (name.empty() || std::filesystem::equivalent(name, options_.file->path(), ignored));
    session::SaveFile& file =
        is_own ? *options_.file : snapshots_.try_emplace(name, name).first->second;
    const absl::StatusOr<Claim> claim = is_own && is_claimed_ ? Claim() : Claim::on(file.path());
    const absl::Status saved = claim.ok() ? file.write(game_) : claim.status();
    // A name that is refused is only a bad line.
    if (!options_.autosave && !absl::IsInvalidArgument(saved))
      failure_ = saved.ok() ? std::nullopt : std::optional(message_of(saved));
    VEDETTE_TRY(saved);
    saved_by_hand_ = session::write_save(game_);
    out_ << "Saved in " << printable(file.path()) << '\n';
    // A save by another name is a snapshot, so the game goes on saving itself where it did.
    if (options_.autosave || is_own) return absl::OkStatus();
    options_.file = file;
    is_claimed_ = false;
    return absl::OkStatus();
  }

  session::Session game_;
  TerminalOptions options_;
  std::optional<HomeworkThread> homework_;
  bool is_claimed_ = options_.autosave;
  std::map<std::string, session::SaveFile> snapshots_;
  std::istream& in_;
  std::ostream& out_;
  std::size_t told_ = game_.steps().size();
  bool changed_ = false;
  /// Why the last save failed, if it did.
  std::optional<std::string> failure_;
  /// What `save` last wrote, wherever that was.
  std::string saved_by_hand_;
  /// The last line was a `quit` that would have lost the game.
  bool warned_ = false;
  std::set<std::string> explained_;
  std::deque<std::string> queued_;
  /// The notation of the last list, and of the last hint.
  std::vector<std::string> listed_;
  std::vector<std::string> hinted_;
};

}  // namespace

absl::Status play_in_terminal(session::Session game, TerminalOptions options, std::istream& in,
                              std::ostream& out) {
  return Terminal(std::move(game), std::move(options), in, out).play();
}

}  // namespace vedette::cli
