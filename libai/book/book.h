// Openings that are about equally good, for a player to vary among. docs/openings.md has the
// format.
#pragma once

#include "gamestate/scenario/entry.h"
#include "libai/players/player.h"

namespace vedette {

inline constexpr int kBookFormat = 2;

class Book {
 public:
  struct Line {
    /// In notation, with `end`.
    std::vector<std::string> orders;
    /// For the side that gives them.
    double score = 0.5;
  };

  /// An empty one.
  explicit Book(const Battle& start);
  /// Refuses a book that was made for any scenario but the one of which `battle` is a position.
  static absl::StatusOr<Book> load_for(const Battle& battle, const std::string& path);

  /// Requires a side that is giving orders.
  void add(const Battle& position, std::string title, std::vector<Line> lines);
  std::string text() const;
  /// What to put at the end of the other book's file, for it to have all of this one's lines too.
  std::string additions_to(const Book& other) const;

  /// The legal lines for a position with the same troops in the same places, and as many orders to
  /// give. Hits are not compared, or the first cannonade would put most games out of the book.
  std::vector<vedette::Line> lines_for(const Battle& position) const;

 private:
  struct Page {
    std::string title;
    std::string key;
    std::vector<Line> lines;
  };

  Book() = default;

  bool suits(const Battle& battle) const;
  bool has(const std::string& key, const Line& line) const;
  static std::string text_of(Entry file, const std::vector<Page>& pages);

  std::string scenario_;
  /// A mark of all that never changes.
  std::string chart_;
  /// A mark of the starting position's headline, and one of where the troops then stand.
  std::string start_;
  std::string layout_;
  std::vector<Page> pages_;
};

/// Plays a line drawn by lot wherever the book has any, and is otherwise `player`.
std::unique_ptr<Player> with_book(std::unique_ptr<Player> player, std::shared_ptr<const Book> book,
                                  std::uint64_t seed);

}  // namespace vedette
