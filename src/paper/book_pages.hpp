#pragma once

#include <span>
#include <vector>

#include "warren/paper/book.hpp"

namespace warren {

/// In millimetres.
inline constexpr int finest_corridor = 1;

/// How wide the maze's corridors would be in its share of a page.
double corridor_on_page(const BookMaze& maze, const BookOptions& options);

/// Adds the pages of mazes and then those of answers, and notes them in the mazes' entries.
void add_book_pages(Book& book, std::span<const BookMaze> mazes, const BookOptions& options,
                    Typeface& typeface);

}  // namespace warren
