#include "libai/book/book.h"

#include <cmath>

#include "gamestate/core/status.h"
#include "gamestate/migrations/old_identity.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/files.h"
#include "gamestate/scenario/fingerprint.h"
#include "gamestate/scenario/identity.h"

namespace vedette {
namespace {

constexpr std::string_view kBookKind = "vedette-book";

std::string mark_of(std::string_view text) { return absl::StrFormat("%016x", fingerprint(text)); }

std::string chart_mark(const Battle& battle) {
  std::string text = std::to_string(identity_of_terms(battle.scenario()));
  for (const Chart::Unit& unit : battle.chart().units) {
    absl::StrAppendFormat(&text, " %s %s %s", name_of(unit.side), unit.type, unit.quality);
  }
  return mark_of(text);
}

std::string layout_text(const Battle& battle) {
  const Scene scene = battle.scene();
  std::string text;
  for (const Scene::Unit& unit : scene.units) {
    const bool present = unit.whereabouts == Scene::Whereabouts::on_field;
    text += present ? absl::StrFormat("%s/%d ", name_of(unit.at), unit.facing) : "- ";
  }
  for (const Scene::General& general : scene.generals) text += name_of(general.at);
  return text;
}

std::string page_key(const Battle& position) {
  const Moment moment = position.moment();
  return mark_of(absl::StrFormat("%s %s %d %d", layout_text(position),
                                 name_of(side_of(position.actor())), moment.segment,
                                 moment.orders_left));
}

/// Nothing, unless the orders are legal and make a whole turn.
std::vector<Action> actions_of(const Battle& position, const std::vector<std::string>& orders) {
  const std::unique_ptr<Battle> battle = position.clone();
  const auto same_orders = [&] {
    return battle->actor() == position.actor() && battle->moment().ordering;
  };
  std::vector<Action> actions;
  for (const std::string& order : orders) {
    const absl::StatusOr<Action> action = parse_action(*battle, order);
    if (!same_orders() || !action.ok()) return {};
    battle->apply(actions.emplace_back(*action));
  }
  return actions;
}

class BookPlayer final : public Player {
 public:
  BookPlayer(std::unique_ptr<Player> player, std::shared_ptr<const Book> book, std::uint64_t seed)
      : player_(std::move(player)), book_(std::move(book)), random_(seed) {}

  Verdict decide(const Battle& battle, const Budget& budget) override {
    if (battle.hash() != expected_) line_.actions.clear();
    if (line_.actions.empty() && battle.moment().ordering && !is_narrowed(budget)) {
      const std::vector<Line> lines = book_->lines_for(battle);
      if (!lines.empty()) line_ = random_.pick(lines);
    }
    if (line_.actions.empty()) return player_->decide(battle, budget);
    const Action order = line_.actions.front();
    line_.actions.erase(line_.actions.begin());
    const std::unique_ptr<Battle> next = battle.clone();
    next->apply(order);
    expected_ = next->hash();
    return {order, line_.value};
  }

  bool plans_ahead() const override { return player_->plans_ahead(); }

 private:
  std::unique_ptr<Player> player_;
  std::shared_ptr<const Book> book_;
  Random random_;
  /// What is left of it.
  Line line_;
  std::uint64_t expected_ = 0;
};

}  // namespace

Book::Book(const Battle& start)
    : scenario_(start.briefing().name),
      chart_(chart_mark(start)),
      start_(mark_of(start.headline())),
      layout_(mark_of(layout_text(start))) {}

absl::StatusOr<Book> Book::load_for(const Battle& battle, const std::string& path) {
  const absl::StatusOr<std::string> text = read_file(path, kLargestDocument);
  VEDETTE_TRY(text.status());
  Book book;
  VEDETTE_TRY(read_document(
      *text, path,
      [&](const Entry& file) {
        if (file.text("kind", "") != kBookKind) file.fail("this is not a Vedette book");
        book.scenario_ = file.at("scenario").text();
        book.chart_ = file.at("chart").text();
        if (file.integer("format", 1, kBookFormat, 1) < kBookFormat &&
            book.chart_ == mark_of(migrations::old_chart_of(battle)))
          book.chart_ = chart_mark(battle);
        book.start_ = file.at("start").text();
        book.layout_ = file.at("layout").text();
        for (const Entry& entry : file.list("pages")) {
          Page& page =
              book.pages_.emplace_back(Page{entry.text("title", ""), entry.at("key").text()});
          for (const Entry& item : entry.list("lines")) {
            Line& line = page.lines.emplace_back(Line{{}, item.at("score").number()});
            const bool is_score = line.score >= 0 && line.score <= 1;
            if (!is_score) item.fail("a score must be from 0 to 1");
            for (const Entry& order : item.list("orders")) line.orders.push_back(order.text());
          }
        }
      },
      kBookFormat));
  if (book.suits(battle)) return book;
  return bad_input("%s is a book for another scenario, or another version of it (%s)",
                   printable(path), in_quotes(book.scenario_));
}

void Book::add(const Battle& position, std::string title, std::vector<Line> lines) {
  pages_.push_back({std::move(title), page_key(position), std::move(lines)});
}

std::string Book::text() const {
  Entry file;
  file.set("format", kBookFormat).set("kind", kBookKind).set("scenario", scenario_);
  file.set("chart", chart_).set("start", start_).set("layout", layout_);
  return text_of(file, pages_);
}

std::string Book::additions_to(const Book& other) const {
  std::vector<Page> additions;
  for (Page page : pages_) {
    std::erase_if(page.lines, [&](const Line& line) { return other.has(page.key, line); });
    if (!page.lines.empty()) additions.push_back(std::move(page));
  }
  return text_of({}, additions);
}

bool Book::has(const std::string& key, const Line& line) const {
  return std::ranges::any_of(pages_, [&](const Page& page) {
    return page.key == key && std::ranges::any_of(page.lines, [&](const Line& own) {
             return std::ranges::is_permutation(own.orders, line.orders);
           });
  });
}

std::string Book::text_of(Entry file, const std::vector<Page>& pages) {
  for (const Page& page : pages) {
    Entry lines(Entry::Kind::list);
    for (const Line& line : page.lines) {
      Entry orders(Entry::Kind::list);
      for (const std::string& order : line.orders) orders.add(Entry(order));
      lines.add(Entry().set("score", std::round(line.score * 1e4) / 1e4).set("orders", orders));
    }
    Entry keys;
    keys.set("title", page.title).set("key", page.key).set("lines", lines.spread());
    file.open("pages", Entry::Kind::list).add(keys.spread());
  }
  return document_text(file);
}

bool Book::suits(const Battle& battle) const {
  if (chart_mark(battle) != chart_) return false;
  const bool at_start = !battle.moment().ordering && mark_of(battle.headline()) == start_;
  return !at_start || mark_of(layout_text(battle)) == layout_;
}

std::vector<Line> Book::lines_for(const Battle& position) const {
  const std::string key = page_key(position);
  std::vector<vedette::Line> legal;
  for (const Page& page : pages_) {
    if (page.key != key) continue;
    for (const Line& line : page.lines) {
      std::vector<Action> actions = actions_of(position, line.orders);
      if (actions.empty()) continue;
      legal.push_back({std::move(actions), score_for(side_of(position.actor()), line.score)});
    }
  }
  return legal;
}

std::unique_ptr<Player> with_book(std::unique_ptr<Player> player, std::shared_ptr<const Book> book,
                                  std::uint64_t seed) {
  return std::make_unique<BookPlayer>(std::move(player), std::move(book), seed);
}

}  // namespace vedette
